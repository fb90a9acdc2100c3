import { PALETTE } from '../../../render/palette.js';
import type { Sprite } from '../../../render/sprites.js';
import { koreaMap } from '../atlas.js';
import { isOnMap, MAP_HEIGHT, MAP_WIDTH, type Square, squareAt, xOf, yOf } from '../rules/map.js';
import { type Area, isInside } from '../rules/theatre.js';
import { between, cornerAt, type Easel, type Lens, spotOf, squaresIn } from './lens.js';
import { stampBox } from './strokes.js';
import { ALL_QUARTERS, cornerNumber, EDGES, survey } from './survey.js';
import { bridge, GROUND, plainSquare, tilesOf } from './tiles.js';

/** The smallest squares that carry peaks and bridges, and that are each ruled off. */
const SMALLEST = { detail: 5, ruled: 10 };
/** Between rows 58 and 59, from coast to coast. */
export const PARALLEL = { y: 59, west: 74, east: 114 };
const HAIRLINE = 0.5;
const GRID_OPACITY = 1 / 8;
const COARSE_GRID = 10;

function stampCorners(
  easel: Easel,
  lens: Lens,
  tiles: readonly Sprite[],
  bitsAt: (corner: number) => number | undefined,
): void {
  const east = Math.min(MAP_WIDTH + 1, lens.west + Math.round(lens.box.width / lens.size));
  const south = Math.min(MAP_HEIGHT, lens.north + Math.round(lens.box.height / lens.size));
  for (let y = lens.north; y <= south; y++) {
    for (let x = lens.west; x <= east; x++) {
      const bits = bitsAt(cornerNumber(x, y));
      const tile = bits ? tiles[bits] : undefined;
      if (tile) easel.stamp(tile, cornerAt(lens, x, y));
    }
  }
}

/** Each square is ruled off when they are large, and otherwise the rulers' tens are. */
function stampGrid(easel: Easel, lens: Lens): void {
  const { box, size } = lens;
  if (size < SMALLEST.detail) return;
  const [step, offset] = size >= SMALLEST.ruled ? [1, 0] : [COARSE_GRID, 0.5];
  for (let x = Math.ceil(lens.west / step) * step; x <= lens.east + 1 - offset; x += step) {
    const line = { ...box, x: cornerAt(lens, x + offset, 0).x, width: HAIRLINE };
    stampBox(easel, line, PALETTE.fog, GRID_OPACITY);
  }
  for (let y = Math.ceil(lens.north / step) * step; y <= lens.south + 1 - offset; y += step) {
    const line = { ...box, y: cornerAt(lens, 0, y + offset).y, height: HAIRLINE };
    stampBox(easel, line, PALETTE.fog, GRID_OPACITY);
  }
}

function stampParallel(easel: Easel, lens: Lens): void {
  if (PARALLEL.y <= lens.north || PARALLEL.y > lens.south) return;
  const step = lens.size < SMALLEST.detail ? 2 : 1;
  const [width, height] = [(lens.size * step) / 2, lens.size < SMALLEST.ruled ? HAIRLINE : 1];
  for (let x = Math.max(lens.west, PARALLEL.west); x <= Math.min(lens.east, PARALLEL.east); x += step) {
    stampBox(easel, { ...cornerAt(lens, x, PARALLEL.y), width, height }, PALETTE.redDark);
  }
}

/** A line round some squares, wherever it shows. */
function stampFence(
  easel: Easel,
  lens: Lens,
  squares: readonly Square[],
  isIn: (square: Square) => boolean,
): void {
  const [{ size }, weight] = [lens, lens.size < SMALLEST.ruled ? HAIRLINE : 1];
  for (const square of squares) {
    const [x, y] = [xOf(square), yOf(square)];
    for (const [east, south] of EDGES) {
      if (!isOnMap(x + east, y + south) || isIn(squareAt(x + east, y + south))) continue;
      const corner = cornerAt(lens, x + Math.max(0, east), y + Math.max(0, south));
      const [width, height] = east === 0 ? [size + weight, weight] : [weight, size + weight];
      stampBox(easel, { ...corner, width, height }, PALETTE.green);
    }
  }
}

/** Everything but the sea, which lies under it. `reach` is lit. */
export function stampGround(easel: Easel, lens: Lens, reach: readonly Square[] = []): void {
  const { land, korea, highland, rivers, borders, roads, bridges } = survey();
  const [map, tiles, squares] = [koreaMap(), tilesOf(lens.size), squaresIn(lens)];
  const isDetailed = lens.size >= SMALLEST.detail;
  stampCorners(easel, lens, tiles.abroad, (corner) => (korea[corner] === land[corner] ? 0 : land[corner]));
  stampCorners(easel, lens, tiles.korea, (corner) => korea[corner]);
  stampCorners(easel, lens, tiles.highland, (corner) => highland[corner]);

  const reached = new Set(reach);
  const lit = reached.size > 0 ? squares.filter((square) => reached.has(square)) : [];
  const light = plainSquare(GROUND.reach, lens.size);
  for (const square of lit) easel.stamp(light, spotOf(lens, square));

  stampGrid(easel, lens);
  for (const square of isDetailed ? squares : []) {
    const peak = tiles.peaks[(xOf(square) * xOf(square) + 3 * yOf(square)) % tiles.peaks.length];
    if (peak && map.terrain(square) === 'mountain') easel.stamp(peak, spotOf(lens, square));
  }
  stampCorners(easel, lens, tiles.borders, (corner) => (rivers[corner] ? 0 : borders[corner]));
  stampCorners(easel, lens, tiles.shores, (corner) => (land[corner] === ALL_QUARTERS ? 0 : land[corner]));
  stampParallel(easel, lens);
  stampFence(easel, lens, lit, (square) => reached.has(square));
  stampCorners(easel, lens, tiles.rivers, (corner) => (land[corner] ? rivers[corner] : 0));
  for (const square of squares) {
    const road = roads[square] ? tiles.roads[roads[square]] : undefined;
    if (road) easel.stamp(road, spotOf(lens, square));
  }
  for (const [from, to] of isDetailed ? bridges : []) {
    if (!isInside(lens, from) && !isInside(lens, to)) continue;
    easel.stamp(bridge(yOf(from) === yOf(to), lens.size), between(spotOf(lens, from), spotOf(lens, to)));
  }
}

const VEIL_OPACITY = 3 / 8;

/** Dims what lies outside the scenario's area. */
export function stampVeil(easel: Easel, lens: Lens, area: Area): void {
  const { size } = lens;
  const veil = { ...plainSquare(PALETTE.fog, size), key: `korea veil ${size}` };
  const sheer: Sprite = {
    ...veil,
    paint(pen) {
      pen.globalAlpha = VEIL_OPACITY;
      veil.paint(pen);
    },
  };
  for (const square of squaresIn(lens)) if (!isInside(area, square)) easel.stamp(sheer, spotOf(lens, square));
}
