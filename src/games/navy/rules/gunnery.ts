import { type Ship, statsOf } from './condition.js';
import { type ByShip, type Fleets, mapShips, SHIPS, type ShipName } from './fleets.js';
import type { Moment } from './movement.js';
import type { Orders } from './orders.js';
import { ARCS, type Arc, arcsOnto, distance, type Square } from './sea.js';
import { sees } from './sight.js';

/** The result of a fire order. The reason for holding fire uses only the moments when the target was in sight. */
export type Gunfire =
  | {
      readonly outcome: 'hit';
      /** The number of steps that had been taken, so 0 is before the first. */
      readonly moment: number;
      readonly from: Square;
      readonly at: Square;
      readonly damage: number;
    }
  | { readonly outcome: 'unsighted' }
  | { readonly outcome: 'out-of-range'; readonly nearest: number }
  /** `arcs` are those that the target was in while it was in range. */
  | { readonly outcome: 'out-of-arc'; readonly arcs: readonly Arc[] };

function resolveShot(
  fleets: Fleets,
  name: ShipName,
  ship: Ship,
  moments: readonly Moment[],
  orders: Orders,
): Gunfire | undefined {
  const task = orders[name]?.task;
  if (task?.kind !== 'fire') return undefined;
  const { damage, range } = statsOf(fleets, name, ship.points);
  const arcsInRange = new Set<Arc>();
  let nearest = Infinity;
  for (const [moment, poses] of moments.entries()) {
    const [shooter, at] = [poses[name], poses[task.target]?.square];
    if (!shooter || !at || !sees(SHIPS[name].side, at, poses, orders)) continue;
    const gap = distance(shooter.square, at);
    nearest = Math.min(nearest, gap);
    if (gap > range) continue;
    for (const arc of arcsOnto(shooter, at)) arcsInRange.add(arc);
    if (arcsInRange.has(task.arc)) return { outcome: 'hit', moment, from: shooter.square, at, damage };
  }
  if (nearest === Infinity) return { outcome: 'unsighted' };
  if (nearest > range) return { outcome: 'out-of-range', nearest };
  return { outcome: 'out-of-arc', arcs: ARCS.filter((arc) => arcsInRange.has(arc)) };
}

/** Rules 10 and 11. `ships` are as they began the turn, since damage lands only after the last step. */
export function resolveGunfire(
  fleets: Fleets,
  ships: ByShip<Ship>,
  moments: readonly Moment[],
  orders: Orders,
): ByShip<Gunfire> {
  return mapShips(ships, (ship, name) => resolveShot(fleets, name, ship, moments, orders));
}
