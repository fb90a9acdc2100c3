import type { Chance } from '../../../kit/chance.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { AIR_DEFENCE_RANGE } from '../rules/air.js';
import { movementOf } from '../rules/courses.js';
import { moveCost, sightFrom } from '../rules/ground.js';
import type { Mission, Verb } from '../rules/orders.js';
import { routeBetween } from '../rules/routes.js';
import type { Aircraft, Battlefield, PlatoonPlan } from '../rules/scenario.js';
import type { Kind } from '../rules/troops.js';
import type { CompanyView, ForceView, PlatoonView, SectionView } from '../rules/view.js';
import { type Threat, threatsOf, usualEnemy } from './enemy.js';
import type { Style } from './levels.js';
import { type Fighter, flakOf, harmAt, powerOf } from './odds.js';

/** All that the computer goes by. It comes from the views of its own posts alone. */
export interface Situation {
  readonly views: readonly CompanyView[];
  readonly view: CompanyView;
  readonly field: Battlefield;
  readonly force: ForceView;
  readonly threats: readonly Threat[];
  /** The enemy's ordinary infantry section. */
  readonly enemy: Fighter;
  /** Counting the one being planned. */
  readonly turnsLeft: number;
  readonly style: Style;
  readonly chance: Chance;
}

export function forceOf({ forces: [force] }: CompanyView): ForceView {
  if (!force) throw new Error('The computer needs the view of a post.');
  return force;
}

export function situationOf(views: readonly CompanyView[], style: Style, chance: Chance): Situation {
  const view = views.at(-1) as CompanyView;
  const force = forceOf(view);
  return {
    views,
    view,
    field: view.field,
    force,
    threats: threatsOf(views, force.side, style.memory),
    enemy: usualEnemy(view, force.side),
    turnsLeft: view.scenario.turns - view.turn,
    style,
    chance,
  };
}

/** The mission that it has been given last, whether or not that has arrived. */
export function latestMission({ given, transit, mission }: PlatoonView): Mission | null {
  return given ?? transit?.mission ?? mission;
}

export function kindOf({ type }: PlatoonPlan): Kind {
  return type === 'tanks' ? 'tank' : 'infantry';
}

/** Where its lead section stands or will come on. Null in orbit. */
export function placeOf({ sections, plan: { entry } }: PlatoonView): Hex | null {
  return sections[0]?.hex ?? (entry.by === 'shuttle' ? null : entry.hex);
}

/** Where a section should be once this turn's move is made, on its standing orders. */
export function nextHexOf({ course, hex }: SectionView): Hex | null {
  return course?.route[course.reach - 1] ?? hex;
}

export function fighterOf(plan: PlatoonPlan, { kind, stands }: SectionView): Fighter {
  const weapons = stands.flatMap(({ weapon, ammunition }) => (weapon && ammunition !== 'out' ? weapon : []));
  return { plan, kind, weapons };
}

export function platoonPower({ enemy }: Situation, { plan, sections }: PlatoonView): number {
  return sumOf(sections, (section) => powerOf(fighterOf(plan, section), enemy));
}

/** Where a platoon's lead section would stand after each turn on the way to a hex, if nothing stopped it. */
export function stagesTo(field: Battlefield, plan: PlatoonPlan, from: Hex, { verb, hex }: Mission): Hex[] {
  const kind = kindOf(plan);
  const allowance = movementOf(plan, kind, verb);
  const stages: Hex[] = [];
  let points = 0;
  for (const step of routeBetween(field, kind, from, hex)) {
    const cost = moveCost(field, kind, step);
    if (cost > points) points = allowance;
    else stages.pop();
    points -= cost;
    stages.push(step);
  }
  return stages;
}

export function turnsTo(field: Battlefield, plan: PlatoonPlan, from: Hex, hex: Hex, verb: Verb): number {
  const stages = stagesTo(field, plan, from, { verb, hex });
  // A tank may have no way into the hex itself.
  if (stages.length > 0) return stages.length;
  return Math.ceil(distance(from, hex) / movementOf(plan, kindOf(plan), verb));
}

/** The victory points that a section would lose in a turn there, if every enemy that could fired on it. */
export function dangerAt({ field, threats }: Situation, own: Fighter, hex: Hex, modifier: number): number {
  const sight = sightFrom(field, hex);
  return sumOf(threats, (threat) =>
    sight.has(threat.hex) ? threat.likelihood * harmAt(threat, own, distance(hex, threat.hex), modifier) : 0,
  );
}

/** The hits that a craft can expect over a hex. */
export function flakAt({ threats }: Situation, hex: Hex, craft: Aircraft): number {
  return sumOf(threats, (threat) =>
    distance(threat.hex, hex) <= AIR_DEFENCE_RANGE ? threat.likelihood * flakOf(threat, craft) : 0,
  );
}

/** How many enemy sections are expected within so many hexes. */
export function enemiesNear({ threats }: Situation, hex: Hex, radius: number): number {
  return sumOf(threats, (threat) => (distance(threat.hex, hex) <= radius ? threat.likelihood : 0));
}
