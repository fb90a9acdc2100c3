import type { Level } from '../../../kit/computer.js';

/** The tactics and weights that a turn is planned with. A worth of 1 is one infantry division. */
export interface Style {
  /** Attackers are placed so that the defender has no retreat. */
  readonly cutsOffRetreats: boolean;
  /** Several defenders may be attacked at once, and one unit may be spent to keep a neighbour busy. */
  readonly attacksGroups: boolean;
  /** Spare time is used to search for a better plan. */
  readonly searches: boolean;
  /** The weight of the risk of being attacked next turn, for a unit that does not attack. */
  readonly riskWeight: number;
  /** The weight of that risk for a unit that attacks. */
  readonly attackRiskWeight: number;
  /** The weight of keeping an unbroken line between the enemy and its cities. */
  readonly blockingWeight: number;
  /** The weight of standing on the enemy's route to a city. */
  readonly screeningWeight: number;
  /** The worth of one factor being a turn's march nearer to its objective. */
  readonly advanceWeight: number;
  /** The expected gain that a factor must bring to be sent into a new attack. */
  readonly leastGainPerFactor: number;
  /** The size of the random error in every judgement. */
  readonly noise: number;
  /** The share of enemy units that are never considered as targets. */
  readonly missedTargetShare: number;
}

const FULL_STRENGTH: Style = {
  cutsOffRetreats: true,
  attacksGroups: true,
  riskWeight: 0.8,
  searches: true,
  blockingWeight: 0.4,
  attackRiskWeight: 0.06,
  screeningWeight: 0.15,
  advanceWeight: 0.25,
  leastGainPerFactor: 0.035,
  noise: 0.02,
  missedTargetShare: 0,
};

const PLAIN: Style = { ...FULL_STRENGTH, cutsOffRetreats: false, attacksGroups: false, searches: false };

export const STYLES: Record<Level, Style> = {
  easy: {
    ...PLAIN,
    blockingWeight: 0,
    riskWeight: 0.2,
    leastGainPerFactor: 0.1,
    noise: 0.08,
    missedTargetShare: 0.75,
  },
  normal: {
    ...FULL_STRENGTH,
    searches: false,
    leastGainPerFactor: 0.06,
    noise: 0.03,
    missedTargetShare: 0.45,
  },
  hard: FULL_STRENGTH,
};
