import { DAY, HOUR, MINUTE, SECOND } from '../lib/time.js';

export const PACES = ['blitz', 'live', 'daily', 'untimed'] as const;
export type Pace = (typeof PACES)[number];

/** The players are at their boards from start to end, so nothing waits for quiet hours or a vacation. */
export function isLive(pace: Pace): boolean {
  return pace === 'blitz' || pace === 'live';
}

export type Clock =
  /** Time runs down on a player's turns, and whoever runs out loses. */
  | { readonly kind: 'bank'; readonly startMs: number; readonly incrementMs: number; readonly capMs?: number }
  /** Each turn has a deadline. A silent turn changes nothing, and three in a row forfeit. */
  | { readonly kind: 'deadline'; readonly turnMs: number }
  /** Nobody loses on time, but a match left this long is abandoned. */
  | { readonly kind: 'idle'; readonly idleMs: number };

export interface Timing {
  readonly clock: Clock;
  /** Time to place an army. Missing it cancels the match. */
  readonly setupMs: number;
}

/** Only a game of short moves has `blitz`. */
export type Timings = Readonly<Record<Exclude<Pace, 'blitz'>, Timing> & { blitz?: Timing }>;

export function pacesOf(timings: Timings): Pace[] {
  return PACES.filter((pace) => timings[pace]);
}

const UNTIMED_TURN_MS = 30 * DAY;

/** The timing of a game of many short moves, in which each player has a bank of time. */
export const TIME_BANKS: Timings = {
  blitz: { setupMs: 3 * MINUTE, clock: { kind: 'bank', startMs: 5 * MINUTE, incrementMs: 5 * SECOND } },
  live: { setupMs: 10 * MINUTE, clock: { kind: 'bank', startMs: 20 * MINUTE, incrementMs: 10 * SECOND } },
  daily: {
    setupMs: 3 * DAY,
    clock: { kind: 'bank', startMs: 3 * DAY, incrementMs: 12 * HOUR, capMs: 5 * DAY },
  },
  untimed: { setupMs: UNTIMED_TURN_MS, clock: { kind: 'idle', idleMs: UNTIMED_TURN_MS } },
};

type Lengths = Readonly<Record<'live' | 'daily', number>>;

/** The timing of a game in which every turn has a deadline. */
export function deadlines(turns: Lengths, setups: Lengths = turns): Timings {
  const timing = (turnMs: number, setupMs: number): Timing => ({
    setupMs,
    clock: { kind: 'deadline', turnMs },
  });
  return {
    live: timing(turns.live, setups.live),
    daily: timing(turns.daily, setups.daily),
    untimed: timing(UNTIMED_TURN_MS, UNTIMED_TURN_MS),
  };
}
