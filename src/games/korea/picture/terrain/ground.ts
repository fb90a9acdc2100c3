import { memoize } from 'es-toolkit/function/memoize';
import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import { between, boxAround } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import type { Box } from '../../../../kit/render/surface.js';
import { clamp } from '../../../../lib/numbers.js';
import {
  isOnMap,
  MAP_HEIGHT,
  MAP_WIDTH,
  type Point,
  type Square,
  squareAt,
  xOf,
  yOf,
} from '../../rules/map.js';
import { type Area, isInside } from '../../rules/theatre.js';
import { koreaMap, koreaMapFile } from '../../scenarios/map-file.js';
import type { MapContent } from '../content.js';
import { dot, stampBox } from '../symbols/strokes.js';
import { cornerAt, type DrawTarget, spotOf, squaresIn, type Viewport } from '../viewport.js';
import { ALL_QUARTERS, bitsOf, cornerNumber, EDGES, QUARTERS, tileIndexes } from './tile-indexes.js';
import { bridge, GROUND, gridLines, HAIRLINE, plainSquare, tilesOf } from './tiles.js';

/** The smallest squares that carry peaks and bridges, and grid lines. */
const SMALLEST = { detail: 5, ruled: 8 };
/** The 38th parallel runs between rows 58 and 59, from coast to coast. */
export const PARALLEL = { y: 59, west: 74, east: 114 };

function stampCorners(
  drawTarget: DrawTarget,
  viewport: Viewport,
  tiles: readonly Sprite[],
  bitsAt: (corner: number, x: number, y: number) => number | undefined,
): void {
  const east = Math.min(MAP_WIDTH + 1, viewport.west + Math.round(viewport.box.width / viewport.size));
  const south = Math.min(MAP_HEIGHT, viewport.north + Math.round(viewport.box.height / viewport.size));
  for (let y = viewport.north; y <= south; y++) {
    for (let x = viewport.west; x <= east; x++) {
      const bits = bitsAt(cornerNumber(x, y), x, y);
      const tile = bits ? tiles[bits] : undefined;
      if (tile) drawTarget.stamp(tile, cornerAt(viewport, x, y));
    }
  }
}

/** Each square's grid lines are a shade of its own ground, since one see-through line would change hue as it went. */
function stampGrid(
  drawTarget: DrawTarget,
  viewport: Viewport,
  squares: readonly Square[],
  reached: ReadonlySet<Square>,
): void {
  const [{ countries }, map] = [koreaMapFile(), koreaMap()];
  const shadeOf = (square: Square): Colour => {
    if (reached.has(square)) return PALETTE.greyLight;
    if (map.terrain(square) === 'ocean') return PALETTE.blueLight;
    const isGrass = countries[yOf(square)]?.[xOf(square) - 1] === 'K' && map.terrain(square) !== 'mountain';
    return isGrass ? PALETTE.paper : PALETTE.paperShade;
  };
  const linesIn = memoize((shade: Colour) => gridLines(shade, viewport.size));
  for (const square of squares) drawTarget.stamp(linesIn(shadeOf(square)), spotOf(viewport, square));
}

function stampParallel(drawTarget: DrawTarget, viewport: Viewport): void {
  if (PARALLEL.y <= viewport.north || PARALLEL.y > viewport.south) return;
  const step = viewport.size < SMALLEST.detail ? 2 : 1;
  const [width, height] = [(viewport.size * step) / 2, viewport.size < SMALLEST.ruled ? HAIRLINE : 1];
  for (
    let x = Math.max(viewport.west, PARALLEL.west);
    x <= Math.min(viewport.east, PARALLEL.east);
    x += step
  ) {
    stampBox(drawTarget, { ...cornerAt(viewport, x, PARALLEL.y), width, height }, PALETTE.redDark);
  }
}

/** Draws a line round the squares for which `isIn` holds. */
function stampBoundary(
  drawTarget: DrawTarget,
  viewport: Viewport,
  squares: readonly Square[],
  isIn: (square: Square) => boolean,
  colour: Colour,
): void {
  const [{ size }, weight] = [viewport, viewport.size < SMALLEST.ruled ? HAIRLINE : 1];
  for (const square of squares) {
    const [x, y] = [xOf(square), yOf(square)];
    for (const [east, south] of EDGES) {
      if (!isOnMap(x + east, y + south) || isIn(squareAt(x + east, y + south))) continue;
      const corner = cornerAt(viewport, x + Math.max(0, east), y + Math.max(0, south));
      const [width, height] = east === 0 ? [size + weight, weight] : [weight, size + weight];
      stampBox(drawTarget, { ...corner, width, height }, colour);
    }
  }
}

