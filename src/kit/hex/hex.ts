/** A column letter and a row number, such as `G4`. Hexes are point-up, A1 is north-west, and even rows lie further east. */
export type Hex = string;

/** A hex's place. Columns and rows count from 0, and `across` counts half-hexes eastward. */
export interface Cell {
  readonly column: number;
  readonly row: number;
  readonly across: number;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const MOST_ROWS_OR_COLUMNS = LETTERS.length;

export function columnLetter(column: number): string {
  return LETTERS.charAt(column);
}

const NAMES = Array.from(LETTERS, (_, row) => Array.from(LETTERS, (letter): Hex => `${letter}${row + 1}`));

const CELLS = new Map<Hex, Cell>(
  NAMES.flatMap((line, row) =>
    line.map((hex, column): [Hex, Cell] => [hex, { column, row, across: 2 * column + (row % 2) }]),
  ),
);

/** Whether the text names a hex of the largest grid. */
export function isHex(text: string): boolean {
  return CELLS.has(text);
}

export function cellOf(hex: Hex): Cell {
  const cell = CELLS.get(hex);
  if (!cell) throw new Error(`"${hex}" is not a hex.`);
  return cell;
}

export function hexAt(column: number, row: number): Hex | null {
  return NAMES[row]?.[column] ?? null;
}

/** The hex that is `east` half-hexes and `south` rows away, if the largest grid has one. */
export function hexBeyond(from: Hex, east: number, south: number): Hex | null {
  const { across, row } = cellOf(from);
  return hexAt((across + east - ((row + south) % 2)) / 2, row + south);
}

/** The steps between two hexes that are `lines` rows apart, and `halves` half-hexes apart along the rows. */
export function stepsApart(lines: number, halves: number): number {
  const crossed = Math.abs(lines);
  return crossed + Math.max(0, (Math.abs(halves) - crossed) / 2);
}

export function distance(from: Hex, to: Hex): number {
  const start = cellOf(from);
  const end = cellOf(to);
  return stepsApart(end.row - start.row, end.across - start.across);
}

/** Sorts by row, then column. */
export function inBoardOrder(first: Hex, second: Hex): number {
  const one = cellOf(first);
  const other = cellOf(second);
  return one.row - other.row || one.column - other.column;
}

/** Gives Infinity for an empty list. */
export function distanceToNearest(from: Hex, hexes: readonly Hex[]): number {
  let nearest = Infinity;
  for (const hex of hexes) nearest = Math.min(nearest, distance(from, hex));
  return nearest;
}
