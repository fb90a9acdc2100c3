import { clamp, least } from '../../../lib/numbers.js';
import type { Picture, PictureMap } from '../../render/picture.js';
import { type Size, type Spot, shifted } from '../../render/surface.js';
import type { Look } from '../../ui/panel.js';
import { placesAround } from '../../ui/taps.js';
import { type GridSize, gridOf } from '../grid.js';
import { type Cell, cellOf, type Hex, stepsApart } from '../hex.js';
import { CLOSE_HEX, type HexShape, isOverview, MAP, placeOn, USUAL_HEX, type Viewport } from './layout.js';

/** A large board is crowded, and any smaller hex would put too many counters in the picture to take in. */
const ROOMY_SHAPE: HexShape = { width: 32, pitch: 29 };
const CLOSE_SHAPE: HexShape = { width: CLOSE_HEX, pitch: 48 };
/** Sizes are few, since each needs its own sprites. */
const SHAPES: readonly HexShape[] = [
  { width: USUAL_HEX, pitch: 21.5 },
  ROOMY_SHAPE,
  { width: 40, pitch: 36 },
  CLOSE_SHAPE,
];
/** A size that is less than this many times the whole board's is not worth a step. */
const LEAST_STEP = 1.15;
const EDGE_MARGIN = 2;
const WIDEST_WHOLE_HEX = 40;
/** An overview's hexes are at most this many times as wide as its rows are deep. */
const WIDEST_OVERVIEW = 1.25;
/** The ground shown round whatever is framed, in hexes from the outermost centres. */
const FRAME_MARGIN = 0.9;
/** Troops this near to their enemy are part of the action. */
const ACTION_RANGE = 3;
const WINDOW_MIDDLE: Spot = { x: MAP.width / 2, y: MAP.height / 2 };

/** The width is whole units and the pitch is half units, so that every hex is drawn alike. */
function wholeShape({ columns, rows }: GridSize): HexShape {
  const width = Math.min(WIDEST_WHOLE_HEX, Math.floor((MAP.width - EDGE_MARGIN) / (columns + 1 / 2)));
  const pitch = Math.floor(2 * Math.min(width, (MAP.height - EDGE_MARGIN) / (rows + 1 / 3))) / 2;
  // Counters can use spare width, but an overview would only be stretched by it.
  return {
    width: isOverview({ width, pitch }) ? Math.min(width, Math.floor(pitch * WIDEST_OVERVIEW)) : width,
    pitch,
  };
}

/** From the whole board to the close view. */
function listShapes(size: GridSize): HexShape[] {
  const whole = wholeShape(size);
  const narrowest = isOverview(whole) ? ROOMY_SHAPE.width : whole.width + 1;
  return [
    whole,
    ...SHAPES.filter(({ width, pitch }) => width >= narrowest && pitch >= whole.pitch * LEAST_STEP),
  ];
}

function extentOf({ columns, rows }: GridSize, { width, pitch }: HexShape): Size {
  return { width: width * (columns + 1 / 2), height: pitch * (rows + 1 / 3) };
}

/** Puts a spot of the board as near to the middle of the window as the board's edges allow. */
function centreOn(size: GridSize, shape: HexShape, { x, y }: Spot): Viewport {
  const extent = extentOf(size, shape);
  const offset = (middle: number, window: number, length: number): number =>
    Math.round(length <= window ? (length - window) / 2 : clamp(middle - window / 2, 0, length - window));
  return {
    width: shape.width,
    pitch: shape.pitch,
    left: offset(x, MAP.width, extent.width),
    top: offset(y, MAP.height, extent.height),
  };
}

export function wholeViewport(size: GridSize): Viewport {
  return centreOn(size, wholeShape(size), WINDOW_MIDDLE);
}

export function isWhole(size: GridSize, { width }: Viewport): boolean {
  return width === wholeShape(size).width;
}

function isWithin(hex: Hex, range: number): (other: Cell) => boolean {
  const { row, across } = cellOf(hex);
  return (other) => stepsApart(other.row - row, other.across - across) <= range;
}

/** The hexes of either list that are near one of the other. */
export function findAction(one: readonly Hex[], other: readonly Hex[], range = ACTION_RANGE): Hex[] {
  const near = (hexes: readonly Hex[], others: readonly Hex[]): Hex[] => {
    const places = others.map(cellOf);
    return hexes.filter((hex) => places.some(isWithin(hex, range)));
  };
  return [...near(one, other), ...near(other, one)];
}

function findBusiest(hexes: readonly Hex[]): Hex {
  const places = hexes.map(cellOf);
  return least([...new Set(hexes)], (hex) => -places.filter(isWithin(hex, 2)).length) ?? 'A1';
}

/** Gives null if the hexes do not all fit at this size. */
function frameAt(size: GridSize, shape: HexShape, hexes: readonly Hex[]): Viewport | null {
  const places = hexes.map((hex) => placeOn(shape, hex));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const fits =
    east - west + 2 * FRAME_MARGIN * shape.width <= MAP.width &&
    south - north + 2 * FRAME_MARGIN * shape.pitch <= MAP.height;
  return fits ? centreOn(size, shape, { x: (west + east) / 2, y: (north + south) / 2 }) : null;
}

