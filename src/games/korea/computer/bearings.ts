import type { Square } from '../rules/map.js';
import { KINDS, opposite, totalFactor, type UnitType } from '../rules/units.js';
import type { Draft } from './draft.js';
import { groundOf } from './ground.js';
import { barriersTo, Spread } from './spread.js';

/** An enemy's way to a city matters less with its length, and not at all at this many points. */
const HORIZON = 60;
/** In points, for each square where the enemy would have to fight. */
const TOLL = 8;
/** Of standing on a way: standing beside it, which stops the enemy too. */
const BESIDE_WAY = 0.85;
/** No way is worth more, however many cities it leads to. */
const DEAREST_WAY = 4;
/** A side that is winning goes after the enemy's units only with this much more strength. */
const UPPER_HAND = 1.4;
/** In turns of marching. Being nearer than the first gains nothing, and no land is further than the second. */
const NEAR_ENOUGH = 0.25;
const FURTHEST = 8;

/** By square: the worth of the cities whose cheapest way in for the enemy a unit there would bar. */
export function gapsIn({ field, side, enemies, stakes }: Draft): Map<Square, number> {
  const { steps } = groundOf(field.theatre);
  const barriers = barriersTo(field, opposite(side), false);
  // No line stops air cavalry.
  const starts = enemies.filter(({ type }) => type !== 'AIR').map(({ at }) => at);
  const ways = new Spread(field, { starts, type: 'INF', budget: HORIZON, barriers, toll: TOLL });
  const traffic = new Map<Square, number>();
  for (const { index, centre } of field.citiesOf(side)) {
    if (!ways.has(centre)) continue;
    const worth = (stakes.cities[index] ?? 0) * (1 - (ways.costTo(centre) / HORIZON) ** 2);
    for (const square of ways.routeTo(centre).slice(1, -1))
      if (barriers[square] === 0) traffic.set(square, (traffic.get(square) ?? 0) + worth);
  }
  const gaps = new Map<Square, number>();
  const raise = (square: Square, worth: number): void => {
    gaps.set(square, Math.max(gaps.get(square) ?? 0, worth));
  };
  for (const [square, total] of traffic) {
    const worth = Math.min(total, DEAREST_WAY);
    raise(square, worth);
    for (const { to, crossesRiver } of steps[square] ?? []) if (!crossesRiver) raise(to, worth * BESIDE_WAY);
  }
  return gaps;
}

function objectivesOf({ field, side, enemies, stakes }: Draft): Square[] {
  const wanted = stakes.aims.filter((city) => field.controllerOf(city) !== side);
  const hasUpperHand = totalFactor(field.unitsOf(side)) >= totalFactor(enemies) * UPPER_HAND;
  const isLimited = field.theatre.scenario.aims !== null;
  const held = stakes.aims.filter((city) => !wanted.includes(city));
  const cities = isLimited && !stakes.isBehind && !hasUpperHand ? held : wanted;
  const hunts = !isLimited || (hasUpperHand && !stakes.isBehind) || cities.length === 0;
  return [...cities.flatMap(({ squares }) => squares), ...(hunts ? enemies.map(({ at }) => at) : [])];
}

/** Gives how far a square is from the nearest objective, in turns of an infantry march. */
export function remotenessIn(draft: Draft): (square: Square, type: UnitType) => number {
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
