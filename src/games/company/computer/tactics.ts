import { gridOf } from '../../../kit/hex/grid.js';
import { distance, distanceToNearest, type Hex } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { movementOf } from '../rules/courses.js';
import { ON_THE_MOVE } from '../rules/fire.js';
import { canEnter, coverAt, SECTIONS_TO_A_HEX, sightFrom } from '../rules/ground.js';
import type { Mission, Order, Tactics } from '../rules/orders.js';
import { CLOSE } from '../rules/spotting.js';
import { GRADES } from '../rules/troops.js';
import type { PlatoonView, SectionView } from '../rules/view.js';
import { isTooEarly } from './assaults.js';
import { shortageOf } from './missions.js';
import { harmAt, rangeBetween } from './odds.js';
import { aimOf } from './plan.js';
import { dangerAt, enemiesNear, fighterOf, type Situation } from './situation.js';
import { WEIGHTS } from './weights.js';

/** One platoon's work for the turn. */
interface Task {
  readonly situation: Situation;
  readonly platoon: PlatoonView;
  readonly mission: Mission;
  /** What the mission is about: an objective close by, or else its own hex. */
  readonly aim: Hex;
  /** It stops short of the aim for a turn, so that the assault goes in together. */
  readonly isGathering: boolean;
  /** The aim is an objective that would stay the side's this turn without a guard. */
  readonly isAimSafe: boolean;
  /** Where the side's other sections are bound, as far as is known. It grows as goals are chosen. */
  readonly taken: Hex[];
}

/** Someone must stand on the aim, whatever else the ground offers. */
const FIRST_GUARD = 3;
const UNDER_OWN_SHELLS = 4;
const RESUPPLY = 0.15;
/** With this much of an enemy section expected on the aim, the whole platoon goes for it. */
const LIKELY_HELD = 0.3;

/** The most harm that a section could do from a hex. */
function firingFrom({ situation, platoon }: Task, section: SectionView, hex: Hex): number {
  const fighter = fighterOf(platoon.plan, section);
  const moving = hex === section.hex ? 0 : ON_THE_MOVE;
  const sight = sightFrom(situation.field, hex);
  let best = 0;
  for (const threat of situation.threats) {
    if (!sight.has(threat.hex)) continue;
    const range = distance(hex, threat.hex);

    best = Math.max(
      best,
      Math.min(1, threat.likelihood) * harmAt(fighter, threat, range, threat.cover + moving),
    );
  }
  return best;
}

/** What the section stands to gain by assaulting a hex, with its share of its platoon behind it. */
function assaultOn({ situation, platoon }: Task, section: SectionView, hex: Hex): number {
  const fighter = fighterOf(platoon.plan, section);
  const holders = situation.threats.filter((threat) => threat.hex === hex && threat.isSeen);
  const dealt = sumOf(holders, (holder) => harmAt(fighter, holder, 1, 0)) / holders.length;
  return WEIGHTS.assault * (dealt - sumOf(holders, (holder) => harmAt(holder, fighter, 1, 0)));
}

function suppliesNear({ force }: Situation): Hex[] {
  const sections = [...force.platoons.flatMap((platoon) => platoon.sections), ...force.friends];
  return sections.flatMap(({ id, kind, hex }) => ((kind === 'truck' || id === force.hq) && hex) || []);
}

function worthOfGround(task: Task, section: SectionView, hex: Hex): number {
  const { situation, platoon, mission, aim, taken } = task;
  const { field, force, threats } = situation;
  const sharers = taken.filter((each) => each === hex).length;
  const isHeld = threats.some((threat) => threat.hex === hex && threat.isSeen);
  if (sharers >= SECTIONS_TO_A_HEX || (isHeld && mission.verb !== 'seize')) return -Infinity;
  const cover = coverAt(field, hex, hex === section.hex && section.isDugIn);
  const guarding =
    (sharers === 0 ? FIRST_GUARD : WEIGHTS.secondGuard) * (task.isAimSafe ? WEIGHTS.quietGuard : 1);
  const shortage = shortageOf(section);
  return (
    (hex === aim && section.kind === 'infantry' ? guarding : 0) +
    (isHeld ? assaultOn(task, section, hex) : 0) +
    (shortage > 0 && distanceToNearest(hex, suppliesNear(situation)) <= 1 ? RESUPPLY * shortage : 0) +
    (hex === section.hex && section.isDugIn ? WEIGHTS.dugIn : 0) +
    WEIGHTS.firing * firingFrom(task, section, hex) -
    WEIGHTS.shelter * dangerAt(situation, fighterOf(platoon.plan, section), hex, cover) -
    WEIGHTS.cover * cover -
    WEIGHTS.straying * distance(hex, aim) -
    WEIGHTS.walking * distance(hex, section.hex ?? mission.hex) -
    (force.incoming && distance(force.incoming, hex) <= 1 ? UNDER_OWN_SHELLS : 0)
  );
}

/** The truck goes to whoever is short of ammunition, if it can do so out of the fire. */
function worthToTruck({ situation, platoon, mission }: Task, truck: SectionView, hex: Hex): number {
  const { force, field } = situation;
  const served = force.platoons
    .flatMap(({ sections }) => sections)
    .filter((section) => section.hex && distance(section.hex, hex) <= 1);
  return (
    RESUPPLY * 2 * sumOf(served, shortageOf) -
    dangerAt(situation, fighterOf(platoon.plan, truck), hex, coverAt(field, hex)) -
    WEIGHTS.walking * (distance(hex, mission.hex) + distance(hex, truck.hex ?? hex)) -
    (force.incoming && distance(force.incoming, hex) <= 1 ? UNDER_OWN_SHELLS : 0)
  );
}

