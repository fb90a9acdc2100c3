import type { Game } from '../kit/game.js';
import type { HostTables } from '../store/tables/index.js';
import type { Uptime } from './clocks/uptime.js';
import type { HostEvent, Listener } from './events.js';

export interface HostStore extends HostTables {
  transaction<T>(work: () => T): T;
  /** Removes the copies of deleted rows that the database still holds. */
  scrub(): void;
}

/** Everything from outside that the host depends on. */
export interface Context {
  readonly store: HostStore;
  readonly games: readonly Game[];
  readonly listeners: readonly Listener[];
  /** The time of day. Players' clocks read `uptime` instead. */
  readonly now: () => number;
  readonly uptime: Uptime;
  readonly random: (bound: number) => number;
  readonly newSeed: () => Buffer;
}

/** Call inside a transaction. */
export function emitHostEvent({ listeners }: Context, event: HostEvent): void {
  for (const listener of listeners) listener.onHostEvent?.(event);
}
