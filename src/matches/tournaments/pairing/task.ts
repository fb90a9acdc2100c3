import type { TournamentFormat } from '../../../store/tables/tournaments.js';

export interface PairedPlayer {
  readonly number: number;
  readonly points: number;
  readonly opponents: readonly number[];
  /** For each round that they had an opponent in, whether they had the first side. Empty if they play both. */
  readonly wasFirst: readonly boolean[];
  readonly byes: number;
}

export interface PairingTask {
  readonly format: TournamentFormat;
  /** From 1. */
  readonly round: number;
  readonly rounds: number;
  /** The game's sides are unlike, and a pairing is one match. */
  readonly sidesDiffer: boolean;
  /** In the order of their seeds. */
  readonly players: readonly PairedPlayer[];
}

/** Two entrants' numbers, with the game's first side first. Null is a bye. */
export type Pair = readonly [first: number, second: number | null];
