import { once } from '../../../../lib/memo.js';
import { clamp } from '../../../../lib/numbers.js';
import {
  MAP_HEIGHT,
  MAP_WIDTH,
  neighbours,
  type Point,
  pointsAlong,
  SQUARE_COUNT,
  type Square,
  squareAt,
  xOf,
  yOf,
} from '../../rules/map.js';
import { koreaMap, koreaMapFile } from '../../scenarios/map-file.js';

/** The squares that meet at a corner, clockwise from the north-west. */
export const QUARTERS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** The edges that meet at a corner, clockwise from the north. Each separates its own quarter from the next. */
export const EDGES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const STEPS: readonly Point[] = [...EDGES, ...QUARTERS];
export const ALL_QUARTERS = 0b1111;

/**
 * Which tile to draw at each corner. Ground is drawn about corners, not squares, which lets coasts run on the
 * slant with only sixteen shapes. An index has a bit for each of `QUARTERS`, `EDGES` or `STEPS`.
 */
export interface TileIndexes {
  readonly land: Uint8Array;
  readonly korea: Uint8Array;
  readonly highland: Uint8Array;
  readonly rivers: Uint8Array;
  readonly borders: Uint8Array;
  /** Roads are indexed by square, not by corner. */
  readonly roads: Uint8Array;
  readonly bridges: readonly (readonly [Square, Square])[];
}

const CORNER_COLUMNS = MAP_WIDTH + 1;
const CORNER_COUNT = CORNER_COLUMNS * (MAP_HEIGHT + 1);

/** The north-west corner of square x, y. */
export const cornerNumber = (x: number, y: number): number => y * CORNER_COLUMNS + x - 1;

export const bitsOf = (flags: readonly boolean[]): number =>
  flags.reduce((bits, isSet, index) => bits | (Number(isSet) << index), 0);

export function chosenBy<Item>(bits: number, items: readonly Item[]): Item[] {
  return items.filter((_, index) => (bits >> index) & 1);
}

/** `flagsOf` gets the letters of the four squares at each corner. */
function byCorner(rows: readonly string[], flagsOf: (letters: string[]) => boolean[]): Uint8Array {
  const corners = new Uint8Array(CORNER_COUNT);
  const known = new Map<number, number>();
  const pairAt = (row: string, x: number): number => (row.charCodeAt(x - 1) << 7) | row.charCodeAt(x);
  const padded = rows.map((row) => `${row[0]}${row}${row.at(-1)}`);
  for (let y = 0; y <= MAP_HEIGHT; y++) {
    const [above = '', below = ''] = [y - 1, y].map((row) => padded[clamp(row, 0, MAP_HEIGHT - 1)]);
    for (let x = 1; x <= CORNER_COLUMNS; x++) {
      const key = (pairAt(above, x) << 14) | pairAt(below, x);
      if (!known.has(key))
        known.set(key, bitsOf(flagsOf([...`${above[x - 1]}${above[x]}${below[x]}${below[x - 1]}`])));
      corners[cornerNumber(x, y)] = known.get(key) ?? 0;
    }
  }
  return corners;
}

function riverEdges(): Uint8Array {
  const edges = new Uint8Array(CORNER_COUNT);
  for (const { corners } of koreaMapFile().rivers) {
    const points = pointsAlong(corners);
    for (const [index, [x, y]] of points.entries()) {
      const linked = [points[index - 1], points[index + 1]];
      const bits = bitsOf(
        EDGES.map(([east, south]) => linked.some((next) => next?.[0] === x + east && next[1] === y + south)),
      );
      edges[cornerNumber(x, y)] = (edges[cornerNumber(x, y)] ?? 0) | bits;
    }
  }
  return edges;
}

function buildTileIndexes(): TileIndexes {
  const [{ terrain, countries }, map] = [koreaMapFile(), koreaMap()];
  const paved = Array.from({ length: SQUARE_COUNT }, (_, square) => square).filter(map.hasRoad);
  const roads = new Uint8Array(SQUARE_COUNT);
  for (const from of paved) {
    roads[from] = bitsOf(
      STEPS.map(([east, south]) => map.followsRoad(from, squareAt(xOf(from) + east, yOf(from) + south))),
    );
  }
  const areForeign = (one = '~', other = '~'): boolean => one !== other && one !== '~' && other !== '~';
  return {
    land: byCorner(terrain, (letters) => letters.map((letter) => letter !== '~')),
    korea: byCorner(countries, (letters) => letters.map((letter) => letter === 'K')),
    highland: byCorner(terrain, (letters) => letters.map((letter) => letter === '^')),
    rivers: riverEdges(),
    borders: byCorner(countries, (letters) =>
      letters.map((letter, index) => areForeign(letter, letters[(index + 1) % letters.length])),
    ),
    roads,
    bridges: paved.flatMap((from) =>
      neighbours(from)
        .filter((to) => to > from && map.crossesBridge(from, to))
        .map((to) => [from, to] as const),
    ),
  };
}

export const tileIndexes = once(buildTileIndexes);
