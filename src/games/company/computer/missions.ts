import { whim } from '../../../kit/chance.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { SHUTTLE } from '../rules/arrivals.js';
import { RADIO_RANGE } from '../rules/command.js';
import { movementOf } from '../rules/courses.js';
import { berthNear } from '../rules/goals.js';
import { coverAt, terrainAt } from '../rules/ground.js';
import { isSameMission, type Mission, type Verb } from '../rules/orders.js';
import { CLOSE } from '../rules/spotting.js';
import { GRADES, opposite } from '../rules/troops.js';
import { type ObjectiveView, type PlatoonView, type SectionView, takesOrders } from '../rules/view.js';
import {
  dangerAt,
  enemiesNear,
  fighterOf,
  flakAt,
  kindOf,
  nextHexOf,
  placeOf,
  type Situation,
  stagesTo,
} from './situation.js';
import { WEIGHTS } from './weights.js';

/** A platoon goes at the double only with a negligible number of enemy sections within so many hexes. */
const OUT_OF_RANGE = 7;
const NEGLIGIBLE = 0.3;

const LANDING_RADIUS = 5;
/** In hexes. No level is so careless as to land a platoon out of the battle. */
const LANDING_WHIMSY = 0.5;
/** What the HQ's choice of ground goes by. */
const HQ_GROUND = {
  nearness: 0.03,
  enemyBeside: 0.5,
  reinforcements: 0.3,
  resupply: 0.2,
  staying: 0.08,
};

/** How many steps of ammunition a section is short. */
export function shortageOf({ stands }: SectionView): number {
  return sumOf(stands, ({ ammunition }) => ['full', 'low', 'out'].indexOf(ammunition));
}

/** Close to the objective, but out of the air defence if that is not much further. */
function landingFor(situation: Situation, { plan }: PlatoonView, objective: ObjectiveView): Mission | null {
  const { field, style, chance } = situation;
  const grid = gridOf(field);
  const isOpen = (hex: Hex): boolean => terrainAt(field, hex) === 'open';
  const near = grid.within(objective.hex, LANDING_RADIUS).filter(isOpen);
  const hex = leastBy(near.length > 0 ? near : grid.hexes.filter(isOpen), (each) => [
    distance(each, objective.hex) +
      WEIGHTS.flak * flakAt(situation, each, SHUTTLE) +
      WEIGHTS.landingFire * dangerAt(situation, { plan, kind: kindOf(plan), weapons: [] }, each, 0) +
      enemiesNear(situation, each, 1) -
      Math.min(style.whimsy, LANDING_WHIMSY) * whim(chance),
  ]);
  return hex ? { verb: 'seize', hex } : null;
}

/** Whether the double would gain a turn, with no enemy near enough to catch the platoon at it. */
function canHurry(situation: Situation, { plan }: PlatoonView, from: Hex, hex: Hex): boolean {
  const { field, style } = situation;
  const stagesBy = (verb: Verb): Hex[] => stagesTo(field, plan, from, { verb, hex });
  if (!style.plansAhead) return false;
  const stages = stagesBy('travel');
  const isQuiet = (stage: Hex): boolean => enemiesNear(situation, stage, OUT_OF_RANGE) < NEGLIGIBLE;
  return stages.length < stagesBy('seize').length && stages.slice(0, 2).every(isQuiet);
}

function verbFor(situation: Situation, platoon: PlatoonView, objective: ObjectiveView, hex: Hex): Verb {
  const { force, style, threats } = situation;
  const { sections, isInTouch, plan } = platoon;
  // A mission that will be a turn on the way must suit where the platoon will be by then.
  const looksAhead = !isInTouch && style.plansAhead;
  const hexes = sections.flatMap((section) => (looksAhead ? nextHexOf(section) : section.hex) ?? []);
  const from = hexes[0] ?? placeOf(platoon) ?? hex;
  const isTaken = threats.some((threat) => threat.hex === objective.hex && threat.isSeen);
  const isGuarded = [...hexes, ...force.friends.map((friend) => friend.hex)].includes(objective.hex);
  const hasArrived =
    hexes.length > 0 && hexes.every((each) => distance(each, hex) <= GRADES[plan.grade].leeway);
  if (objective.holder === force.side && !isTaken && isGuarded && hasArrived) return 'hold';
  if (canHurry(situation, platoon, from, hex)) return 'travel';
  if (situation.chance() < style.timidity) return 'advance';
  // Rifles can harm a tank only in an assault.
  return plan.type === 'tanks' ? 'contact' : 'seize';
}

