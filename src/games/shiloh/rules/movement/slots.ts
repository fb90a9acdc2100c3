import { type Corner, flanksOf, rightwardOf } from '../../../../kit/hex/directions.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { least, sumOf } from '../../../../lib/numbers.js';
import type { Battlefield } from '../scenario.js';
import { isPassable } from '../terrain.js';
import { isRegiment, isTroops, type UnitAppearance } from '../units.js';

export function listNearestHexes(field: Battlefield, centre: Hex): Hex[] {
  return gridOf(field)
    .hexes.filter((hex) => isPassable(field, hex))
    .sort((one, other) => distance(centre, one) - distance(centre, other));
}

/** Lists the centre, then hexes to the right and left by turns. A line with no room spills into the nearest hexes. */
export function listSlots(field: Battlefield, centre: Hex, front: Corner, count: number): Hex[] {
  const grid = gridOf(field);
  const [left, right] = flanksOf(front);
  const slots = [centre];
  for (let steps = 1; slots.length < count && steps < Math.max(grid.columns, grid.rows); steps++) {
    for (const hex of [grid.step(centre, right, steps), grid.step(centre, left, steps)])
      if (hex !== null && isPassable(field, hex)) slots.push(hex);
  }
  const all = slots.length < count ? [...new Set([...slots, ...listNearestHexes(field, centre)])] : slots;
  return all.slice(0, count);
}

/** Regiments fill the slots in their present order from left to right, and so do batteries, beside them. */
export function assignSlots<T extends UnitAppearance>(
  field: Battlefield,
  units: readonly T[],
  centre: Hex,
  front: Corner,
): Map<T, Hex> {
  const leftToRight = (one: Hex, other: Hex): number =>
    rightwardOf(centre, front, one) - rightwardOf(centre, front, other);
  const assigned = new Map<T, Hex>();
  for (const arm of [units.filter(isRegiment), units.filter((unit) => !isRegiment(unit))]) {
    const slots = listSlots(field, centre, front, arm.length).sort(leftToRight);
    arm.sort((one, other) => leftToRight(one.hex, other.hex));
    for (const [place, unit] of arm.entries()) assigned.set(unit, slots[place] ?? centre);
  }
  return assigned;
}

/** Finds the unit in the middle of a command. Routed units count only if there are no others. */
export function findMiddleUnit<T extends UnitAppearance>(units: readonly T[]): T | undefined {
  const unrouted = units.filter((unit) => isTroops(unit) && unit.condition !== 'routed');
  const counted = [unrouted.filter(isRegiment), unrouted].find((some) => some.length > 0) ?? units;
  return least(counted, ({ hex }) => sumOf(counted, (other) => distance(hex, other.hex) ** 2));
}
