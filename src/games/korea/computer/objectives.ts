import { Routes } from '../input/routes/routes.js';
import type { Square } from '../rules/map.js';
import { totalFactor, UNIT_STATS, type UnitType } from '../rules/units.js';
import type { TurnPlan } from './turn-plan.js';

/** A side that is winning hunts the enemy's units only if it is this many times as strong. */
const UPPER_HAND = 1.4;
/** Distances are clamped between these numbers of turns of marching. */
const NEAR_ENOUGH = 0.25;
const FURTHEST = 8;

/** How far a square is from the nearest objective, in turns of an infantry march. */
export type ObjectiveDistance = (square: Square, type: UnitType) => number;

function chooseObjectives({ field, side, enemies, priorities }: TurnPlan): Square[] {
  const wanted = priorities.aims.filter((city) => field.controllerOf(city) !== side);
  const hasUpperHand = totalFactor(field.unitsOf(side)) >= totalFactor(enemies) * UPPER_HAND;
  const isLimited = field.theatre.scenario.aims !== null;
  const held = priorities.aims.filter((city) => !wanted.includes(city));
  const cities = isLimited && !priorities.isBehind && !hasUpperHand ? held : wanted;
  const hunts = !isLimited || (hasUpperHand && !priorities.isBehind) || cities.length === 0;
  return [...cities.flatMap(({ squares }) => squares), ...(hunts ? enemies.map(({ at }) => at) : [])];
}

export function measureObjectiveDistance(plan: TurnPlan): ObjectiveDistance {
  const starts = chooseObjectives(plan);
  const { points } = UNIT_STATS.INF;
  const from = (type: UnitType): Routes =>
    new Routes(plan.field, { starts, type, budget: FURTHEST * points });
  const [forInfantry, forArmour] = [from('INF'), from('ARM')];
  return (square, type) => {
    const cost = (type === 'ARM' && forArmour.has(square) ? forArmour : forInfantry).costTo(square);
    return Math.min(Math.max(cost / points, NEAR_ENOUGH), FURTHEST);
  };
}
