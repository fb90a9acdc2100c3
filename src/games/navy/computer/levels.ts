import { takeRightWhile } from 'es-toolkit/array/takeRightWhile';
import type { Level } from '../../../kit/computer.js';
import { clamp } from '../../../lib/numbers.js';
import type { NavyView } from '../rules/view.js';

/** The settings of one level. Scores are in points of damage. */
export interface LevelSettings {
  /** The most samples of the enemy's turn that each order is scored against. */
  readonly samples: number;
  /** How many times each ship's order is chosen. A later pass sees the orders of all the other ships. */
  readonly passes: number;
  /** Enemies are expected to move. */
  readonly expectsMovement: boolean;
  /** An unseen enemy is expected to be near those that are in sight. */
  readonly expectsFormation: boolean;
  /** The weight of damage taken, where damage dealt has a weight of 1. */
  readonly damageTakenWeight: number;
  /** The weight of the shots that will be in range as the next turn starts, where this turn's have a weight of 1. */
  readonly nextTurnWeight: number;
  /** The weight of the bonuses for hitting a heavily armed or damaged ship, and for sinking one. */
  readonly targetChoiceWeight: number;
  /** Damage weakens a ship's later shots. This is how many more a ship is expected to fire. */
  readonly shotsLeft: number;
  /** The value of ending in sight of an enemy that is not in sight now. */
  readonly sightingValue: number;
  /** The cost of each square that a ship ends outside the formation. */
  readonly cohesionWeight: number;
  /** Before contact, the cost of each square that a ship ends ahead of the slowest. */
  readonly lineWeight: number;
  /** The fleet's first turns take it to a meeting place on its way to the enemy. */
  readonly gathers: boolean;
  /** The value of each square that a ship ends nearer to its goal. */
  readonly advanceWeight: number;
  /** A ship at or under this defence percentage sails to the repair ship. */
  readonly withdrawPercent: number;
  /** With no armed enemy in sight, a ship stays with the repair ship until it is above this percentage. */
  readonly repairedPercent: number;
  /** It turns bolder when the fleets have not fought for a while. */
  readonly endsStandOffs: boolean;
  /** The scale of the random noise that is added to each order's score. */
  readonly noise: number;
}

export const LEVEL_SETTINGS: Record<Level, LevelSettings> = {
  easy: {
    samples: 4,
    passes: 1,
    expectsMovement: false,
    expectsFormation: false,
    damageTakenWeight: 0,
    nextTurnWeight: 0.2,
    targetChoiceWeight: 0,
    shotsLeft: 3,
    sightingValue: 5,
    cohesionWeight: 0,
    lineWeight: 0,
    gathers: false,
    advanceWeight: 2,
    withdrawPercent: 25,
    repairedPercent: 25,
    endsStandOffs: false,
    noise: 1,
  },
  normal: {
    samples: 8,
    passes: 1,
    expectsMovement: true,
    expectsFormation: false,
    damageTakenWeight: 0.3,
    nextTurnWeight: 0.2,
    targetChoiceWeight: 1,
    shotsLeft: 3,
    sightingValue: 5,
    cohesionWeight: 0.6,
    lineWeight: 2,
    gathers: true,
    advanceWeight: 2,
    withdrawPercent: 40,
    repairedPercent: 80,
    endsStandOffs: false,
    noise: 0.5,
  },
  hard: {
    samples: 32,
    passes: 2,
    expectsMovement: true,
    expectsFormation: true,
    damageTakenWeight: 1.7,
    nextTurnWeight: 0.4,
    targetChoiceWeight: 1,
    shotsLeft: 9,
    sightingValue: 20,
    cohesionWeight: 6,
    lineWeight: 3,
    gathers: true,
    advanceWeight: 2,
    withdrawPercent: 50,
    repairedPercent: 60,
    endsStandOffs: true,
    noise: 0.05,
  },
};

/** A turn with fewer hits than this is quiet, unless the fleets cannot have met yet. */
const HITS_IN_A_FIGHT = 3;
const FIRST_QUIET_TURN = 6;
/** After this many quiet turns in a row, the settings move to `BOLD` over as many more. */
const PATIENT_TURNS = 2;
const BOLD = { damageTakenWeight: 0.5, advanceWeight: 6, sightingValue: 5 };

/** Two careful fleets would otherwise watch each other until the last turn. */
export function fitToStandOff(views: readonly NavyView[], settings: LevelSettings): LevelSettings {
  if (!settings.endsStandOffs) return settings;
  const quiet = takeRightWhile(
    views,
    ({ turn, report }) => turn >= FIRST_QUIET_TURN && (report?.shots.length ?? 0) < HITS_IN_A_FIGHT,
  );
  const boldness = clamp(quiet.length / PATIENT_TURNS - 1, 0, 1);
  const blend = (key: keyof typeof BOLD): number => settings[key] + boldness * (BOLD[key] - settings[key]);
  return {
    ...settings,
    damageTakenWeight: blend('damageTakenWeight'),
    advanceWeight: blend('advanceWeight'),
    sightingValue: blend('sightingValue'),
  };
}
