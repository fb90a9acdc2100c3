/** What the computer's judgements are worth, in victory points unless said otherwise. Set by self-play. */
export const WEIGHTS = {
  /** The share of the enemy's power that is reckoned with. Boldness pays. */
  caution: 0.8,
  /** For each unit of power in a fight that is sure to be won. */
  bloodshed: 2,
  /** Against each turn on the march. */
  marching: 0.3,
  /** For keeping to the mission that a platoon has. */
  constancy: 1.5,
  /** How much stronger a platoon is for staying in its trenches. */
  trenches: 2,
  /** Against taking the HQ away from its own work. */
  hqDuty: 0.8,
  /** The enemy sections round an objective that keep the HQ from going for it. */
  hqNerve: 0.7,
  /** Against the harm that the HQ may take where it stands. */
  hqShelter: 3,
  /** The hits that an assault must promise, for each one taken, to go in before the rest have come up. */
  assaultOdds: 1.2,
  /** The chance that an enemy on the move goes where it is expected to. */
  foresight: 0.5,
  /** Against the harm that a section may take where it lands, in hexes of marching. */
  landingFire: 1,
  /** How fast an enemy's bearing on an objective falls with each hex between them. */
  bearing: 0.6,
  /** The share of its points that an objective without cover is worth, until the end is near. */
  exposed: 0.6,
  /** Against each hex between a platoon and its objective. */
  remoteness: 0.1,
  /** A section's choice of ground: for the harm that it can do, and against the harm that it may take. */
  firing: 1.3,
  shelter: 0.75,

  /** The share of its worth that a guard keeps on an objective that no enemy can reach. */
  quietGuard: 0.15,
  /** For the second section on an objective. The first counts for far more. */
  secondGuard: 1,
  /** Against each hex from the mission's aim, and each hex of walking. */
  straying: 0.22,
  walking: 0.04,
  /** For cover, by the point, against enemies yet to come. */
  cover: 0.15,
  /** For the margin by which an assault should be won. */
  assault: 1,
  /** The least share of the harm taken that fire must do to be worth giving a hidden platoon away. */
  ambush: 0.3,
  /** The least harm that a bombardment is spent on, with the whole match to go. */
  bombardment: 0.8,
  /** The share of its harm that counts against enemies whom no platoon is going to meet. */
  bystanders: 0.4,
  /** Against each hit expected on a shuttle, in hexes of marching. */
  flak: 1.2,
  /** Against turning away from each enemy section close by, to go elsewhere. */
  disengaging: 0.8,
  /** For a section's staying in its trench. */
  dugIn: 0.35,
  /** Against a second section in a hex at the start, in hexes from the objective. */
  stacking: 0.2,
  /** For the HQ's being in radio range of a platoon. */
  radio: 0.25,
};
