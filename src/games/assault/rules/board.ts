import { stepsApart } from '../../../kit/hex/hex.js';
import { twoSides } from '../../../kit/sides.js';

export const SIDES = ['south', 'north'] as const;
export type Side = (typeof SIDES)[number];
export const { bySide, opposite, sideOf } = twoSides(SIDES);

export const SIDE_NAMES: Record<Side, string> = { south: 'South', north: 'North' };

export const COLUMNS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J'] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Hex = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;
export type HexMap<T> = Readonly<Partial<Record<Hex, T>>>;

/** The hexes in board order: A1 to A10, then B1 and so on. */
export const HEXES: readonly Hex[] = COLUMNS.flatMap((column) => ROWS.map((row): Hex => `${column}${row}`));

/** `x` counts columns to the right (0–9) and `y` half-hexes upward (0–19). */
export interface Point {
  readonly x: number;
  readonly y: number;
}

function orientPoint({ x, y }: Point, bottom: Side): Point {
  return bottom === 'south' ? { x, y } : { x: 9 - x, y: 19 - y };
}

/** Where a hex lies for the player who has `bottom` nearest. */
export function pointOf(hex: Hex, bottom: Side = 'south'): Point {
  const x = hex.charCodeAt(0) - 'A'.charCodeAt(0);
  return orientPoint({ x, y: 2 * (Number(hex.slice(1)) - 1) + (x % 2) }, bottom);
}

export function hexAt(point: Point, bottom: Side = 'south'): Hex | null {
  const { x, y } = orientPoint(point, bottom);
  const column = COLUMNS[x];
  const row = ROWS[(y - (x % 2)) / 2];
  return column && row ? `${column}${row}` : null;
}

export function isHex(text: string): text is Hex {
  return /^[A-J](10|[1-9])$/.test(text);
}

export function distance(a: Hex, b: Hex): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return stepsApart(from.x - to.x, from.y - to.y);
}

function hexesWithin(reach: number): (hex: Hex) => readonly Hex[] {
  const table = new Map(
    HEXES.map((hex) => [hex, HEXES.filter((other) => other !== hex && distance(hex, other) <= reach)]),
  );
  return (hex) => table.get(hex) ?? [];
}

export const neighbours = hexesWithin(1);
export const withinTwo = hexesWithin(2);

/** The hexes that each side aims for. */
export const OBJECTIVES: Record<Side, readonly Hex[]> = {
  south: ['B10', 'D10', 'F10', 'H10', 'J10'],
  north: ['A1', 'C1', 'E1', 'G1', 'I1'],
};

/** Each side's home hexes in setup order: the front row, then the back row, each from the owner's left. */
export const HOME_HEXES: Record<Side, readonly Hex[]> = {
  south: ([2, 1] as const).flatMap((row) => COLUMNS.map((column): Hex => `${column}${row}`)),
  north: ([9, 10] as const).flatMap((row) => COLUMNS.toReversed().map((column): Hex => `${column}${row}`)),
};

const BOARD_ORDER = new Map(HEXES.map((hex, index) => [hex, index]));

function inBoardOrder(a: Hex, b: Hex): number {
  return (BOARD_ORDER.get(a) ?? 0) - (BOARD_ORDER.get(b) ?? 0);
}

/** Lists a map's hexes in board order, so that the order of its keys never reveals a piece's history. */
export function hexesOf(map: HexMap<unknown>): Hex[] {
  return entriesOf(map).map(([hex]) => hex);
}

export function entriesOf<T>(map: HexMap<T>): [Hex, T][] {
  const entries: [Hex, T][] = [];
  for (const hex of (Object.keys(map) as Hex[]).sort(inBoardOrder)) {
    const value = map[hex];
    if (value !== undefined) entries.push([hex, value]);
  }
  return entries;
}

/** This does what `Object.fromEntries` does, but is faster and keeps the type of the keys. */
export function hexMapOf<T>(entries: Iterable<readonly [Hex, T]>): HexMap<T> {
  const map: Partial<Record<Hex, T>> = {};
  for (const [hex, value] of entries) map[hex] = value;
  return map;
}
