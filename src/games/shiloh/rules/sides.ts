import { twoSides } from '../../../kit/sides.js';

/** The sides are listed in the order that they move. */
export const SIDES = ['confederate', 'union'] as const;
export type Side = (typeof SIDES)[number];
export const { bySide, opposite: enemyOf, sideOf, moverOf } = twoSides(SIDES);

export const SIDE_NAMES: Record<Side, string> = { confederate: 'Confederates', union: 'Union' };
export const SIDE_ADJECTIVES: Record<Side, string> = { confederate: 'Confederate', union: 'Union' };