/** Draws land and sea, which are grey outside the scenario's area. */
function stampSurface(
  drawTarget: DrawTarget,
  viewport: Viewport,
  outside: readonly Square[],
  area: Area | undefined,
): void {
  const [{ land, korea, highland }, tiles] = [tileIndexes(), tilesOf(viewport.size)];
  const dullSea = plainSquare(GROUND.seaOutOfPlay, viewport.size);
  for (const square of outside) drawTarget.stamp(dullSea, spotOf(viewport, square));
  stampCorners(drawTarget, viewport, tiles.abroad, (corner) =>
    korea[corner] === land[corner] ? 0 : land[corner],
  );
  stampCorners(drawTarget, viewport, tiles.korea, (corner) => korea[corner]);
  stampCorners(drawTarget, viewport, tiles.highland, (corner) => highland[corner]);
  if (!area) return;
  stampCorners(drawTarget, viewport, tiles.outOfPlay, (corner, x, y) => {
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

function stampPeaks(drawTarget: DrawTarget, viewport: Viewport, squares: readonly Square[]): void {
  const [map, { peaks }] = [koreaMap(), tilesOf(viewport.size)];
  for (const square of squares) {
    const peak = peaks[(xOf(square) ** 2 + 3 * yOf(square)) % peaks.length];
    if (peak && map.terrain(square) === 'mountain') drawTarget.stamp(peak, spotOf(viewport, square));
  }
}

function stampRiversAndRoads(drawTarget: DrawTarget, viewport: Viewport, squares: readonly Square[]): void {
  const [{ land, rivers, roads, bridges }, tiles] = [tileIndexes(), tilesOf(viewport.size)];
  stampCorners(drawTarget, viewport, tiles.rivers, (corner) => (land[corner] ? rivers[corner] : 0));
  for (const square of squares) {
    const road = roads[square] ? tiles.roads[roads[square]] : undefined;
    if (road) drawTarget.stamp(road, spotOf(viewport, square));
  }
  for (const [from, to] of viewport.size >= SMALLEST.detail ? bridges : []) {
    if (!isInside(viewport, from) && !isInside(viewport, to)) continue;
    drawTarget.stamp(
      bridge(yOf(from) === yOf(to), viewport.size),
      between(spotOf(viewport, from), spotOf(viewport, to)),
    );
  }
}

/** Draws the map without its cities, over a backdrop of sea. The squares in reach are highlighted. */
export function stampGround(
  drawTarget: DrawTarget,
  viewport: Viewport,
  { reach = [], units, area }: MapContent,
): void {
  const [{ land, rivers, borders }, tiles, squares] = [
    tileIndexes(),
    tilesOf(viewport.size),
    squaresIn(viewport),
  ];
  const isInPlay = (square: Square): boolean => isInside(area ?? null, square);
  const [reached, occupied] = [new Set(reach), new Set(units.map(({ square }) => square))];
  const [lit, inPlay] = [squares.filter((square) => reached.has(square)), squares.filter(isInPlay)];
  const isRuled = viewport.size >= SMALLEST.ruled;
  const [light, pip] = [plainSquare(GROUND.reach, viewport.size), dot(PALETTE.green, 1 + viewport.size / 8)];

  stampSurface(
    drawTarget,
    viewport,
    squares.filter((square) => !isInPlay(square)),
    area,
  );
  for (const square of lit) drawTarget.stamp(light, spotOf(viewport, square));
  if (isRuled) stampGrid(drawTarget, viewport, inPlay, reached);
  if (viewport.size >= SMALLEST.detail) stampPeaks(drawTarget, viewport, squares);
  stampCorners(drawTarget, viewport, tiles.borders, (corner) => (rivers[corner] ? 0 : borders[corner]));
  stampCorners(drawTarget, viewport, tiles.shores, (corner) =>
    land[corner] === ALL_QUARTERS ? 0 : land[corner],
  );
  stampParallel(drawTarget, viewport);
  if (area) stampBoundary(drawTarget, viewport, inPlay, isInPlay, PALETTE.frame);
  stampBoundary(
    drawTarget,
    viewport,
    lit,
    (square) => reached.has(square) || occupied.has(square),
    PALETTE.green,
  );
  stampRiversAndRoads(drawTarget, viewport, squares);
  // In high contrast open land is nearly white too, so the squares in reach also get a dot.
  for (const square of isRuled ? lit : []) drawTarget.stamp(pip, spotOf(viewport, square));
}

/** The boxes of the bridges, if they are large enough that a label should keep off them. */
export function bridgeBoxes(viewport: Viewport): Box[] {
  if (viewport.size < SMALLEST.ruled) return [];
  return tileIndexes().bridges.map(([from, to]) =>
    boxAround(between(spotOf(viewport, from), spotOf(viewport, to)), viewport.size / 2),
  );
}
