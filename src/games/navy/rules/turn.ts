import { sumBy } from 'es-toolkit/math/sumBy';
import { repairablePoints, type Ship } from './condition.js';
import { type ByShip, entriesOf, type Fleets, mapShips, type ShipName } from './fleets.js';
import { type Gunfire, resolveGunfire } from './gunnery.js';
import { type Movement, moveShips } from './movement.js';
import type { Orders } from './orders.js';
import { distance, type Square } from './sea.js';

/** The result of a Repair order. */
export type Repair =
  { readonly outcome: 'repaired'; readonly points: number } | { readonly outcome: 'apart' | 'sunk' };

export interface Shot {
  readonly by: ShipName;
  readonly target: ShipName;
  readonly moment: number;
  readonly from: Square;
  readonly at: Square;
  readonly damage: number;
}

/** Everything that happened in one turn, including what no side saw. */
export interface ResolvedTurn extends Movement {
  readonly before: ByShip<Ship>;
  readonly orders: Orders;
  readonly gunfire: ByShip<Gunfire>;
  readonly repairs: ByShip<Repair>;
}

export function shotsOf({ gunfire, orders }: Pick<ResolvedTurn, 'gunfire' | 'orders'>): Shot[] {
  return entriesOf(gunfire).flatMap(([by, fired]) => {
    const task = orders[by]?.task;
    if (fired.outcome !== 'hit' || task?.kind !== 'fire') return [];
    const { moment, from, at, damage } = fired;
    return [{ by, target: task.target, moment, from, at, damage }];
  });
}

export function totalDamage(shots: readonly { readonly damage: number }[]): number {
  return sumBy(shots, ({ damage }) => damage);
}

function resolveRepair(repairShip: Ship | undefined, target: ShipName, targetShip: Ship | undefined): Repair {
  if (!repairShip || !targetShip) return { outcome: 'sunk' };
  if (distance(repairShip.square, targetShip.square) > 1) return { outcome: 'apart' };
  return { outcome: 'repaired', points: repairablePoints(target, targetShip.points) };
}

/** Rules 9 to 13. `after` holds the ships still afloat. */
export function resolveTurn(
  fleets: Fleets,
  before: ByShip<Ship>,
  orders: Orders,
): { turn: ResolvedTurn; after: ByShip<Ship> } {
  const { moments, stops } = moveShips(before, orders);
  const gunfire = resolveGunfire(fleets, before, moments, orders);
  const shots = shotsOf({ gunfire, orders });
  const after = {
    ...mapShips(before, (ship, name) => {
      const points = ship.points - totalDamage(shots.filter(({ target }) => target === name));
      return points > 0 ? { ...ship, ...moments.at(-1)?.[name], points } : undefined;
    }),
  };
  const repairs: Partial<Record<ShipName, Repair>> = {};
  for (const [name, { task }] of entriesOf(orders)) {
    if (task?.kind !== 'repair') continue;
    const targetShip = after[task.target];
    const repair = resolveRepair(after[name], task.target, targetShip);
    repairs[name] = repair;
    if (targetShip && repair.outcome === 'repaired')
      after[task.target] = { ...targetShip, points: targetShip.points + repair.points };
  }
  return { turn: { before, orders, moments, stops, gunfire, repairs }, after };
}
