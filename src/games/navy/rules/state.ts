import type { Result } from '../../../kit/rules.js';
import type { Ship } from './condition.js';
import type { ByShip, Fleets, ShipName, Side } from './fleets.js';
import type { Orders } from './orders.js';
import type { Pose } from './sea.js';
import type { ResolvedTurn } from './turn.js';

export const LAST_TURN = 40;

/** What an enemy learns of a ship that it sees. */
export interface Contact extends Pose {
  readonly percent: number;
}

export interface Sighting extends Contact {
  readonly turn: number;
}

export interface NavyState {
  readonly stage: 'battle';
  readonly rulesVersion: number;
  readonly fleets: Fleets;
  /** A ship that has sunk has no entry. */
  readonly ships: ByShip<Ship>;
  /** The ships that a set position leaves out. They have no entry either. */
  readonly absent?: readonly ShipName[];
  /** The orders given so far for the coming turn. */
  readonly orders: Orders;
  /** The posts whose commanders are ready. */
  readonly ready: readonly string[];
  /** The posts whose orders a teammate may alter this turn. */
  readonly givingWay: readonly string[];
  /** The orders of every resolved turn, as a record holds them. */
  readonly history: readonly ByShip<string>[];
  readonly last: ResolvedTurn | null;
  /** The enemy's latest sighting of each ship. */
  readonly sightings: ByShip<Sighting>;
  /** The total damage that each side has dealt. */
  readonly dealt: Readonly<Record<Side, number>>;
  /** The sides that have ended a turn outside the middle when they had to hold it. */
  readonly leftMiddle: readonly Side[];
  readonly result: Result<Side> | null;
}
