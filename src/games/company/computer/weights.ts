/** What the computer's judgements are worth, in victory points unless said otherwise. Set by self-play. */
export const WEIGHTS = {
  /** How much stronger an enemy is taken to be than it looks. */
  caution: 1,
  /** For each unit of power in a fight that is sure to be won. */
  bloodshed: 1,
  /** Against each turn on the march. */
  marching: 0.25,
  /** For keeping to the mission that a platoon has. */
  constancy: 0.7,
  /** How much stronger a platoon is for staying in its trenches. */
  trenches: 1.3,
  /** Against taking the HQ away from its own work. */
  hqDuty: 1.5,
  /** How fast an enemy's bearing on an objective falls with each hex between them. */
  bearing: 0.6,
  /** The most danger that is risked at the double. */
  haste: 0.3,
  /** A section's choice of ground: for the harm that it can do, and against the harm that it may take. */
  firing: 1,
  shelter: 0.35,
  /** For the second section on an objective. The first counts for far more. */
  secondGuard: 0.3,
  /** Against each hex from the mission's aim, and each hex of walking. */
  straying: 0.12,
  walking: 0.04,
  /** For cover, by the point, against enemies yet to come. */
  cover: 0.05,
  /** For the margin by which an assault should be won. */
  assault: 1,
  /** The least share of the harm taken that fire must do to be worth giving a hidden platoon away. */
  ambush: 0.6,
  /** The least harm that a bombardment is spent on, with the whole match to go. */
  bombardment: 1.2,
  /** Against each hit expected on a shuttle, in hexes of marching. */
  flak: 1.5,
  /** The least share of the enemy's power with which an objective is stormed. */
  storming: 0.7,
};
