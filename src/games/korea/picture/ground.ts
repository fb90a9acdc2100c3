import { type Colour, PALETTE } from '../../../render/palette.js';
import { between, boxAround } from '../../../render/shapes.js';
import type { Sprite } from '../../../render/sprites.js';
import type { Box } from '../../../render/surface.js';
import { clamp } from '../../numbers.js';
import { koreaChart, koreaMap } from '../atlas.js';
import { isOnMap, MAP_HEIGHT, MAP_WIDTH, type Point, type Square, squareAt, xOf, yOf } from '../rules/map.js';
import { type Area, isInside } from '../rules/theatre.js';
import { cornerAt, type Easel, type Lens, spotOf, squaresIn } from './lens.js';
import type { Sheet } from './sheet.js';
import { dot, stampBox } from './strokes.js';
import { ALL_QUARTERS, bitsOf, cornerNumber, EDGES, QUARTERS, survey } from './survey.js';
import { bridge, GROUND, HAIRLINE, plainSquare, ruling, tilesOf } from './tiles.js';

/** The smallest squares that carry peaks and bridges, and that are each ruled off. */
const SMALLEST = { detail: 5, ruled: 8 };
/** Between rows 58 and 59, from coast to coast. */
export const PARALLEL = { y: 59, west: 74, east: 114 };

function stampCorners(
  easel: Easel,
  lens: Lens,
  tiles: readonly Sprite[],
  bitsAt: (corner: number, x: number, y: number) => number | undefined,
): void {
  const east = Math.min(MAP_WIDTH + 1, lens.west + Math.round(lens.box.width / lens.size));
  const south = Math.min(MAP_HEIGHT, lens.north + Math.round(lens.box.height / lens.size));
  for (let y = lens.north; y <= south; y++) {
    for (let x = lens.west; x <= east; x++) {
      const bits = bitsAt(cornerNumber(x, y), x, y);
      const tile = bits ? tiles[bits] : undefined;
      if (tile) easel.stamp(tile, cornerAt(lens, x, y));
    }
  }
}

/** Each square is ruled off in a shade of its own ground: one see-through line would change hue as it went. */
function stampGrid(easel: Easel, lens: Lens, squares: readonly Square[], reached: ReadonlySet<Square>): void {
  const [{ countries }, map] = [koreaChart(), koreaMap()];
  const shadeOf = (square: Square): Colour => {
    if (reached.has(square)) return PALETTE.greyLight;
    if (map.terrain(square) === 'ocean') return PALETTE.blueLight;
    const isGrass = countries[yOf(square)]?.[xOf(square) - 1] === 'K' && map.terrain(square) !== 'mountain';
    return isGrass ? PALETTE.paper : PALETTE.paperShade;
  };
  for (const square of squares) easel.stamp(ruling(shadeOf(square), lens.size), spotOf(lens, square));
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
  colour: Colour,
): void {
  const [{ size }, weight] = [lens, lens.size < SMALLEST.ruled ? HAIRLINE : 1];
  for (const square of squares) {
    const [x, y] = [xOf(square), yOf(square)];
    for (const [east, south] of EDGES) {
      if (!isOnMap(x + east, y + south) || isIn(squareAt(x + east, y + south))) continue;
      const corner = cornerAt(lens, x + Math.max(0, east), y + Math.max(0, south));
      const [width, height] = east === 0 ? [size + weight, weight] : [weight, size + weight];
      stampBox(easel, { ...corner, width, height }, colour);
    }
  }
}

