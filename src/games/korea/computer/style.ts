import type { Level } from '../../../kit/computer.js';

/** What a plan knows of the game, and how it weighs it. Worths are in infantry divisions. */
export interface Style {
  /** It counts on a defender with no retreat being lost, and places its attackers to that end. */
  readonly surrounds: boolean;
  /** It attacks several defenders at once, and spends a unit on one to get at its neighbour. */
  readonly combines: boolean;
  /** It uses its time to compare several plans by what would follow them. */
  readonly foresees: boolean;
  /** The weight of the risk of being attacked next turn, for a unit that takes up a post. */
  readonly caution: number;
  /** The same for a unit that attacks. */
  readonly cautionInAttack: number;
  /** The weight of keeping an unbroken line between the enemy and its cities. */
  readonly steadiness: number;
  /** The weight of standing across the enemy's way to a city. */
  readonly screening: number;
  /** The worth of one factor being a turn's march nearer to its objective. */
  readonly drive: number;
  /** What a factor must be expected to earn before it is sent into a new attack. */
  readonly thrift: number;
  /** The size of the random error in every judgement. */
  readonly whim: number;
  /** The share of the possible attacks that it fails to notice. */
  readonly oversight: number;
}

const SOUND: Style = {
  surrounds: true,
  combines: true,
  caution: 0.8,
  foresees: true,
  steadiness: 0.4,
  cautionInAttack: 0.06,
  screening: 0.15,
  drive: 0.25,
  thrift: 0.035,
  whim: 0.02,
  oversight: 0,
};

const PLAIN: Style = { ...SOUND, surrounds: false, combines: false, foresees: false };

export const STYLES: Record<Level, Style> = {
  easy: { ...PLAIN, steadiness: 0, caution: 0.2, thrift: 0.1, whim: 0.08, oversight: 0.75 },
  normal: { ...SOUND, foresees: false, thrift: 0.06, whim: 0.03, oversight: 0.45 },
  hard: SOUND,
};

/** How later turns are imagined: with every unit free to attack. */
export const RUTHLESS: Style = { ...SOUND, steadiness: 0 };

/** The other plans that are compared with the first, as changes to its style. */
export const VARIATIONS: readonly Partial<Style>[] = [
  { whim: 0.1 },
  { thrift: 0.1, caution: 1.3, whim: 0.03 },
  { steadiness: 0.2, thrift: 0.015, whim: 0.05 },
  { cautionInAttack: 0.5, thrift: 0.06, whim: 0.08 },
  { oversight: 0.3, steadiness: 0.3, caution: 0.4 },
  { oversight: 0.3, thrift: 0.07, drive: 0.5 },
];
