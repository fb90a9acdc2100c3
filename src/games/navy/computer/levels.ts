import type { Level } from '../../../kit/computer.js';

/** The settings of one level. Scores are in points of damage. */
export interface LevelSettings {
  /** The most samples of the enemy's turn that each order is scored against. */
  readonly samples: number;
  /** How many times each ship's order is chosen. A later pass sees the orders of all the other ships. */
  readonly passes: number;
  /** Enemies are expected to move. A level with this also repairs its ships between fights. */
  readonly expectsMovement: boolean;
  /** The weight of damage taken, where damage dealt has a weight of 1. */
  readonly damageTakenWeight: number;
  /** The weight of the shots that will be in range as the next turn starts, where this turn's have a weight of 1. */
  readonly nextTurnWeight: number;
  /** The weight of the bonuses for hitting a heavily armed or damaged ship, and for sinking one. */
  readonly targetChoiceWeight: number;
  /** The cost of each square that a ship ends outside the formation. */
  readonly cohesionWeight: number;
  /** A scattered fleet spends at most this many turns gathering before it advances. */
  readonly gatherTurns: number;
  /** The value of each square that a ship ends nearer to its goal. */
  readonly advanceWeight: number;
  /** A ship at or under this defence percentage sails to the repair ship. */
  readonly withdrawPercent: number;
  /** The scale of the random noise that is added to each order's score. */
  readonly noise: number;
}

export const LEVEL_SETTINGS: Record<Level, LevelSettings> = {
  easy: {
    samples: 4,
    passes: 1,
    expectsMovement: false,
    damageTakenWeight: 0,
    nextTurnWeight: 0.2,
    targetChoiceWeight: 0,
    cohesionWeight: 0,
    gatherTurns: 0,
    advanceWeight: 2,
    withdrawPercent: 25,
    noise: 1,
  },
  normal: {
    samples: 8,
    passes: 1,
    expectsMovement: true,
    damageTakenWeight: 0.3,
    nextTurnWeight: 0.2,
    targetChoiceWeight: 1,
    cohesionWeight: 0.6,
    gatherTurns: 8,
    advanceWeight: 2,
    withdrawPercent: 40,
    noise: 0.5,
  },
  hard: {
    samples: 32,
    passes: 2,
    expectsMovement: true,
    damageTakenWeight: 0.9,
    nextTurnWeight: 0.45,
    targetChoiceWeight: 1,
    cohesionWeight: 2,
    gatherTurns: 8,
    advanceWeight: 1.5,
    withdrawPercent: 50,
    noise: 0.05,
  },
};