function goalFor(task: Task, section: SectionView): Hex | null {
  const { situation, platoon, mission, aim } = task;
  const { field, force } = situation;
  const allowed = gridOf(field)
    .within(mission.hex, GRADES[platoon.plan.grade].leeway)
    .filter((hex) => canEnter(field, section.kind, hex));
  if (section.kind === 'truck') return leastBy(allowed, (hex) => [-worthToTruck(task, section, hex)]);
  const shortOfAim = task.isGathering
    ? allowed.filter(
        (hex) =>
          distance(hex, aim) > 1 && distance(hex, section.hex ?? hex) < distance(aim, section.hex ?? aim),
      )
    : [];
  if (shortOfAim.length > 0) return leastBy(shortOfAim, (hex) => [-worthOfGround(task, section, hex)]);
  const reach = movementOf(platoon.plan, section.kind, mission.verb);
  const wouldBeShelled =
    force.incoming !== null &&
    distance(force.incoming, aim) <= 1 &&
    distance(section.hex ?? mission.hex, force.incoming) <= reach + 1;
  const storms = mission.verb === 'seize' && enemiesNear(situation, aim, 0) >= LIKELY_HELD;

  if (storms && !wouldBeShelled && allowed.includes(aim)) return aim;
  return leastBy(allowed, (hex) => [-worthOfGround(task, section, hex)]);
}

/** The enemy hex that the platoon can hurt most, with a leaning to the weakened and to those on its aim. */
function targetFor({ situation, platoon, aim }: Task): Hex | null {
  const { field, threats } = situation;
  const harms = threats
    .filter(({ isSeen }) => isSeen)
    .map((threat) => {
      const harm = sumOf(platoon.sections, (section) => {
        const range = section.hex ? rangeBetween(field, section.hex, threat.hex) : Infinity;
        return harmAt(fighterOf(platoon.plan, section), threat, range, threat.cover);
      });
      return { hex: threat.hex, harm: harm * (1 + 1 / (2 * threat.stands) + Number(threat.hex === aim) / 2) };
    });
  const best = leastBy(harms, ({ harm }) => [-harm]);
  // At arm's length each section does better with its own nearest enemy.
  const hexes = platoon.sections.flatMap(({ hex }) => hex ?? []);
  const isClose = harms.some(({ hex }) => distanceToNearest(hex, hexes) <= 1);
  return best && best.harm > 0 && !isClose ? best.hex : null;
}

/** A hidden platoon keeps quiet while it would lose an exchange of fire. */
function fireFor(task: Task): Tactics['fire'] {
  const { situation, platoon, mission } = task;
  const { field, view } = situation;
  const { plan, sections } = platoon;
  const isFound = view.report.some(
    (event) =>
      event.type === 'fire' && sections.some(({ id }) => id === event.section || id === event.target),
  );
  if (isFound || mission.verb !== 'hold' || plan.type === 'tanks') return 'free';
  let balance = 0;
  for (const section of sections) {
    const { hex, isDugIn, kind } = section;
    if (!hex || kind === 'truck') continue;
    const cover = coverAt(field, hex, isDugIn);
    if (cover === 0 || enemiesNear(situation, hex, CLOSE) >= 1) return 'free';
    const danger = dangerAt(situation, fighterOf(plan, section), hex, cover) / sections.length;
    balance += firingFrom(task, section, hex) - WEIGHTS.ambush * danger;
  }
  return balance < 0 ? 'ambush' : 'free';
}

/** Only infantry can take an objective, so there is no need to stand on one under the guns of tanks. */
function isSafe({ view, force, threats }: Situation, aim: Hex): boolean {
  const isOurs = view.objectives.some(({ hex, holder }) => hex === aim && holder === force.side);
  const takers = threats.filter(
    ({ hex, kind, plan }) => kind === 'infantry' && distance(hex, aim) <= movementOf(plan, kind, 'seize') + 1,
  );
  return isOurs && sumOf(takers, ({ likelihood }) => likelihood) < LIKELY_HELD;
}

/** Tactics for the platoons that the computer leads, each on the mission that it will act on this turn. */
export function tacticsFor(situation: Situation, missions: ReadonlyMap<PlatoonView, Mission>): Order[] {
  const { force } = situation;
  const others = force.platoons
    .filter((platoon) => !missions.has(platoon))
    .flatMap(({ sections }) => sections);
  const taken = [...others, ...force.friends].flatMap(({ hex }) => hex ?? []);
  return [...missions].flatMap(([platoon, mission]): Order[] => {
    const aim = aimOf(situation, platoon, mission);
    const isGathering =
      situation.style.plansAhead && mission.verb === 'seize' && isTooEarly(situation, missions, aim);
    const task = { situation, platoon, mission, aim, isGathering, isAimSafe: isSafe(situation, aim), taken };
    const nearestFirst = platoon.sections.toSorted(
      (one, other) =>
        Number(one.kind === 'truck') - Number(other.kind === 'truck') ||
        Number(one.isShaken && one.hex !== task.aim) - Number(other.isShaken && other.hex !== task.aim) ||
        distance(one.hex ?? task.aim, task.aim) - distance(other.hex ?? task.aim, task.aim),
    );
    let isMoving = false;
    const goals = nearestFirst.map((section): Order => {
      const hex = goalFor(task, section);
      if (hex) taken.push(hex);
      isMoving ||= hex !== section.hex;
      return { type: 'goal', section: section.id, hex };
    });
    const { id } = platoon.plan;
    return [
      { type: 'reset', platoon: id },
      ...goals,
      // A platoon on the move would keep firing at a far target past a nearer one.
      { type: 'target', platoon: id, hex: isMoving ? null : targetFor(task) },
      { type: 'fire', platoon: id, fire: fireFor(task) },
    ];
  });
}
