import { whim } from '../../../kit/chance.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { coverAt } from '../rules/ground.js';
import type { Mission } from '../rules/orders.js';
import { planOf } from '../rules/roster.js';
import { CLOSE } from '../rules/spotting.js';
import { GRADES, opposite } from '../rules/troops.js';
import { type ObjectiveView, type PlatoonView, takesOrders } from '../rules/view.js';
import { powerOf } from './odds.js';
import { enemiesNear, latestMission, placeOf, platoonPower, type Situation, turnsTo } from './situation.js';
import { WEIGHTS } from './weights.js';

/** What one platoon would bring to one objective. Without an objective, the HQ stays at its own work. */
interface Option {
  readonly platoon: string;
  readonly objective: ObjectiveView | null;
  readonly power: number;
  /** It is infantry, and can be there by the last turn. */
  readonly canClaim: boolean;
  readonly bonus: number;
}

export interface Plan {
  /** By platoon. */
  readonly objectives: ReadonlyMap<string, ObjectiveView | null>;
  /** In victory points, and only for comparing plans. */
  readonly worth: number;
}

/** A mission this near an objective is taken to be about it. */
const VICINITY = 3;
/** The share of its power that a platoon loses by coming on the last turn, and so having one try. */
const LATENESS = 0.4;
/** The power that may turn up anywhere, so that nothing is ever quite safe. */
const STRAY_POWER = 0.15;
/** Tanks take nothing, but an objective that they clear may yet be walked into. */
const WITHOUT_INFANTRY = 0.15;
const TURNS_TO_LAND = 2;
/** With more turns left than this, ground without cover is better left for later. */
const ENDGAME = 4;

export function objectiveNear({ view }: Situation, hex: Hex | undefined): ObjectiveView | null {
  if (!hex) return null;
  const near = view.objectives.filter((objective) => distance(objective.hex, hex) <= VICINITY);
  return leastBy(near, (objective) => [distance(objective.hex, hex)]);
}

/** What a mission is about. One short of an objective means what it says, unless it is to attack or to land. */
export function aimOf(situation: Situation, { plan }: PlatoonView, { verb, hex }: Mission): Hex {
  const objective = plan.type === 'hq' ? null : objectiveNear(situation, hex);
  return objective && (verb === 'seize' || distance(objective.hex, hex) <= 1) ? objective.hex : hex;
}

/** The enemy's power is shared out among the objectives, most of it to the nearest. */
function oppositionOf({ view, threats, force, turnsLeft }: Situation): number[] {
  const { objectives, scenario } = view;
  const plan = scenario.forces[force.side].platoons.find(({ type }) => type === 'infantry');
  const opposition = objectives.map(() => STRAY_POWER);
  if (!plan) return opposition;
  for (const threat of threats) {
    const power = threat.likelihood * powerOf(threat, { plan, kind: 'infantry', weapons: [] });
    const pulls = objectives.map(({ hex, points }) => {
      const isInReach = turnsTo(view.field, threat.plan, threat.hex, hex, 'seize') <= turnsLeft;
      return isInReach ? points * WEIGHTS.bearing ** distance(threat.hex, hex) : 0;
    });
    const whole = sumOf(pulls, (pull) => pull) || 1;
    for (const [index, pull] of pulls.entries())
      opposition[index] = (opposition[index] ?? 0) + (WEIGHTS.caution * power * pull) / whole;
  }
  return opposition;
}

/** The turns until a platoon could stand on an objective, with the wait for its mission or its shuttle. */
function turnsUntil({ field, force, view }: Situation, platoon: PlatoonView, hex: Hex): number {
  const { plan, status, isInTouch } = platoon;
  const from = placeOf(platoon);
  if (!from) return TURNS_TO_LAND + force.platoons.filter((each) => each.status === status).indexOf(platoon);
  const absence = plan.entry.by === 'road' ? Math.max(0, plan.entry.turn - view.turn - 1) : 0;
  const delay = isInTouch || latestMission(platoon)?.hex === hex ? 0 : 1;
  return absence + delay + turnsTo(field, plan, from, hex, 'seize');
}

/** An objective without cover is where an aircraft will look first. */
function isSafeForHq(situation: Situation, hex: Hex): boolean {
  const { view, force, turnsLeft } = situation;
  const hasAircraft = view.scenario.forces[opposite(force.side)].aircraft.length > 0;
  if (hasAircraft && turnsLeft > ENDGAME && coverAt(view.field, hex) === 0) return false;
  return enemiesNear(situation, hex, CLOSE) < WEIGHTS.hqNerve;
}

