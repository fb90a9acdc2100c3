/** What the computer cares about. Sums are in victory points, of which a strength point is worth one. */
export const WEIGHTS = {
  // Sharing out the brigades.
  /** What is left of an enemy's threat to an objective with each hex further off. */
  fading: 0.65,
  /** The strength that an attack wants for each point that defends. */
  odds: 1.3,
  /** The enemy strength at which an objective is as good as lost unless it is defended. */
  fullDanger: 75,
  /** The danger to an objective on the enemy's own edge, with no enemy in sight. */
  unseenDanger: 0.38,
  /** Keeping an objective, against taking one. */
  keeping: 0.8,
  /** What is left of an objective's appeal with each turn that it takes to get there. */
  attackDelay: 0.8,
  defenceDelay: 0.55,
  /** How much an attack loses its appeal when there is too little strength for it. */
  prudence: 0.65,
  /** What is left if it cannot be reached before the end. */
  tooLate: 0.1,
  /** For the objective that a brigade is already making for, so that it does not dither. */
  constancy: 1.15,
  /** How much brigades' tastes in objectives vary, so that no two battles open alike. */
  fancy: 0.1,

  // Judging an order.
  /** For each unit and each hex gained toward the goal. */
  attackPull: 1.3,
  defencePull: 1,
  /** How much harder an attack is pressed in the last turn than in the first. */
  haste: 1,
  /** What is left of an attacker's pull when it is worn out, and when it is disrupted. */
  spentZeal: 0.5,
  shakenZeal: 0.7,
  /** What is left of a good position in the side's last turn. */
  afterTheEnd: 0.2,
  /** Defenders this near to their objective are near enough. */
  leash: 2,
  /** The share of an objective's points for entering it, and for standing in it under threat. */
  taking: 0.25,
  garrison: 0.27,
  /** The share for standing in it in the last turn, which is divided by the turns left. */
  lastStand: 0.75,
  /** The share of assaults that the defenders' fire does not stop. */
  pressedHome: 0.7,
  /** The stormers' disorder after a melee, against the defenders'. */
  blown: 1.4,
  /** The power of a unit's strength by which its disorder counts. */
  bulk: 0.5,
  /** Next turn's fire, against this turn's. */
  laterFire: 1.45,
  /** The same for a brigade of guns alone, which is best left firing once it has a mark. */
  bombardment: 4,
  fatigue: 0.36,
  disruption: 2.3,
  rout: 4,
  /** For each unit and each step of cover or height, in defence. */
  cover: 0.4,
  /** The share of the enemy's best assaults that he is expected to make. */
  exposure: 0.35,
  /** For each enemy regiment that could catch a unit in column, or from a flank. */
  unready: 1.15,
  /** For each unit of a defending brigade that stays where it is. */
  steadiness: 0.55,
  /** For a hex won in melee. */
  ground: 2,
  /** How much a regiment at the end of its strength is worth out of the enemy's reach. */
  relief: 1,
};
