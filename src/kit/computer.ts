import type { Checked } from '../lib/checked.js';
import type { View } from './rules.js';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Null for anything that is not a level. */
export function parseLevel(written: string | null | undefined): Level | null {
  return LEVELS.find((known) => known === written) ?? null;
}

export const USUAL_THINK_MS = 1000;
export const SEEDS = 2 ** 32;

/** With `iterations`, the same views and seed always give the same action. */
export type Budget = { readonly ms: number } | { readonly iterations: number };

export interface Thinking {
  readonly level: Level;
  /** 32 bits, and never derived from the match's secret. */
  readonly seed: number;
  readonly budget: Budget;
}

/** A player that keeps nothing between turns, so that any worker can think for it at any time. */
export interface Computer<Action, V extends View> {
  /**
   * `views` are the seat's own, oldest first: during setup the present one alone, and afterwards
   * one for the start of play and for every turn since. The last is waiting for this seat. It is
   * asked again, with the same seed in self-play, for as long as the match waits on that seat.
   */
  decide(views: readonly V[], thinking: Thinking): Action;
  /** Legal play by chance alone, which the levels are measured against. */
  atRandom(view: V, seed: number): Action;
  /** Reads an outside engine's line, in a game that has a protocol for them. */
  parseAnswer?(line: string, placing: boolean): Checked<Action>;
}
