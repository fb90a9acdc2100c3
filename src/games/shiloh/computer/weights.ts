/** What the computer cares about. Sums are in victory points, of which a strength point is worth one. */
export const WEIGHTS = {
  // Sharing out the brigades.
  /** What is left of an enemy's threat to an objective with each hex further off. */
  fading: 0.6,
  /** The strength that an attack wants for each point that defends. */
  odds: 1.5,
  /** The enemy strength at which an objective is as good as lost unless it is defended. */
  fullDanger: 50,
  /** The danger to an objective on the enemy's own edge, with no enemy in sight. */
  unseenDanger: 0.6,
  /** Keeping an objective, against taking one. */
  keeping: 1,
  /** What is left of an objective's appeal with each turn that it takes to get there. */
  attackDelay: 0.8,
  defenceDelay: 0.55,
  /** How much an attack loses its appeal when there is too little strength for it. */
  prudence: 0.7,
  /** What is left if it cannot be reached before the end. */
  tooLate: 0.1,
  /** For the objective that a brigade is already making for, so that it does not dither. */
  constancy: 1.3,
  /** How much brigades' tastes in objectives vary, so that no two battles open alike. */
  fancy: 0.1,

  // Judging an order.
  /** For each unit and each hex gained toward the goal. */
  attackPull: 1.5,
  defencePull: 0.8,
  /** How much harder an attack is pressed in the last turn than in the first. */
  haste: 1,
  /** Defenders this near to their objective are near enough. */
  leash: 2,
  /** The share of an objective's points for entering it, and for standing in it under threat. */
  taking: 0.4,
  garrison: 0.2,
  /** Next turn's fire, against this turn's. */
  laterFire: 1,
  /** The same for a brigade of guns alone, which is best left firing once it has a mark. */
  bombardment: 4,
  fatigue: 0.25,
  disruption: 1.5,
  rout: 4,
  /** For each unit and each step of cover or height, in defence. */
  cover: 0.4,
  /** The share of the enemy's best assaults that he is expected to make. */
  exposure: 0.4,
  /** For each enemy regiment that could catch a unit in column, or from a flank. */
  unready: 0.8,
  /** For each unit of a defending brigade that stays where it is. */
  steadiness: 0.4,
  /** For a hex won in melee. */
  ground: 2,
  /** How much a regiment at the end of its strength is worth out of the enemy's reach. */
  relief: 1,
};