/** Land and sea, which are grey outside the scenario's area. */
function stampSurface(easel: Easel, lens: Lens, outside: readonly Square[], area: Area | undefined): void {
  const [{ land, korea, highland }, tiles] = [survey(), tilesOf(lens.size)];
  const dullSea = plainSquare(GROUND.seaOutOfPlay, lens.size);
  for (const square of outside) easel.stamp(dullSea, spotOf(lens, square));
  stampCorners(easel, lens, tiles.abroad, (corner) => (korea[corner] === land[corner] ? 0 : land[corner]));
  stampCorners(easel, lens, tiles.korea, (corner) => korea[corner]);
  stampCorners(easel, lens, tiles.highland, (corner) => highland[corner]);
  if (!area) return;
  stampCorners(easel, lens, tiles.outOfPlay, (corner, x, y) => {
    if (!land[corner]) return 0;
    const isOut = ([east, south]: Point): boolean =>
      !isInside(
        area,
        squareAt(
          clamp(x + Math.min(0, east), 1, MAP_WIDTH),
          clamp(y + Math.min(0, south), 0, MAP_HEIGHT - 1),
        ),
      );
    return land[corner] & bitsOf(QUARTERS.map(isOut));
  });
}

function stampPeaks(easel: Easel, lens: Lens, squares: readonly Square[]): void {
  const [map, { peaks }] = [koreaMap(), tilesOf(lens.size)];
  for (const square of squares) {
    const peak = peaks[(xOf(square) ** 2 + 3 * yOf(square)) % peaks.length];
    if (peak && map.terrain(square) === 'mountain') easel.stamp(peak, spotOf(lens, square));
  }
}

function stampWays(easel: Easel, lens: Lens, squares: readonly Square[]): void {
  const [{ land, rivers, roads, bridges }, tiles] = [survey(), tilesOf(lens.size)];
  stampCorners(easel, lens, tiles.rivers, (corner) => (land[corner] ? rivers[corner] : 0));
  for (const square of squares) {
    const road = roads[square] ? tiles.roads[roads[square]] : undefined;
    if (road) easel.stamp(road, spotOf(lens, square));
  }
  for (const [from, to] of lens.size >= SMALLEST.detail ? bridges : []) {
    if (!isInside(lens, from) && !isInside(lens, to)) continue;
    easel.stamp(bridge(yOf(from) === yOf(to), lens.size), between(spotOf(lens, from), spotOf(lens, to)));
  }
}

/** The map without its cities, over a backdrop of sea. The squares in reach are lit. */
export function stampGround(easel: Easel, lens: Lens, { reach = [], units, area }: Sheet): void {
  const [{ land, rivers, borders }, tiles, squares] = [survey(), tilesOf(lens.size), squaresIn(lens)];
  const isInPlay = (square: Square): boolean => isInside(area ?? null, square);
  const [reached, occupied] = [new Set(reach), new Set(units.map(({ square }) => square))];
  const [lit, inPlay] = [squares.filter((square) => reached.has(square)), squares.filter(isInPlay)];
  const isRuled = lens.size >= SMALLEST.ruled;
  const [light, pip] = [plainSquare(GROUND.reach, lens.size), dot(PALETTE.green, 1 + lens.size / 8)];

  stampSurface(
    easel,
    lens,
    squares.filter((square) => !isInPlay(square)),
    area,
  );
  for (const square of lit) easel.stamp(light, spotOf(lens, square));
  if (isRuled) stampGrid(easel, lens, inPlay, reached);
  if (lens.size >= SMALLEST.detail) stampPeaks(easel, lens, squares);
  stampCorners(easel, lens, tiles.borders, (corner) => (rivers[corner] ? 0 : borders[corner]));
  stampCorners(easel, lens, tiles.shores, (corner) => (land[corner] === ALL_QUARTERS ? 0 : land[corner]));
  stampParallel(easel, lens);
  if (area) stampFence(easel, lens, inPlay, isInPlay, PALETTE.frame);
  stampFence(easel, lens, lit, (square) => reached.has(square) || occupied.has(square), PALETTE.green);
  stampWays(easel, lens, squares);
  // In high contrast open land is nearly white too.
  for (const square of isRuled ? lit : []) easel.stamp(pip, spotOf(lens, square));
}

/** Where bridges are large enough that a label should keep off them. */
export function bridgeBoxes(lens: Lens): Box[] {
  if (lens.size < SMALLEST.ruled) return [];
  return survey().bridges.map(([from, to]) =>
    boxAround(between(spotOf(lens, from), spotOf(lens, to)), lens.size / 2),
  );
}
