import type { Game } from '../kit/game.js';
import type { Store } from '../store/index.js';
import type { Uptime } from './clocks/uptime.js';

/** Everything from outside that the host depends on. */
export interface Context {
  readonly store: Store;
  readonly games: readonly Game[];
  /** The time of day. Players' clocks read `uptime` instead. */
  readonly now: () => number;
  readonly uptime: Uptime;
  readonly random: (bound: number) => number;
  readonly newSeed: () => Buffer;
}

export interface User {
  readonly id: string;
  readonly name: string;
}
