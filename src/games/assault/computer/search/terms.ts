/** What counts for one side on a whole board. */
export const TERMS = [
  'standing',
  'worth',
  'pieces',
  'snipers',
  'scouts',
  'tanks',
  'unmatched',
  'revealedMight',
  'revealedSnipers',
  'revealedPieces',
  'progress',
  'mightyProgress',
  'sniperProgress',
  'siege',
  'firstRunner',
  'secondRunner',
  'thirdRunner',
  'race',
  'freeRunner',
  'secondFreeRunner',
  'holdsGoal',
  'mannedPosts',
  'guardStrength',
  'knownPrey',
  'unknownPrey',
] as const;
export type Term = (typeof TERMS)[number];

/** For the side to move and for the side that waits, and then what each gains as the armies thin out. */
export type TermWeights = Readonly<Record<Term, readonly number[]>>;
export const WEIGHTS_PER_TERM = 4;

/** Each term's place in a row of numbers. */
export const AT = { ...Object.fromEntries(TERMS.map((name, at) => [name, at])) } as Record<Term, number>;
