import type { Result } from '../../../kit/rules.js';
import type { Ship } from './condition.js';
import type { ByShip, Side } from './fleets.js';
import type { Orders } from './orders.js';
import type { Pose } from './sea.js';
import type { Turn } from './turn.js';

export const LAST_TURN = 40;

/** What shows of a ship that is seen. */
export interface Contact extends Pose {
  readonly percent: number;
}

export interface Sighting extends Contact {
  readonly turn: number;
}

export interface NavyState {
  readonly stage: 'battle';
  readonly rulesVersion: number;
  /** Those afloat. */
  readonly ships: ByShip<Ship>;
  /** For the turn to come. */
  readonly orders: Orders;
  /** Posts. */
  readonly ready: readonly string[];
  /** Posts whose orders a teammate may alter this turn. */
  readonly givingWay: readonly string[];
  /** The orders of every resolved turn, as a record holds them. */
  readonly history: readonly ByShip<string>[];
  readonly last: Turn | null;
  /** The enemy's latest sighting of each ship. */
  readonly sightings: ByShip<Sighting>;
  readonly dealt: Readonly<Record<Side, number>>;
  readonly result: Result<Side> | null;
}
