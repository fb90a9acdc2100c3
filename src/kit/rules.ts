import type { Checked } from '../lib/checked.js';

/** Gives roll `number` of a die, from 1 to `faces`. The same number always gives the same face. */
export type Dice = (number: number, faces: number) => number;

/** What was chosen at the challenge, with a value for every one of the game's options. */
export type Settings = Readonly<Record<string, string | boolean>>;

/** Endings that the host brings about, in any game. */
export const HOST_ENDINGS = ['resignation', 'agreement', 'timeout'] as const;

export interface Result<Seat extends string = string> {
  readonly winner: Seat | null;
  readonly reason: string;
}

/** Time ran out for both sides. Nobody wins, but it is no draw. */
export function isAbandoned({ winner, reason }: Result): boolean {
  return winner === null && reason === 'timeout';
}

/** What everyone may know of where a match stands. */
export interface Progress<Seat extends string = string> {
  readonly stage: 'setup' | 'play' | 'over';
  /** Public turns played so far. */
  readonly turn: number;
  /** Sides, or in a team game the single posts, as roles. */
  readonly waitingOn: readonly Seat[];
  readonly result: Result<Seat> | null;
}

/** Everything about a match, hidden or not. It can never name a viewer, so it cannot pass for a view. */
export interface HiddenState {
  readonly stage: string;
  /** The version of the rules that the match began under, and is played under to its end. */
  readonly rulesVersion: number;
  readonly viewer?: never;
}

/** What one viewer (a seat, `public` or `all`) may know. */
export interface View {
  readonly viewer: string;
}

/** The only part of a game that sees hidden state. Every method is pure, and states are plain JSON. */
export interface Rules<Seat extends string, State extends HiddenState, Action, V extends View> {
  /** What new matches are played under. Every earlier version must stay playable. */
  readonly version: number;
  /** Raised whenever `State` changes shape, so that stored snapshots are rebuilt from the log. */
  readonly stateVersion: number;
  /** The sides. The challenger usually takes the first. In a team game, `Seat` is a `Role`. */
  readonly seats: readonly Seat[];
  /** The state keeps `rulesVersion`, which is by default the newest. */
  start(dice: Dice, rulesVersion?: number, settings?: Settings): State;
  apply(state: State, seat: Seat, action: Action, dice: Dice): Checked<State>;
  /** Ends a match in play for a reason from outside the rules. */
  end(state: State, result: Result<Seat>): State;
  /** Needed where orders given out of turn outlast the turn's end. A replay leaves them out, as a record does. */
  withoutDrafts?(state: State): State;
  progress(state: State): Progress<Seat>;
  view(state: State, viewer: Seat | 'public' | 'all'): V;
}
