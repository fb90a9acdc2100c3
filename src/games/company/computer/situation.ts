import type { Chance } from '../../../kit/chance.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { movementOf } from '../rules/map/marches.js';
import { findRoute } from '../rules/map/routes.js';
import { coverAt, moveCost, sightFrom } from '../rules/map/terrain.js';
import type { Mission, Verb } from '../rules/orders.js';
import type { Aircraft, Battlefield, PlatoonPlan } from '../rules/scenario.js';
import type { Kind } from '../rules/troops.js';
import { AIR_DEFENCE_RANGE } from '../rules/turn/air-defence.js';
import type { CompanyView, ForceView, PlatoonView, SectionView } from '../rules/view.js';
import { countEnemyBombardments, estimateThreats, type Threat, typicalEnemy } from './enemy.js';
import type { LevelSettings } from './levels.js';
import { expectedAirDefenceHits, expectedHarm, type Fighter, powerOf } from './odds.js';

/** The computer decides from this alone, which is built only from the views of its own posts. */
export interface Situation {
  readonly views: readonly CompanyView[];
  readonly view: CompanyView;
  readonly field: Battlefield;
  readonly force: ForceView;
  readonly threats: readonly Threat[];
  /** Power is measured against this typical enemy infantry section. */
  readonly enemy: Fighter;
  readonly enemyBombardments: number;
  /** This includes the turn being planned. */
  readonly turnsLeft: number;
  readonly settings: LevelSettings;
  readonly chance: Chance;
}

export function forceOf({ forces: [force] }: CompanyView): ForceView {
  if (!force) throw new Error('The computer needs the view of a post.');
  return force;
}

export function buildSituation(
  views: readonly CompanyView[],
  settings: LevelSettings,
  chance: Chance,
): Situation {
  const view = views.at(-1) as CompanyView;
  const force = forceOf(view);
  return {
    views,
    view,
    field: view.field,
    force,
    threats: estimateThreats(views, force.side, settings.turnsRemembered),
    enemy: typicalEnemy(view, force.side),
    enemyBombardments: countEnemyBombardments(views, force.side),
    turnsLeft: view.scenario.turns - view.turn,
    settings,
    chance,
  };
}

/** Returns the last mission that the platoon was given, whether or not that has arrived. */
export function latestMission({ given, transit, mission }: PlatoonView): Mission | null {
  return given ?? transit?.mission ?? mission;
}

export function kindOf({ type }: PlatoonPlan): Kind {
  return type === 'tanks' ? 'tank' : 'infantry';
}

/** Returns where the lead section stands or will arrive, or null if it is in orbit. */
export function positionOf({ sections, plan: { entry } }: PlatoonView): Hex | null {
  return sections[0]?.hex ?? (entry.by === 'shuttle' ? null : entry.hex);
}

/** Returns where a section should be after this turn's move, on its current orders. */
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

/** Lists where the lead section would stand after each turn on the way to a hex, if nothing stopped it. */
export function listTurnStops(
  field: Battlefield,
  plan: PlatoonPlan,
  from: Hex,
  { verb, hex }: Mission,
): Hex[] {
  const kind = kindOf(plan);
  const allowance = movementOf(plan, kind, verb);
  const stops: Hex[] = [];
  let points = 0;
  for (const step of findRoute(field, kind, from, hex)) {
    const cost = moveCost(field, kind, step);
    if (cost > points) points = allowance;
    else stops.pop();
    points -= cost;
    stops.push(step);
  }
  return stops;
}

export function countTurnsTo(field: Battlefield, plan: PlatoonPlan, from: Hex, hex: Hex, verb: Verb): number {
  const stops = listTurnStops(field, plan, from, { verb, hex });
  // A tank may have no way into the hex itself.
  if (stops.length > 0) return stops.length;
  return Math.ceil(distance(from, hex) / movementOf(plan, kindOf(plan), verb));
}

/** Gives the victory points that a section would lose in a turn there, if every enemy in range fired on it. */
export function dangerAt({ field, threats }: Situation, own: Fighter, hex: Hex, modifier: number): number {
  const sight = sightFrom(field, hex);
  return sumOf(threats, (threat) =>
    sight.has(threat.hex)
      ? threat.likelihood * expectedHarm(threat, own, distance(hex, threat.hex), modifier)
      : 0,
  );
}

/** Says whether infantry there would be without cover, and in sight of a tank that its rifles cannot harm. */
export function isExposedToTanks({ field, threats }: Situation, hex: Hex, isDugIn: boolean): boolean {
  const sight = sightFrom(field, hex);
  return (
    coverAt(field, hex, isDugIn) === 0 &&
    threats.some((threat) => threat.kind === 'tank' && threat.isSeen && sight.has(threat.hex))
  );
}

/** Gives the hits that a craft can expect over a hex. */
export function airDefenceAt({ threats }: Situation, hex: Hex, craft: Aircraft): number {
  return sumOf(threats, (threat) =>
    distance(threat.hex, hex) <= AIR_DEFENCE_RANGE
      ? threat.likelihood * expectedAirDefenceHits(threat, craft)
      : 0,
  );
}

/** Gives the expected number of enemy sections within `radius`. */
export function enemiesNear({ threats }: Situation, hex: Hex, radius: number): number {
  return sumOf(threats, (threat) => (distance(threat.hex, hex) <= radius ? threat.likelihood : 0));
}
