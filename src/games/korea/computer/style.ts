import type { Level } from '../../computer.js';

/** What a plan knows of the game, and how it weighs it. Worths are in infantry divisions. */
export interface Style {
  /** It counts on a defender with no retreat being lost, and places its attackers to that end. */
  readonly surrounds: boolean;
  /** It attacks several defenders at once, and spends a unit on one to get at its neighbour. */
  readonly combines: boolean;
  /** The weight of the risk of being attacked next turn, for a unit that takes up a post. */
  readonly caution: number;
  /** The same for a unit that attacks. */
  readonly cautionInAttack: number;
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
  caution: 1,
  cautionInAttack: 0.4,
  screening: 0.15,
  drive: 0.25,
  thrift: 0.08,
  whim: 0.01,
  oversight: 0,
};

export const STYLES: Record<Level, Style> = {
  easy: { ...SOUND, surrounds: false, combines: false, caution: 0.3, whim: 0.04, oversight: 0.4 },
  normal: { ...SOUND, surrounds: false, combines: false },
  hard: SOUND,
};
