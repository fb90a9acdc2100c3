import type { Level } from '../../../kit/computer.js';

/** How a level thinks. */
export interface Temper {
  /** How many past turns of either side it remembers enemies from, once they are out of sight. */
  readonly memory: number;
  /** How far it misjudges an order, in victory points. */
  readonly whim: number;
  /** How much it minds the enemy's fire, from 0 to 1. */
  readonly caution: number;
  /** How much it minds what the enemy could do by closing on it, from 0 to 1. */
  readonly foresight: number;
  /** How many enemy hexes a brigade thinks of attacking. */
  readonly marks: number;
  /** Whether it thinks of sidesteps and wheels, as well as of going straight on or straight back. */
  readonly manoeuvres: boolean;
  /** Whether a brigade will begin an assault that pays only if its neighbours join in. */
  readonly concerts: boolean;
  /** Whether it shares its brigades out by what each objective needs, or sends each to the nearest. */
  readonly plans: boolean;
}

export const TEMPERS: Record<Level, Temper> = {
  easy: {
    memory: 0,
    whim: 9,
    caution: 0.2,
    foresight: 0,
    marks: 1,
    manoeuvres: false,
    concerts: false,
    plans: false,
  },
  normal: {
    memory: 2,
    whim: 2,
    caution: 1,
    foresight: 0,
    marks: 1,
    manoeuvres: false,
    concerts: false,
    plans: true,
  },
  hard: {
    memory: 4,
    whim: 0.15,
    caution: 1,
    foresight: 1,
    marks: 3,
    manoeuvres: true,
    concerts: true,
    plans: true,
  },
};
