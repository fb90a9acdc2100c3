/** What a move's features are weighed under. Each adds its own weight, as far as it holds. */
export const SITUATIONS = ['always', 'ahead', 'late', 'pressed', 'closing', 'stale', 'unhurried'] as const;

/** What can be said for or against a move. Most are the change that the move makes. */
export const FEATURES = [
  // The fight that the move starts.
  'attack',
  'attackGain',
  'attackLoss',
  'attackKills',
  'attackDies',
  'attackProbes',
  'attackReveals',
  'attackBySniper',
  'attackOnIntruder',
  'attackOnHolder',
  'attackOnGuard',
  'attackAvenged',
  // The fights that it invites or escapes.
  'entersContact',
  'leavesContact',
  'entersPunishment',
  'leavesPunishment',
  'entersRisk',
  'leavesRisk',
  'entersAmbush',
  'leavesAmbush',
  'entersUnseenRisk',
  'entersCoveredRisk',
  'entersTankRange',
  'makesThreat',
  'dropsThreat',
  'makesFork',
  'coversFriend',
  'nearsPrey',
  'nearsHunter',
  'sniperStalks',
  'hunts',
  'sniperHunts',
  // The race.
  'advance',
  'advanceMighty',
  'advanceBest',
  'advanceTank',
  'advanceScout',
  'advanceSniper',
  'advanceExposed',
  'advanceFirst',
  'advanceSecond',
  'advanceThird',
  'advanceDeep',
  'advanceDeepMighty',
  'advancePartner',
  'advanceIntoCrowd',
  'advanceAlone',
  'advanceAloneMighty',
  'retreat',
  'takesGoal',
  'takesGoalAtRisk',
  'leavesGoal',
  'winsNow',
  'threatensWin',
  // Keeping together.
  'joinsLeader',
  'mightyJoinsLeader',
  'gainsCompany',
  'gainsEscort',
  'nearsEdge',
  // Guarding.
  'mansPost',
  'mansPostStrongly',
  'watchesPosts',
  'leavesHome',
  'guardsThinPost',
  'guardsPressedPost',
  'stopperCloses',
  'stopperHeadsOff',
  'helperCloses',
  'blocksPost',
  // Scouting and concealment.
  'identifies',
  'scoutWatches',
  'uncovers',
  'widensSight',
  'hides',
  // Habits.
  'samePiece',
  'undoes',
  'retreads',
] as const;

export type Feature = (typeof FEATURES)[number];

/** Each feature's place in a row of numbers. */
export const AT = { ...Object.fromEntries(FEATURES.map((name, at) => [name, at])) } as Record<
  Feature,
  number
>;

/** A weight for each of `SITUATIONS`. Whatever is left out weighs nothing. */
export type Weights = Readonly<Partial<Record<Feature, readonly number[]>>>;