/** How many hexes a place lies inside the first move of enemy reinforcements that are due this turn or next. */
function exposureToReinforcements({ view, force }: Situation, hex: Hex): number {
  return sumOf(view.scenario.forces[opposite(force.side)].platoons, (plan) => {
    const { entry } = plan;
    if (entry.by !== 'road' || ![1, 2].includes(entry.turn - view.turn)) return 0;
    return Math.max(0, movementOf(plan, kindOf(plan), 'seize') + CLOSE - distance(entry.hex, hex));
  });
}

/** The HQ keeps out of the fire, within radio range of the platoons and near those that need ammunition. */
function hqMission(situation: Situation, hq: PlatoonView): Mission | null {
  const { field, force } = situation;
  const [section] = hq.sections;
  const from = section?.hex;
  if (!section || !from) return null;
  const fighter = fighterOf(hq.plan, section);
  const others = force.platoons.filter((platoon) => platoon !== hq && takesOrders(platoon));
  const leads = others.flatMap(({ sections: [lead] }) => (lead && nextHexOf(lead)) ?? []);
  const sections = others.flatMap((platoon) => platoon.sections);
  const short = sections.filter((each) => shortageOf(each) > 0);
  const worthOf = (hex: Hex): number =>
    sumOf(
      leads,
      (lead) =>
        WEIGHTS.radio * Number(distance(lead, hex) <= RADIO_RANGE) - HQ_GROUND.nearness * distance(lead, hex),
    ) +
    sumOf(short, (each) =>
      each.hex && distance(each.hex, hex) <= 1 ? HQ_GROUND.resupply * shortageOf(each) : 0,
    ) -
    WEIGHTS.hqShelter *
      dangerAt(situation, fighter, hex, coverAt(field, hex, hex === from && section.isDugIn)) -
    HQ_GROUND.enemyBeside * enemiesNear(situation, hex, 2) -
    HQ_GROUND.reinforcements * exposureToReinforcements(situation, hex) -
    Number(force.incoming !== null && distance(force.incoming, hex) <= 1) +
    HQ_GROUND.staying * Number(hex === from);
  const reach = gridOf(field)
    .within(from, movementOf(hq.plan, 'infantry', 'hold'))
    .filter((hex) => !sections.some((each) => each.course?.goal === hex) || hex === from);
  const hex = leastBy(reach, (each) => [-worthOf(each)]) ?? from;
  return { verb: hex !== from && section.isPinned ? 'withdraw' : 'hold', hex };
}

/** The mission that would best set a platoon to its objective. */
export function missionFor(
  situation: Situation,
  platoon: PlatoonView,
  objective: ObjectiveView | null,
): Mission | null {
  const { plan, status } = platoon;
  if (!objective) return hqMission(situation, platoon);
  if (status === 'in orbit') return landingFor(situation, platoon, objective);
  const unit = { id: plan.id, kind: kindOf(plan), hex: placeOf(platoon) };
  const hex = berthNear(situation.field, unit, objective.hex) ?? objective.hex;
  const mission = { verb: verbFor(situation, platoon, objective, hex), hex };
  const standing = platoon.mission;
  // A garrison that is already holding the place needs no new word for it.
  const isAsGood = mission.verb === 'hold' && standing?.verb === 'hold' && distance(standing.hex, hex) <= 1;
  return isAsGood || isSameMission(mission, standing) ? standing : mission;
}
