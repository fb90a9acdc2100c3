import type { Level } from '../../../kit/computer.js';

export interface LevelSettings {
  /** How many past turns of either side it remembers enemies from, once they are out of sight. */
  readonly memoryTurns: number;
  /** The scale of the random error in an engaged brigade's order scores, in victory points. */
  readonly orderNoise: number;
  /** How much enemy fire counts, from 0 to 1. */
  readonly enemyFireWeight: number;
  /** How much the enemy's possible assaults count, from 0 to 1. */
  readonly enemyAssaultWeight: number;
  /** How many enemy hexes a brigade considers assaulting. */
  readonly assaultTargets: number;
  /** Whether it tries sidesteps and turns, as well as going straight on or straight back. */
  readonly triesSidesteps: boolean;
  /** Whether a brigade will begin an assault that pays only if its neighbours join in. */
  readonly combinesAssaults: boolean;
  /** Whether it shares its brigades out by what each objective needs, or sends each to the nearest. */
  readonly sharesObjectives: boolean;
  /** Whether it spends its budget on playing the best orders forward. */
  readonly searches: boolean;
}

export const LEVEL_SETTINGS: Record<Level, LevelSettings> = {
  easy: {
    memoryTurns: 0,
    orderNoise: 9,
    enemyFireWeight: 0.2,
    enemyAssaultWeight: 0,
    assaultTargets: 1,
    triesSidesteps: false,
    combinesAssaults: false,
    sharesObjectives: false,
    searches: false,
  },
  normal: {
    memoryTurns: 2,
    orderNoise: 2,
    enemyFireWeight: 1,
    enemyAssaultWeight: 0,
    assaultTargets: 1,
    triesSidesteps: false,
    combinesAssaults: false,
    sharesObjectives: true,
    searches: false,
  },
  hard: {
    memoryTurns: 4,
    orderNoise: 0.15,
    enemyFireWeight: 1,
    enemyAssaultWeight: 1,
    assaultTargets: 3,
    triesSidesteps: true,
    combinesAssaults: true,
    sharesObjectives: true,
    searches: true,
  },
};
