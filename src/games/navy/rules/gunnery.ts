import { powersOf, type Ship } from './condition.js';
import { type ByShip, mapShips, SHIPS, type ShipName } from './fleets.js';
import type { Moment } from './movement.js';
import type { Orders } from './orders.js';
import { ARCS, type Arc, arcsOnto, distance, type Square } from './sea.js';
import { sees } from './sight.js';

/** What came of a fire order. A reason to hold rests only on moments when the target was in sight. */
export type Gunfire =
  | {
      readonly outcome: 'hit';
      /** 0 is before the first step. */
      readonly moment: number;
      readonly from: Square;
      readonly at: Square;
      readonly damage: number;
    }
  | { readonly outcome: 'unsighted' }
  | { readonly outcome: 'out-of-range'; readonly nearest: number }
  /** `arcs` are those that it was in while in range. */
  | { readonly outcome: 'out-of-arc'; readonly arcs: readonly Arc[] };

function fire(name: ShipName, ship: Ship, moments: readonly Moment[], orders: Orders): Gunfire | undefined {
  const task = orders[name]?.task;
  if (task?.kind !== 'fire') return undefined;
  const { damage, range } = powersOf(name, ship.points);
  const bearing = new Set<Arc>();
  let nearest = Infinity;
  for (const [moment, poses] of moments.entries()) {
    const [gun, at] = [poses[name], poses[task.target]?.square];
    if (!gun || !at || !sees(SHIPS[name].side, at, poses, orders)) continue;
    const gap = distance(gun.square, at);
    nearest = Math.min(nearest, gap);
    if (gap > range) continue;
    for (const arc of arcsOnto(gun, at)) bearing.add(arc);
    if (bearing.has(task.arc)) return { outcome: 'hit', moment, from: gun.square, at, damage };
  }
  if (nearest === Infinity) return { outcome: 'unsighted' };
  if (nearest > range) return { outcome: 'out-of-range', nearest };
  return { outcome: 'out-of-arc', arcs: ARCS.filter((arc) => bearing.has(arc)) };
}

/** Rules 10 and 11, for the ships as they began the turn. */
export function gunfireOf(ships: ByShip<Ship>, moments: readonly Moment[], orders: Orders): ByShip<Gunfire> {
  return mapShips(ships, (ship, name) => fire(name, ship, moments, orders));
}
