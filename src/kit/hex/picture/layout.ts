import { clamp } from '../../../lib/numbers.js';
import { tracePolygon } from '../../render/shapes.js';
import type { Sprite } from '../../render/sprites.js';
import type { Box, Pen, Spot } from '../../render/surface.js';
import { PHONE_WIDTH } from '../../render/surface.js';
import {
  CORNERS,
  type Corner,
  HALF_RADII_TO_A_ROW,
  HEXSIDES,
  type Hexside,
  TO_CORNER,
  turned,
  type Vector,
} from '../directions.js';
import { type GridSize, gridOf } from '../grid.js';
import { cellOf, type Hex } from '../hex.js';

export const WIDTH = PHONE_WIDTH;
export const HEADER: Box = { x: 0, y: 0, width: WIDTH, height: 28 };
/** The strip that holds the column letters. */
export const RULER: Box = { x: 0, y: HEADER.height, width: WIDTH, height: 11 };
const MAP_TOP = RULER.y + RULER.height;
const TALLEST_MAP = 340;
const MAP_MARGIN = 2;
const CARDS_HEIGHT = 90;
const CAPTION_HEIGHT = 15;
/** Counters are drawn to fit a hex this wide, and scaled up for wider ones. */
const NARROWEST_HEX = 23;
const WIDEST_HEX = 32;
/** Hexes are drawn taller than true, since a phone has height to spare and no width. */
const STRETCH = 1.04;

export interface HexShape {
  readonly width: number;
  /** The distance from one row to the next. */
  readonly pitch: number;
}

const CLOSE_SHAPE: HexShape = { width: 52, pitch: 51 };

/** Where hexes are drawn. */
export interface Layout extends HexShape {
  /** How much to enlarge a counter. */
  readonly zoom: number;
  readonly isClose: boolean;
  readonly window: Box;
  /** The hexes that show, in whole or in part. */
  readonly hexes: readonly Hex[];
  centreOf(hex: Hex): Spot;
}

/** The parts of a picture, which are the same for the whole board and for a close view. */
export interface Frame {
  readonly map: Box;
  readonly cards: Box;
  readonly caption: Box;
  readonly height: number;
}

/** The width is whole pixels and the pitch is half pixels, so that every hex is drawn alike. */
function wholeShape({ columns, rows }: GridSize): HexShape {
  const width = Math.min(WIDEST_HEX, Math.floor((WIDTH - MAP_MARGIN) / (columns + 1 / 2)));
  return { width, pitch: Math.floor(2 * Math.min(width * STRETCH, TALLEST_MAP / (rows + 1 / 3))) / 2 };
}

export function frameOf(size: GridSize): Frame {
  const height = Math.ceil(wholeShape(size).pitch * (size.rows + 1 / 3)) + MAP_MARGIN;
  const cards = { x: 0, y: MAP_TOP + height, width: WIDTH, height: CARDS_HEIGHT };
  const caption = { x: 0, y: cards.y + cards.height, width: WIDTH, height: CAPTION_HEIGHT };
  return {
    map: { x: 0, y: MAP_TOP, width: WIDTH, height },
    cards,
    caption,
    height: caption.y + caption.height,
  };
}

/** Where a board of some length starts in a window, so that `focus` is as near the middle as the edges allow. */
function findOffset(window: number, length: number, focus: number): number {
  if (length <= window) return Math.round(window - length) / 2;
  return Math.round(clamp(window / 2 - focus, window - length, 0));
}

function placeOn({ width, pitch }: HexShape, hex: Hex): Spot {
  const { across, row } = cellOf(hex);
  return { x: ((across + 1) * width) / 2, y: Math.round((pitch * 2) / 3) + row * pitch };
}

/** Lays a board out in any box. */
export function layoutIn(window: Box, size: GridSize, shape: HexShape, focus: Hex = 'A1'): Layout {
  const { width, pitch } = shape;
  const middle = placeOn(shape, focus);
  const left = window.x + findOffset(window.width, width * (size.columns + 1 / 2), middle.x);
  const top = window.y + findOffset(window.height, pitch * (size.rows + 1 / 3), middle.y);
  const centreOf = (hex: Hex): Spot => {
    const { x, y } = placeOn(shape, hex);
    return { x: left + x, y: top + y };
  };
  const shows = (hex: Hex): boolean => {
    const { x, y } = centreOf(hex);
    const [across, down] = [x - window.x - window.width / 2, y - window.y - window.height / 2];
    return Math.abs(across) < (window.width + width) / 2 && Math.abs(down) < window.height / 2 + pitch;
  };
  const zoom = Math.round((100 * Math.min(width, pitch)) / NARROWEST_HEX) / 100;
  return {
    width,
    pitch,
    zoom,
    isClose: shape === CLOSE_SHAPE,
    window,
    hexes: gridOf(size).hexes.filter(shows),
    centreOf,
  };
}

export function layoutOf(size: GridSize, closeOn: Hex | null = null): Layout {
  const { map } = frameOf(size);
  return closeOn ? layoutIn(map, size, CLOSE_SHAPE, closeOn) : layoutIn(map, size, wholeShape(size));
}

export type Point = readonly [x: number, y: number];

export function pointAlong({ width, pitch }: HexShape, { east, south }: Vector, share = 1): Point {
  return [(share * east * width) / 2, (share * south * pitch) / HALF_RADII_TO_A_ROW];
}

/** A corner, measured from the middle of its hex. A `share` under 1 gives a point inside the hex. */
export function cornerPoint(shape: HexShape, corner: Corner, share = 1): Point {
  return pointAlong(shape, TO_CORNER[corner], share);
}

/** The two ends of a side, clockwise. */
export function sidePoints(shape: HexShape, side: Hexside, share = 1): [Point, Point] {
  const first = turned('N', HEXSIDES.indexOf(side));
  return [cornerPoint(shape, first, share), cornerPoint(shape, turned(first, 1), share)];
}

export function traceOutline(pen: Pen, shape: HexShape, share = 1): void {
  tracePolygon(
    pen,
    CORNERS.map((corner) => cornerPoint(shape, corner, share)),
  );
}

const OVERHANG = 10;

/** Art that covers one hex, painted about its middle. */
export function hexSprite({ width, pitch }: HexShape, key: string, paint: (pen: Pen) => void): Sprite {
  return {
    key: `hexes ${width} ${pitch} ${key}`,
    width: width + OVERHANG,
    height: (pitch * 4) / 3 + OVERHANG,
    paint,
  };
}
