import type { Level } from '../../../kit/computer.js';

/** What a level pays heed to. Weights are in points of damage, unless they say otherwise. */
export interface Style {
  /** The most guesses at the enemy's turn that its orders are tried against. */
  readonly guesses: number;
  /** How many times each ship's order is chosen again, in the light of the others'. */
  readonly rounds: number;
  /** It expects the enemy to move, and not to lie still. */
  readonly foresees: boolean;
  /** The weight of damage taken, against damage dealt. */
  readonly caution: number;
  /** The weight of the next turn's certain shots, against this turn's. */
  readonly lookAhead: number;
  /** How much more it is worth to hit heavy guns, and to finish a ship. */
  readonly focus: number;
  /** For each square that a ship strays from the fleet. */
  readonly cohesion: number;
  /** For this many turns at most, a scattered fleet gathers before it advances. */
  readonly mustersFor: number;
  /** For each square nearer to its goal. */
  readonly eagerness: number;
  /** At this percentage or under, a ship makes for the repair ship. */
  readonly withdrawsAt: number;
  /** The scale of its slips. */
  readonly whim: number;
}

export const STYLES: Record<Level, Style> = {
  easy: {
    guesses: 4,
    rounds: 1,
    foresees: false,
    caution: 0,
    lookAhead: 0.2,
    focus: 0,
    cohesion: 0,
    mustersFor: 0,
    eagerness: 2,
    withdrawsAt: 25,
    whim: 1,
  },
  normal: {
    guesses: 8,
    rounds: 1,
    foresees: true,
    caution: 0.3,
    lookAhead: 0.2,
    focus: 1,
    cohesion: 0.6,
    mustersFor: 8,
    eagerness: 2,
    withdrawsAt: 40,
    whim: 0.5,
  },
  hard: {
    guesses: 32,
    rounds: 2,
    foresees: true,
    caution: 0.9,
    lookAhead: 0.45,
    focus: 1,
    cohesion: 2,
    mustersFor: 8,
    eagerness: 1.5,
    withdrawsAt: 50,
    whim: 0.05,
  },
};
