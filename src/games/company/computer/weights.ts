/**
 * These weights were tuned by self-play. Each is a bonus or a penalty in victory points for the thing that it names,
 * unless its name ends in `Factor` or its comment says otherwise.
 */
export const WEIGHTS = {
  // These assign platoons to objectives.
  /** Underrating the enemy a little wins more games. */
  enemyPowerFactor: 0.8,
  /** An enemy's part in the fight for an objective is multiplied by this for each hex between them. */
  enemyDecayPerHex: 0.6,
  dugInPowerFactor: 2,
  /** An objective without cover is worth less until the end is near. */
  openObjectiveFactor: 0.6,
  /** This is given for each unit of power in a fight that is sure to be won. */
  winningFight: 2,
  keepingMission: 1.5,
  turnOfMarching: 0.3,
  hexFromObjective: 0.1,
  /** This is charged for each enemy section close by, when a platoon leaves for another objective. */
  leavingEnemy: 0.8,

  // These move the HQ.
  hqStayingBack: 0.8,
  /** The HQ keeps away from an objective if this many enemy sections are expected near it. */
  mostEnemiesNearHq: 0.7,
  hqHarmTaken: 3,
  platoonInRadioRange: 0.25,

  // These choose landing and starting hexes, and are measured in hexes of marching.
  shuttleHit: 1.2,
  landingHarmTaken: 1,
  sharedStartHex: 0.2,

  // These choose a section's goal.
  harmDealt: 1.3,
  harmTaken: 0.75,
  pointOfCover: 0.15,
  stayingDugIn: 0.35,
  secondGuard: 1,
  /** A guard is worth less on an objective that no enemy infantry can reach this turn. */
  safeGuardFactor: 0.15,
  hexFromAim: 0.22,
  hexWalked: 0.04,
  assaultMargin: 1,
  /** While the enemy has a bombardment, one aimed at a friend is taken to have this chance. */
  shellingChance: 0.6,
  openToTanks: 0.6,

  // These decide when to assault and when to open fire.
  /** An assault waits for help unless it should deal this many hits for each one that it takes. */
  leastAssaultOdds: 1.2,
  /** A hidden platoon fires only if it would deal at least this share of the harm that it would take. */
  leastFireRatio: 0.3,

  // These aim bombardments.
  /** A bombardment must promise this much harm at the start of a match. The threshold falls as turns pass. */
  leastBombardmentHarm: 0.8,
  /** This is the chance that a moving enemy goes where it is expected to. */
  predictedMoveChance: 0.5,
  /** Harm counts for less against enemies that no platoon is going to meet. */
  distantEnemyFactor: 0.4,
};
