import type { Result } from '../../../kit/rules.js';
import type { Options } from './options.js';
import type { GivenOrder } from './orders.js';
import type { Position } from './position.js';
import type { Side } from './sides.js';

/** One side's turn as the record keeps it. The rolls run on through the opening of the next turn. */
export interface PlayedTurn {
  readonly orders: readonly GivenOrder[];
  readonly rolls: readonly number[];
}

export interface ShilohState {
  readonly stage: 'play' | 'over';
  readonly rulesVersion: number;
  readonly scenario: string;
  readonly options: Options;
  readonly position: Position;
  readonly result: Result<Side> | null;
  /** The rolls before the first orders. */
  readonly opening: readonly number[];
  readonly played: readonly PlayedTurn[];
}
