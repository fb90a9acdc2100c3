export const SEA_SIZE = 25;
const ROW_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/** A row's letter and a column's number, such as `C8`. */
export type Square = string;

/** Both count from 0, at A1. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export const COMPASS: Record<Heading, Point> = {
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

export const POINTS: readonly Point[] = Array.from({ length: SEA_SIZE * SEA_SIZE }, (_, index) => ({
  row: Math.floor(index / SEA_SIZE),
  column: index % SEA_SIZE,
}));

/** Row by row, as `POINTS` is. */
export const SQUARES: readonly Square[] = POINTS.map(({ row, column }) => `${rowLetter(row)}${column + 1}`);

const POINT_OF = new Map(SQUARES.map((square, index) => [square, POINTS[index]]));

export function isSquare(name: string): boolean {
  return POINT_OF.has(name);
}

export function pointOf(square: Square): Point {
  const point = POINT_OF.get(square);
  if (!point) throw new RangeError(`${square} is not a square`);
  return point;
}

export function indexAt({ row, column }: Point): number {
  return row * SEA_SIZE + column;
}

/** Null beyond the edge. */
export function squareAt(point: Point): Square | null {
  return point.column >= 0 && point.column < SEA_SIZE ? (SQUARES[indexAt(point)] ?? null) : null;
}

export function stepFrom(square: Square, heading: Heading): Square | null {
  const [from, step] = [pointOf(square), COMPASS[heading]];
  return squareAt({ row: from.row + step.row, column: from.column + step.column });
}

/** Null unless the squares are one step apart. */
export function headingOfStep(from: Square, to: Square): Heading | null {
  return HEADINGS.find((heading) => stepFrom(from, heading) === to) ?? null;
}

export function gapBetween(from: Point, to: Point): number {
  return Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column));
}

/** Rule 1. */
export function distance(from: Square, to: Square): number {
  return gapBetween(pointOf(from), pointOf(to));
}

/** The fewest steps from one to the other. */
export function stepsBetween(from: Point, to: Point): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** Every square within that distance, the middle one included. */
export function squaresWithin(middle: Square, reach: number): Square[] {
  const { row, column } = pointOf(middle);
  const squares: Square[] = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const square = squareAt({ row: row + down, column: column + across });
      if (square) squares.push(square);
    }
  }
  return squares;
}

/** Rule 10. A target on a diagonal is in two arcs. */
export function isInArc(arc: Arc, from: Point, heading: Heading, target: Point): boolean {
  const [down, across, bow] = [target.row - from.row, target.column - from.column, COMPASS[heading]];
  const forward = down * bow.row + across * bow.column;
  const aside = Math.abs(down * bow.column - across * bow.row);
  if (arc === 'side') return aside >= Math.abs(forward);
  return (arc === 'ahead' ? forward : -forward) >= aside;
}

export function arcsOnto({ square, heading }: Pose, target: Square): Arc[] {
  return ARCS.filter((arc) => isInArc(arc, pointOf(square), heading, pointOf(target)));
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
