/** In the order that they move. */
export const SIDES = ['confederate', 'union'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_NAMES: Record<Side, string> = { confederate: 'Confederates', union: 'Union' };
export const SIDE_ADJECTIVES: Record<Side, string> = { confederate: 'Confederate', union: 'Union' };

export function enemyOf(side: Side): Side {
  return side === 'union' ? 'confederate' : 'union';
}

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { confederate: make('confederate'), union: make('union') };
}

export function sideOf(viewer: string): Side | null {
  return SIDES.find((side) => side === viewer) ?? null;
}

/** `turn` counts each side's turn, from 0. */
export function moverOf(turn: number): Side {
  return turn % SIDES.length === 0 ? 'confederate' : 'union';
}

/** The number that players and scenarios give a turn: from 1, and shared by both sides' halves. */
export function roundOf(turn: number): number {
  return Math.floor(turn / SIDES.length) + 1;
}
