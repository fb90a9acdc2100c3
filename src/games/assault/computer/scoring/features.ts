/** A feature has a weight for each situation, which counts as far as that situation holds. */
export const SITUATIONS = ['always', 'ahead', 'late', 'threatened', 'nearGoals', 'stale', 'calm'] as const;

/**
 * The numbers that a move is scored on. Most measure the change that the move makes. The functions in
 * `tactics.ts` and `strategy.ts` define them.
 */
export const FEATURES = [
  // The fight that the move starts.
  'attack',
  'attackGain',
  'attackLoss',
  'attackKills',
  'attackDies',
  'attackUnknown',
  'attackReveals',
  'attackBySniper',
  'attackOnIntruder',
  'attackOnHolder',
  'attackOnGuard',
  'attackBackedUp',
  // The fights that it invites or escapes.
  'entersContact',
  'leavesContact',
  'entersRiskExposed',
  'leavesRiskExposed',
  'entersRiskHidden',
  'leavesRiskHidden',
  'entersAmbush',
  'leavesAmbush',
  'entersUnseenRisk',
  'entersCoveredRisk',
  'entersTankRange',
  'makesThreat',
  'dropsThreat',
  'makesFork',
  'coversFriend',
  'nearsWeakerEnemy',
  'nearsStrongerEnemy',
  'sniperNearsTarget',
  'chasesKnownEnemy',
  'sniperChasesKnownEnemy',
  // The race to the goals.
  'advance',
  'advanceStrong',
  'advanceBest',
  'advanceTank',
  'advanceScout',
  'advanceSniper',
  'advanceExposed',
  'advanceFirst',
  'advanceSecond',
  'advanceThird',
  'advanceDeep',
  'advanceDeepStrong',
  'advancePartner',
  'advanceIntoCrowd',
  'advanceAlone',
  'advanceAloneStrong',
  'retreat',
  'takesGoal',
  'takesGoalAtRisk',
  'leavesGoal',
  'winsNow',
  'threatensWin',
  // Keeping together.
  'joinsLeader',
  'strongJoinsLeader',
  'nearsFriends',
  'gainsEscort',
  'nearsEdge',
  // Guarding the home goals.
  'mansHomeGoal',
  'mansHomeGoalStrongly',
  'coversHomeGoals',
  'leavesHome',
  'guardsWeakGoal',
  'guardsEndangeredGoal',
  'interceptorCloses',
  'interceptorHeadsOff',
  'helperCloses',
  'blocksHomeGoal',
  // Scouting and concealment.
  'identifies',
  'scoutWatches',
  'findsEnemies',
  'widensSight',
  'breaksContact',
  // Repeating earlier moves.
  'samePiece',
  'undoes',
  'revisitsCell',
] as const;

export type Feature = (typeof FEATURES)[number];

/** Each feature's place in a row of numbers. */
export const INDEX = { ...Object.fromEntries(FEATURES.map((name, at) => [name, at])) } as Record<
  Feature,
  number
>;

/** Each feature has a weight for each of `SITUATIONS`. A weight that is left out is 0. */
export type Weights = Readonly<Partial<Record<Feature, readonly number[]>>>;
