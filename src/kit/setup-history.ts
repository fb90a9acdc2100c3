// For a game whose players may give themselves away by using a secret setup twice.

import type { Game, PlayerContext } from './game.js';
import type { HiddenState } from './rules.js';

/** What the host remembers of one player's setups, each in its written form. */
export interface SetupHistory {
  /** The setup that they last played. */
  last(): string | null;
  /** Whether a setup is in a published record, or in another of their own open matches. */
  exposureOf(setup: string): 'published' | 'in-use' | null;
}

/** What such a game's panels and controls are handed in place of a plain `PlayerContext`. */
export interface PlayerWithSetups extends PlayerContext {
  readonly setups: SetupHistory;
}

/** A game that has this member gets a setup history. */
export interface RemembersSetups<Seat extends string = string, State extends HiddenState = HiddenState> {
  /** A seat's setup in written form, once it is ready. */
  writtenSetupOf(state: State, seat: Seat): string | null;
}

export function remembersSetups(game: Game): game is Game & RemembersSetups {
  return 'writtenSetupOf' in game;
}
