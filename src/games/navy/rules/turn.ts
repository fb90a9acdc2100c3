import { sumOf } from '../../../lib/numbers.js';
import { repairFor, type Ship } from './condition.js';
import { type ByShip, entriesOf, mapShips, type ShipName } from './fleets.js';
import { type Gunfire, gunfireOf } from './gunnery.js';
import { type Sailing, sail } from './movement.js';
import type { Orders } from './orders.js';
import { distance, type Square } from './sea.js';

/** What came of a Repair order. */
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

/** The whole truth of one turn. */
export interface Turn extends Sailing {
  readonly before: ByShip<Ship>;
  readonly orders: Orders;
  readonly gunfire: ByShip<Gunfire>;
  readonly repairs: ByShip<Repair>;
}

export function shotsOf({ gunfire, orders }: Pick<Turn, 'gunfire' | 'orders'>): Shot[] {
  return entriesOf(gunfire).flatMap(([by, fired]) => {
    const task = orders[by]?.task;
    if (fired.outcome !== 'hit' || task?.kind !== 'fire') return [];
    const { moment, from, at, damage } = fired;
    return [{ by, target: task.target, moment, from, at, damage }];
  });
}

export function damageOf(shots: readonly { readonly damage: number }[]): number {
  return sumOf(shots, ({ damage }) => damage);
}

function repairOf(tender: Ship | undefined, target: ShipName, patient: Ship | undefined): Repair {
  if (!tender || !patient) return { outcome: 'sunk' };
  if (distance(tender.square, patient.square) > 1) return { outcome: 'apart' };
  return { outcome: 'repaired', points: repairFor(target, patient.points) };
}

/** Rules 9 to 13. `after` holds the ships still afloat. */
export function resolveTurn(before: ByShip<Ship>, orders: Orders): { turn: Turn; after: ByShip<Ship> } {
  const { moments, stops } = sail(before, orders);
  const gunfire = gunfireOf(before, moments, orders);
  const shots = shotsOf({ gunfire, orders });
  const after = {
    ...mapShips(before, (ship, name) => {
      const points = ship.points - damageOf(shots.filter(({ target }) => target === name));
      return points > 0 ? { ...ship, ...moments.at(-1)?.[name], points } : undefined;
    }),
  };
  const repairs: Partial<Record<ShipName, Repair>> = {};
  for (const [name, { task }] of entriesOf(orders)) {
    if (task?.kind !== 'repair') continue;
    const patient = after[task.target];
    const repair = repairOf(after[name], task.target, patient);
    repairs[name] = repair;
    if (patient && repair.outcome === 'repaired')
      after[task.target] = { ...patient, points: patient.points + repair.points };
  }
  return { turn: { before, orders, moments, stops, gunfire, repairs }, after };
}
