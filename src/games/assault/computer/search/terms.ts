/** The numbers that a whole board is evaluated on, for one side. `evaluation.ts` and `race.ts` define them. */
export const TERMS = [
  'bias',
  'value',
  'pieces',
  'snipers',
  'scouts',
  'tanks',
  'outranking',
  'revealedStrength',
  'revealedSnipers',
  'revealedPieces',
  'progress',
  'strongProgress',
  'sniperProgress',
  'strengthNearGoals',
  'firstRunner',
  'secondRunner',
  'thirdRunner',
  'race',
  'freeRunner',
  'secondFreeRunner',
  'holdsGoal',
  'mannedHomeGoals',
  'guardStrength',
  'knownTarget',
  'unknownTarget',
] as const;
export type Term = (typeof TERMS)[number];

/**
 * Each term's weights for the side to move and the side that waits, then what is added to each as the armies
 * shrink.
 */
export type TermWeights = Readonly<Record<Term, readonly number[]>>;
export const WEIGHTS_PER_TERM = 4;

/** Each term's place in a row of numbers. */
export const INDEX = { ...Object.fromEntries(TERMS.map((name, at) => [name, at])) } as Record<Term, number>;
