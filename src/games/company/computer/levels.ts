import type { Level } from '../../../kit/computer.js';

export interface LevelSettings {
  /** Random errors of about this many victory points are added when it assigns objectives. */
  readonly noise: number;
  /** It remembers where an enemy was for this many turns. */
  readonly turnsRemembered: number;
  /** Each turn, the commander reconsiders a busy platoon's mission with this chance. */
  readonly reviewChance: number;
  /** The commander reconsiders a platoon that has finished its mission, or is stuck, with this chance. */
  readonly idleReviewChance: number;
  /** An attack is ordered as an Advance, which stops under fire, with this chance. */
  readonly advanceChance: number;
  /** It chooses each section's goal and the platoon's target. */
  readonly setsTactics: boolean;
  /** It uses Travel where that looks safe, allows for missions in transit, and delays a weak assault. */
  readonly plansAhead: boolean;
  /** It uses the HQ to take an objective that is left open. */
  readonly risksHq: boolean;
  /** Each turn, it considers each kind of support with this chance. */
  readonly supportChance: number;
  /** As commander, it improves its orders by playing them out. */
  readonly searches: boolean;
}

export const LEVEL_SETTINGS: Record<Level, LevelSettings> = {
  easy: {
    noise: 4,
    turnsRemembered: 0,
    reviewChance: 0.25,
    idleReviewChance: 0.25,
    advanceChance: 0.7,
    setsTactics: false,
    plansAhead: false,
    risksHq: false,
    supportChance: 0.08,
    searches: false,
  },
  normal: {
    noise: 0.8,
    turnsRemembered: 1,
    reviewChance: 0.5,
    idleReviewChance: 1,
    advanceChance: 0.15,
    setsTactics: true,
    plansAhead: false,
    risksHq: false,
    supportChance: 0.5,
    searches: false,
  },
  hard: {
    noise: 0.15,
    turnsRemembered: 2,
    reviewChance: 1,
    idleReviewChance: 1,
    advanceChance: 0,
    setsTactics: true,
    plansAhead: true,
    risksHq: true,
    supportChance: 1,
    searches: true,
  },
};
