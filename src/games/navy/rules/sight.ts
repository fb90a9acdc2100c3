import { type ByShip, FLEETS, type ShipName, type Side } from './fleets.js';
import type { Orders } from './orders.js';
import { distance, type Pose, type Square } from './sea.js';

export const SIGHT = 3;
export const SCOUTING_SIGHT = 6;

/** Rule 15: how far the ship sees in the turn that `orders` are for. */
export function sightOf(name: ShipName, orders: Orders): number {
  return orders[name]?.task?.kind === 'scout' ? SCOUTING_SIGHT : SIGHT;
}

export function sees(side: Side, square: Square, ships: ByShip<Pose>, orders: Orders): boolean {
  return FLEETS[side].some((name) => {
    const ship = ships[name];
    return ship !== undefined && distance(ship.square, square) <= sightOf(name, orders);
  });
}
