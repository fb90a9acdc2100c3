export const SEA_SIZE = 25;
const ROW_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/** A row's letter and a column's number, such as `C8`. */
export type Square = string;

/** A square as numbers. A1 is row 0 and column 0. */
export interface Coords {
  readonly row: number;
  readonly column: number;
}

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export const COMPASS: Record<Heading, Coords> = {
  north: { row: -1, column: 0 },
  east: { row: 0, column: 1 },
  south: { row: 1, column: 0 },
  west: { row: 0, column: -1 },
};

export const ARCS = ['ahead', 'side', 'astern'] as const;
export type Arc = (typeof ARCS)[number];

export interface Pose {
  readonly square: Square;
  readonly heading: Heading;
}

export function rowLetter(row: number): string {
  return ROW_LETTERS.charAt(row);
}

export const ALL_COORDS: readonly Coords[] = Array.from({ length: SEA_SIZE * SEA_SIZE }, (_, index) => ({
  row: Math.floor(index / SEA_SIZE),
  column: index % SEA_SIZE,
}));

/** The squares are in the same order as `ALL_COORDS`: row by row. */
export const SQUARES: readonly Square[] = ALL_COORDS.map(
  ({ row, column }) => `${rowLetter(row)}${column + 1}`,
);

const COORDS_BY_SQUARE = new Map(SQUARES.map((square, index) => [square, ALL_COORDS[index]]));

export function isSquare(name: string): boolean {
  return COORDS_BY_SQUARE.has(name);
}

export function coordsOf(square: Square): Coords {
  const coords = COORDS_BY_SQUARE.get(square);
  if (!coords) throw new RangeError(`${square} is not a square`);
  return coords;
}

export function indexAt({ row, column }: Coords): number {
  return row * SEA_SIZE + column;
}

/** Gives null beyond the edge of the chart. */
export function squareAt(coords: Coords): Square | null {
  return coords.column >= 0 && coords.column < SEA_SIZE ? (SQUARES[indexAt(coords)] ?? null) : null;
}

export function stepFrom(square: Square, heading: Heading): Square | null {
  const { row, column } = coordsOf(square);
  const step = COMPASS[heading];
  return squareAt({ row: row + step.row, column: column + step.column });
}

/** Gives null unless the squares are one step apart. */
export function headingOfStep(from: Square, to: Square): Heading | null {
  return HEADINGS.find((heading) => stepFrom(from, heading) === to) ?? null;
}

export function distanceBetween(from: Coords, to: Coords): number {
  return Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
}

/** Rule 1: a diagonal counts as one square of distance. */
export function distance(from: Square, to: Square): number {
  return distanceBetween(coordsOf(from), coordsOf(to));
}

/** The fewest steps between two squares. Steps are never diagonal. */
export function stepsBetween(from: Coords, to: Coords): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** Every square within `reach` of `middle`, including `middle`. */
export function squaresWithin(middle: Square, reach: number): Square[] {
  const { row, column } = coordsOf(middle);
  const squares: Square[] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const square = squareAt({ row: row + down, column: column + across });
      if (square) squares.push(square);
    }
  }
  return squares;
}

/** Rule 10: the diagonals through a ship divide its arcs, and a target on a diagonal is in both. */
export function isInArc(arc: Arc, from: Coords, heading: Heading, target: Coords): boolean {
  const [down, across, bow] = [target.row - from.row, target.column - from.column, COMPASS[heading]];
  const forward = down * bow.row + across * bow.column;
  const aside = Math.abs(down * bow.column - across * bow.row);
  if (arc === 'side') return aside >= Math.abs(forward);
  return (arc === 'ahead' ? forward : -forward) >= aside;
}

export function arcsOnto({ square, heading }: Pose, target: Square): Arc[] {
  return ARCS.filter((arc) => isInArc(arc, coordsOf(square), heading, coordsOf(target)));
}

/** Where a ship is before its first step, and after each. */
export function posesAlong(start: Pose, path: readonly Square[]): Pose[] {
  let last: Pose = { square: start.square, heading: start.heading };
  const poses = [last];
  for (const square of path) {
    last = { square, heading: headingOfStep(last.square, square) ?? last.heading };
    poses.push(last);
  }
  return poses;
}
