import { Spread } from '../input/routes/spread.js';
import type { Square } from '../rules/map.js';
import { KINDS, totalFactor, type UnitType } from '../rules/units.js';
import type { Draft } from './draft.js';

/** A side that is winning goes after the enemy's units only with this much more strength. */
const UPPER_HAND = 1.4;
/** In turns of marching. Being nearer than the first gains nothing, and no land is further than the second. */
const NEAR_ENOUGH = 0.25;
const FURTHEST = 8;

/** How far a square is from the nearest objective, in turns of an infantry march. */
export type Remoteness = (square: Square, type: UnitType) => number;

function objectivesOf({ field, side, enemies, stakes }: Draft): Square[] {
  const wanted = stakes.aims.filter((city) => field.controllerOf(city) !== side);
  const hasUpperHand = totalFactor(field.unitsOf(side)) >= totalFactor(enemies) * UPPER_HAND;
  const isLimited = field.theatre.scenario.aims !== null;
  const held = stakes.aims.filter((city) => !wanted.includes(city));
  const cities = isLimited && !stakes.isBehind && !hasUpperHand ? held : wanted;
  const hunts = !isLimited || (hasUpperHand && !stakes.isBehind) || cities.length === 0;
  return [...cities.flatMap(({ squares }) => squares), ...(hunts ? enemies.map(({ at }) => at) : [])];
}

export function remotenessIn(draft: Draft): Remoteness {
  const starts = objectivesOf(draft);
  const { points } = KINDS.INF;
  const from = (type: UnitType): Spread =>
    new Spread(draft.field, { starts, type, budget: FURTHEST * points });
  const [onFoot, onTracks] = [from('INF'), from('ARM')];
  return (square, type) => {
    const cost = (type === 'ARM' && onTracks.has(square) ? onTracks : onFoot).costTo(square);
    return Math.min(Math.max(cost / points, NEAR_ENOUGH), FURTHEST);
  };
}
