import type { Hex } from '../../../kit/hex/hex.js';
import type { BattleEvent, Casualty } from './events.js';
import type { Order, StandingOrder } from './orders.js';
import type { Side } from './sides.js';
import type { Leader, Unit } from './units.js';
import type { Awaited, Viewer } from './view-types.js';

/** An event, with who learnt of it when it happened. */
export interface Logged {
  readonly event: BattleEvent;
  readonly audience: readonly Viewer[];
  /** The names in it that extreme fog kept from their enemy. */
  readonly masked?: readonly string[];
}

/** The whole truth of the battlefield between two turns. Orders and drafts go by command. */
export interface Position {
  readonly turn: number;
  /** In the order of battle, with arrivals last. */
  readonly units: readonly Unit[];
  readonly leaders: readonly Leader[];
  /** Fallen leaders whose deputies have yet to take over. */
  readonly vacancies: readonly Leader[];
  readonly orders: Readonly<Record<string, StandingOrder>>;
  readonly drafts: Readonly<Record<string, Order>>;
  readonly awaited: readonly Awaited[];
  readonly pools: Readonly<Record<Side, number>>;
  readonly lost: Readonly<Record<Side, number>>;
  readonly casualties: readonly Casualty[];
  /** Who holds each objective, as each viewer last knew. `all` knows the truth. */
  readonly holders: Readonly<Record<Viewer, Readonly<Record<Hex, Side>>>>;
  readonly log: readonly Logged[];
}