function optionsOf(situation: Situation, platoon: PlatoonView): Option[] {
  const { view, turnsLeft, style, chance, force } = situation;
  const { id, type, grade } = platoon.plan;
  const idle = { platoon: id, objective: null, power: 0, canClaim: false, bonus: WEIGHTS.hqDuty };
  if (type === 'hq' && (!style.risksHq || platoon.status !== 'in action')) return [idle];
  const current = objectiveNear(situation, latestMission(platoon)?.hex);
  const place = placeOf(platoon);
  const here = objectiveNear(situation, place ?? undefined);
  const engaged = place && platoon.status === 'in action' ? enemiesNear(situation, place, CLOSE) : 0;
  const options = view.objectives.map((objective): Option => {
    const turns = turnsUntil(situation, platoon, objective.hex);
    const spare = turnsLeft - turns;
    const isEntrenched =
      objective.holder === force.side &&
      platoon.sections.some(
        ({ hex, isDugIn }) => hex && isDugIn && distance(hex, objective.hex) <= GRADES[grade].leeway,
      );
    const share = spare < 0 ? 0 : turns === 0 ? 1 : 1 - LATENESS / (1 + spare);
    return {
      platoon: id,
      objective,
      power: platoonPower(situation, platoon) * share * (isEntrenched ? WEIGHTS.trenches : 1),
      canClaim: type !== 'tanks' && spare >= 0,
      bonus:
        (objective === current && type !== 'hq' ? WEIGHTS.constancy : 0) -
        WEIGHTS.marching * turns -
        WEIGHTS.remoteness * distance(place ?? objective.hex, objective.hex) -
        (here && objective !== here ? WEIGHTS.disengaging * engaged : 0) +
        style.whimsy * whim(chance),
    };
  });
  if (type !== 'hq') return options;
  // Until the last turn, when its loss can cut off no mission, the HQ goes only where no fight awaits it.
  const isSafe = ({ objective }: Option): boolean =>
    turnsLeft <= 1 || (objective !== null && isSafeForHq(situation, objective.hex));
  return [idle, ...options.filter(isSafe)];
}

/** Other people's platoons are taken to be busy with the objective that they are near. */
function friendsAt(situation: Situation, objective: ObjectiveView): number {
  const { force, view, enemy } = situation;
  return sumOf(force.friends, ({ hex, kind, platoon, stands }) => {
    if (objectiveNear(situation, hex) !== objective || kind === 'truck') return 0;
    const weapons = Array.from({ length: stands }, () => (kind === 'tank' ? 'gun' : 'rifle'));
    return powerOf({ plan: planOf(view.scenario, force.side, platoon), kind, weapons }, enemy);
  });
}

interface Contest {
  readonly objective: ObjectiveView;
  readonly isOurs: boolean;
  readonly points: number;
  readonly opposition: number;
  readonly friends: number;
}

function worthOf(
  { objective, isOurs, points, opposition, friends }: Contest,
  chosen: readonly Option[],
): number {
  let [power, canClaim] = [friends, isOurs || friends > 0];
  for (const option of chosen) {
    if (option.objective !== objective) continue;
    power += option.power;
    canClaim ||= option.canClaim;
  }
  const held = power + (isOurs ? 2 * STRAY_POWER : 0);
  const odds = held ** 2 / (held ** 2 + opposition ** 2);
  // An objective counts twice: once for having it, and once for the enemy's not having it.
  const prize = 2 * points * odds * (canClaim ? 1 : WITHOUT_INFANTRY);
  return prize + WEIGHTS.bloodshed * (2 * odds - 1) * Math.min(power, opposition);
}

/** Tries every way of sharing the platoons among the objectives. The answer takes platoons whose part is settled. */
export function planner(situation: Situation): (settled?: ReadonlyMap<string, ObjectiveView>) => Plan {
  const { view, force, turnsLeft } = situation;
  const opposition = oppositionOf(situation);
  const contests = view.objectives.map((objective, index) => ({
    objective,
    isOurs: objective.holder === force.side,
    points:
      objective.points *
      (coverAt(view.field, objective.hex) === 0 && objective.holder !== force.side && turnsLeft > ENDGAME
        ? WEIGHTS.exposed
        : 1),
    opposition: opposition[index] ?? 0,
    friends: friendsAt(situation, objective),
  }));
  const choices = force.platoons.filter(takesOrders).map((platoon) => optionsOf(situation, platoon));
  return (settled) => {
    let best = { chosen: [] as readonly Option[], worth: -Infinity };
    const extend = (chosen: readonly Option[]): void => {
      const options = choices[chosen.length];
      for (const option of options ?? [])
        if ((settled?.get(option.platoon) ?? option.objective) === option.objective)
          extend([...chosen, option]);
      if (options) return;
      const worth =
        sumOf(contests, (contest) => worthOf(contest, chosen)) + sumOf(chosen, ({ bonus }) => bonus);
      if (worth > best.worth) best = { chosen, worth };
    };
    extend([]);
    const objectives = new Map(best.chosen.map(({ platoon, objective }) => [platoon, objective]));
    return { objectives, worth: best.worth };
  };
}
