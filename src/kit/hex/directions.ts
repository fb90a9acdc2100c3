import { cellOf, type Hex } from './hex.js';

/** The directions from a hex to its neighbours, clockwise. */
export const HEXSIDES = ['NE', 'E', 'SE', 'SW', 'W', 'NW'] as const;
export type Hexside = (typeof HEXSIDES)[number];

/** The directions that a unit can face, clockwise. */
export const CORNERS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export type Corner = (typeof CORNERS)[number];

export const DIRECTION_NAMES: Record<Hexside | Corner, string> = {
  N: 'north',
  NE: 'north-east',
  E: 'east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  W: 'west',
  NW: 'north-west',
};

/** An offset in half-widths east and half-radii south. In these units every centre and corner is at whole numbers. */
export interface Vector {
  readonly east: number;
  readonly south: number;
}

export const HALF_RADII_TO_A_ROW = 3;

export const TO_CORNER: Record<Corner, Vector> = {
  N: { east: 0, south: -2 },
  NE: { east: 1, south: -1 },
  SE: { east: 1, south: 1 },
  S: { east: 0, south: 2 },
  SW: { east: -1, south: 1 },
  NW: { east: -1, south: -1 },
};

export const TO_NEIGHBOUR: Record<Hexside, Vector> = {
  NE: { east: 1, south: -3 },
  E: { east: 2, south: 0 },
  SE: { east: 1, south: 3 },
  SW: { east: -1, south: 3 },
  W: { east: -2, south: 0 },
  NW: { east: -1, south: -3 },
};

export function vectorBetween(from: Hex, to: Hex): Vector {
  const start = cellOf(from);
  const end = cellOf(to);
  return { east: end.across - start.across, south: HALF_RADII_TO_A_ROW * (end.row - start.row) };
}

/** A half-width is √3 half-radii, so the true dot product is a whole number too. */
export function dot(first: Vector, second: Vector): number {
  return 3 * first.east * second.east + first.south * second.south;
}

/** The result is above 0 when `second` points to the right of `first`. */
export function cross(first: Vector, second: Vector): number {
  return first.east * second.south - first.south * second.east;
}

function cyclicAt<Way>(ways: readonly Way[], index: number): Way {
  return ways.at(index % ways.length) as Way;
}

/** Turns a facing clockwise by a number of sixths of a circle. */
export function turned(facing: Corner, sixths: number): Corner {
  return cyclicAt(CORNERS, CORNERS.indexOf(facing) + sixths);
}

/** The two sides that meet at a corner: left, then right. */
export function frontOf(facing: Corner): [left: Hexside, right: Hexside] {
  const index = CORNERS.indexOf(facing);
  return [cyclicAt(HEXSIDES, index - 1), cyclicAt(HEXSIDES, index)];
}

/** The two sides square to a facing, along which a line of battle runs: left, then right. */
export function flanksOf(facing: Corner): [left: Hexside, right: Hexside] {
  const index = CORNERS.indexOf(facing);
  return [cyclicAt(HEXSIDES, index - 2), cyclicAt(HEXSIDES, index + 1)];
}

/** Whether `to` lies within 60° of the facing, inclusive. No hex lies in its own arc. */
export function isInArc(from: Hex, facing: Corner, to: Hex): boolean {
  const [ahead, way] = [TO_CORNER[facing], vectorBetween(from, to)];
  const along = dot(ahead, way);
  return along > 0 && 4 * along * along >= dot(ahead, ahead) * dot(way, way);
}

/** The result grows as `to` lies further to the right of a unit at `from`. It is for sorting, and is not a distance. */
export function rightwardOf(from: Hex, facing: Corner, to: Hex): number {
  return cross(TO_CORNER[facing], vectorBetween(from, to));
}

/**
 * The corner nearest to the bearing of `to`. A tie goes to the corner nearer `usual`, which is also the answer if
 * `to` is `from`.
 */
export function cornerToward(from: Hex, to: Hex, usual: Corner = 'N'): Corner {
  const way = vectorBetween(from, to);
  const nearness = (corner: Corner): number => dot(TO_CORNER[corner], way);
  const likeness = (corner: Corner): number => dot(TO_CORNER[corner], TO_CORNER[usual]);
  return CORNERS.reduce((best, corner) =>
    (nearness(corner) - nearness(best) || likeness(corner) - likeness(best)) > 0 ? corner : best,
  );
}