/** What a picture is of. */
export interface Subject {
  /** With none, the subject is the whole board. */
  readonly hexes: readonly Hex[];
  /** These are shown too, the earlier first, as far as they fit at the size that suits `hexes`. */
  readonly extras?: readonly Hex[];
  /** The close view may be used, if `hexes` fit in it. */
  readonly isCrowded?: boolean;
  /** This stays in view if not everything can. The default is where the hexes are thickest. */
  readonly centre?: Hex | null;
}

/**
 * Shows the subject as large as it fits, and never too small to read. `isZoomed` overrides that with the close view
 * or the whole board. On a large board, a subject with no centre that does not fit gets the overview, and zooming it
 * shows as many counters as can be read.
 */
export function frameSubject(
  size: GridSize,
  { hexes, extras = [], isCrowded, centre }: Subject,
  isZoomed?: boolean | null,
): Viewport {
  const around = (shape: HexShape): Viewport =>
    centreOn(size, shape, placeOn(shape, centre ?? findBusiest(hexes)));
  const isLarge = isOverview(wholeShape(size));
  if (isZoomed) return around(isLarge && !centre ? ROOMY_SHAPE : CLOSE_SHAPE);
  if (isZoomed === false) return wholeViewport(size);
  const readable = listShapes(size)
    .slice(Number(isLarge))
    .filter(({ width }) => width >= USUAL_HEX && (isCrowded || width < CLOSE_HEX));
  const shape = readable.findLast((each) => hexes.length > 0 && frameAt(size, each, hexes));
  if (!shape) return isLarge && !centre ? wholeViewport(size) : around(readable[0] ?? CLOSE_SHAPE);
  const shown = [...hexes];
  for (const hex of extras) if (frameAt(size, shape, [...shown, hex])) shown.push(hex);
  return frameAt(size, shape, shown) ?? around(shape);
}

function middleOf({ left, top }: Pick<Viewport, 'left' | 'top'>): Spot {
  return { x: left + WINDOW_MIDDLE.x, y: top + WINDOW_MIDDLE.y };
}

function formatCamera({ width, left, top }: Viewport): string {
  return `${width}_${left}_${top}`;
}

function parseCamera(size: GridSize, camera: string): Viewport | null {
  const [, width, left, top] = /^(\d\d)_(-?\d{1,4})_(-?\d{1,4})$/.exec(camera) ?? [];
  const shape = listShapes(size).find((each) => each.width === Number(width));
  return shape ? centreOn(size, shape, middleOf({ left: Number(left), top: Number(top) })) : null;
}

/** Centres a spot of the board as it is now drawn, with hexes of that shape. */
function zoomTo(size: GridSize, viewport: Viewport, shape: HexShape, { x, y }: Spot): Viewport {
  return centreOn(size, shape, {
    x: (x * shape.width) / viewport.width,
    y: (y * shape.pitch) / viewport.pitch,
  });
}

export function mapOfBoard(
  size: GridSize,
  viewport: Viewport,
  draw: (viewport: Viewport) => Picture,
): PictureMap {
  const [right, down] = [MAP.x - viewport.left, MAP.y - viewport.top];
  const cell = { width: viewport.width, height: viewport.pitch };
  return {
    box: MAP,
    ...placesAround(gridOf(size).hexes, (hex) => shifted(placeOn(viewport, hex), right, down), cell),
    camera: {
      name: formatCamera(viewport),
      aim(spot, steps) {
        const shapes = listShapes(size);
        const index = shapes.findIndex(({ width }) => width === viewport.width) + steps;
        const shape = shapes[clamp(index, 0, shapes.length - 1)] ?? viewport;
        return formatCamera(zoomTo(size, viewport, shape, shifted(spot, -right, -down)));
      },
      draw(camera) {
        const other = parseCamera(size, camera);
        return other && draw(other);
      },
    },
  };
}

/** Pans and zooms any hex board. `usual` is what shows until the camera is moved. Zooming in from an overview aims at `close`. */
export function lookAtBoard(
  size: GridSize,
  camera: string,
  usual: Viewport,
  draw: (viewport: Viewport) => Picture,
  close?: Viewport,
): Look {
  const viewport = parseCamera(size, camera) ?? usual;
  const [shapes, { x, y }] = [listShapes(size), middleOf(viewport)];
  const pan = (east: number, south: number): string | null => {
    const moved = centreOn(size, viewport, { x: x + east * WINDOW_MIDDLE.x, y: y + south * WINDOW_MIDDLE.y });
    return formatCamera(moved) === formatCamera(viewport) ? null : formatCamera(moved);
  };
  const zoom = (steps: number): string | null => {
    const shape = shapes[shapes.findIndex(({ width }) => width === viewport.width) + steps];
    const from = close && isOverview(viewport) ? close : viewport;
    return shape ? formatCamera(zoomTo(size, from, shape, middleOf(from))) : null;
  };
  return {
    picture: draw(viewport),
    moves: {
      left: pan(-1, 0),
      up: pan(0, -1),
      down: pan(0, 1),
      right: pan(1, 0),
      in: zoom(1),
      out: zoom(-1),
    },
  };
}
