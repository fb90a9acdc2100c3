import { twoSides } from '../../../kit/sides.js';

export const SIDES = ['attacker', 'defender'] as const;
export type Side = (typeof SIDES)[number];
export const { bySide, opposite } = twoSides(SIDES);

export const SIDE_NAMES: Record<Side, string> = { attacker: 'Attacker', defender: 'Defender' };

export const GRADE_NAMES = ['Recruit', 'Trained', 'Experienced', 'Seasoned', 'Veteran'] as const;
export type Grade = (typeof GRADE_NAMES)[number];

interface Training {
  readonly people: number;
  /** This many hits remove a stand. */
  readonly strength: number;
  readonly morale: number;
  /** A section's goal may be this far from the mission hex. */
  readonly leeway: number;
}

export const GRADES: Record<Grade, Training> = {
  Recruit: { people: 8, strength: 4, morale: 4, leeway: 1 },
  Trained: { people: 5, strength: 3, morale: 5, leeway: 2 },
  Experienced: { people: 5, strength: 3, morale: 6, leeway: 2 },
  Seasoned: { people: 4, strength: 2, morale: 6, leeway: 3 },
  Veteran: { people: 4, strength: 2, morale: 7, leeway: 3 },
};

/** The enemy sees only a section's kind. The HQ is infantry. */
export type Kind = 'infantry' | 'tank' | 'truck';

export const VEHICLE_STRENGTH = { tank: 2, truck: 1 } as const;
export const MOVEMENT = { infantry: 3, hma: 4, truck: 5, tank: 6 } as const;

export const WEAPONS = {
  rifle: { isHeavy: false, range: 5, bonus: 0, dice: 1 },
  support: { isHeavy: true, range: 6, bonus: 1, dice: 1 },
  gun: { isHeavy: true, range: 8, bonus: 1, dice: 2 },
} as const;
export type Weapon = keyof typeof WEAPONS;

export type Ammunition = 'full' | 'low' | 'out';

export interface Stand {
  /** A truck has no weapon. */
  readonly weapon: Weapon | null;
  readonly ammunition: Ammunition;
}

/** The HQ's platoon and its first section share this id. The platoon's other section is the truck. */
export const HQ = 'hq';
export const TRUCK = 'truck';
/** This is the id of the commander's post. */
export const COMMANDER = 'co';

/** Gives the name on a section's counter, such as `1A`, `TB`, `HQ` or `Truck`. */
export function sectionName(id: string): string {
  return id === TRUCK ? 'Truck' : id.toUpperCase();
}
