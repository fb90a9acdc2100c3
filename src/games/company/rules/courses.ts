import { distance, distanceToNearest, type Hex } from '../../../kit/hex/hex.js';
import { berthNear, defaultGoals, wayHome } from './goals.js';
import { moveCost } from './ground.js';
import type { Verb } from './orders.js';
import { fielded, hqOf, isShaken, planOf, wearsHma } from './roster.js';
import { routeBetween } from './routes.js';
import type { PlatoonPlan, Scenario } from './scenario.js';
import type { Fielded, Force, Platoon, Section } from './state.js';
import { type Kind, MOVEMENT } from './troops.js';
import type { Course } from './view.js';

export interface March extends Course {
  readonly section: Fielded;
  readonly verb: Verb;
  /** The mission hex. */
  readonly aim: Hex;
  /** How much of the route it could cover if no enemy were in the way. */
  readonly allowance: number;
}

export function verbOf(platoon: Platoon, section: Section): Verb {
  const verb = platoon.isBroken ? 'withdraw' : (platoon.mission?.verb ?? 'hold');
  return verb === 'travel' && section.hasDeployed ? 'advance' : verb;
}

export function movementOf(plan: PlatoonPlan, kind: Kind, verb: Verb): number {
  return MOVEMENT[wearsHma(plan, kind) ? 'hma' : kind] * (verb === 'travel' ? 2 : 1);
}

/** Rule 7.1: whether a section on Seize would attack an enemy in a hex beside it. */
export function isInTheWay({ goal, aim }: Pick<March, 'goal' | 'aim'>, from: Hex, enemy: Hex): boolean {
  return distance(from, enemy) === 1 && (enemy === aim || distance(enemy, goal) < distance(from, goal));
}

/** Rules 4.3 and 4.4: whether an enemy beside it keeps it where it is. */
export function isInContact(
  march: Pick<March, 'verb' | 'goal' | 'aim'>,
  from: Hex,
  enemies: readonly Hex[],
): boolean {
  if (march.verb === 'contact') return distanceToNearest(from, enemies) === 1;
  return march.verb === 'seize' && enemies.some((enemy) => isInTheWay(march, from, enemy));
}

/** Rule 5.2. */
export function endsMove(verb: Verb, entered: Hex, enemies: readonly Hex[]): boolean {
  return verb !== 'withdraw' && distanceToNearest(entered, enemies) <= 1;
}

interface Briefing {
  readonly scenario: Scenario;
  readonly plan: PlatoonPlan;
  readonly platoon: Platoon;
  /** Where the platoon itself sees the enemy. */
  readonly enemies: readonly Hex[];
}

function allowanceOf(
  { scenario, plan, platoon, enemies }: Briefing,
  section: Fielded,
  verb: Verb,
  route: readonly Hex[],
): number {
  if (section.isPinned && (verb === 'advance' || verb === 'hold')) return 0;
  const closest = isShaken(section) && !platoon.isBroken ? distanceToNearest(section.hex, enemies) : 0;
  let points = movementOf(plan, section.kind, verb);
  const stop = route.findIndex((hex) => {
    points -= moveCost(scenario.field, section.kind, hex);
    return points < 0 || (closest > 0 && distanceToNearest(hex, enemies) < closest);
  });
  return stop < 0 ? route.length : stop;
}

function marchTo(briefing: Briefing, section: Fielded, goal: Hex): March {
  const { scenario, platoon, enemies } = briefing;
  const verb = verbOf(platoon, section);
  const aim = platoon.mission?.hex ?? goal;
  const leg = (from: Hex, to: Hex): readonly Hex[] =>
    routeBetween(scenario.field, section.kind, from, to, verb === 'seize' ? [] : enemies);
  const { waypoint } = platoon.tactics;
  const isDetour = waypoint !== null && waypoint !== section.passed && section.kind !== 'truck';
  const route = isDetour ? [...leg(section.hex, waypoint), ...leg(waypoint, goal)] : leg(section.hex, goal);
  const allowance = allowanceOf(briefing, section, verb, route);
  let reach = 0;
  for (const hex of isInContact({ verb, goal, aim }, section.hex, enemies) ? [] : route.slice(0, allowance)) {
    if (enemies.includes(hex)) break;
    reach++;
    if (endsMove(verb, hex, enemies)) break;
  }
  return { section, verb, aim, goal, route, allowance, reach };
}

/** Where each of a platoon's sections sets out for. It uses only what that platoon knows, so it is the preview too. */
export function marchesOf(scenario: Scenario, force: Force, platoon: Platoon): March[] {
  const { field } = scenario;
  const enemies = force.sightings.filter(({ seenBy }) => seenBy.includes(platoon.id)).map(({ hex }) => hex);
  const briefing = { scenario, plan: planOf(scenario, force.side, platoon.id), platoon, enemies };
  const sections = fielded(force, platoon.id);
  if (platoon.isBroken)
    return sections.map((section) => marchTo(briefing, section, wayHome(field, force.side, section)));

  const { goals } = platoon.tactics;
  const troops = sections.filter(({ kind }) => kind !== 'truck');
  const usual = platoon.mission ? defaultGoals(field, troops, platoon.mission.hex) : null;
  const marches = troops.map((section) =>
    marchTo(briefing, section, goals[section.id] ?? usual?.get(section.id) ?? section.hex),
  );
  const [lead] = marches;
  const trucks = sections.filter(({ kind }) => kind === 'truck');
  return marches.concat(
    trucks.map((truck) => {
      const followed = lead?.route[lead.reach - 1] ?? hqOf(force)?.hex ?? truck.hex;
      return marchTo(briefing, truck, goals[truck.id] ?? berthNear(field, truck, followed) ?? truck.hex);
    }),
  );
}
