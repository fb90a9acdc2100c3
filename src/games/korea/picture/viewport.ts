import type { Sheet as DrawTarget } from '../../../kit/render/sprites.js';
import type { Box, Spot } from '../../../kit/render/surface.js';
import { PHONE_WIDTH } from '../../../kit/render/surface.js';
import { clamp } from '../../../lib/numbers.js';
import { MAP_HEIGHT, MAP_WIDTH, type Square, squareAt, xOf, yOf } from '../rules/map.js';
import type { Area } from '../rules/theatre.js';

export type { DrawTarget };

export const PAGE = { width: PHONE_WIDTH, height: 356 };
export const HEADER_HEIGHT = 21;
/** Where the map shows, inside the rulers. */
export const WINDOW: Box = { x: 20, y: 32, width: 340, height: 324 };

/** A part of the map, and where in the picture it is drawn. Its area has only the squares that show whole. */
export interface Viewport extends Area {
  readonly box: Box;
  /** The width of a square, in the picture's units. */
  readonly size: number;
}

/** Centres the view as nearly as the edges of the map allow. The box shrinks to a map that does not fill it. */
export function viewportOn(centre: Square, size: number): Viewport {
  const box = {
    ...WINDOW,
    width: Math.min(WINDOW.width, MAP_WIDTH * size),
    height: Math.min(WINDOW.height, MAP_HEIGHT * size),
  };
  const [columns, rows] = [Math.floor(box.width / size), Math.floor(box.height / size)];
  const west = clamp(xOf(centre) - Math.floor(columns / 2), 1, MAP_WIDTH - columns + 1);
  const north = clamp(yOf(centre) - Math.floor(rows / 2), 0, MAP_HEIGHT - rows);
  return { box, size, west, north, east: west + columns - 1, south: north + rows - 1 };
}

/** The north-west corner of square x, y. Fractions reach into the square. */
export function cornerAt({ box, size, west, north }: Viewport, x: number, y: number): Spot {
  return { x: box.x + (x - west) * size, y: box.y + (y - north) * size };
}

export function spotOf(viewport: Viewport, square: Square): Spot {
  return cornerAt(viewport, xOf(square) + 0.5, yOf(square) + 0.5);
}

export function boxOf(viewport: Viewport, { west, north, east, south }: Area): Box {
  const [width, height] = [(east - west + 1) * viewport.size, (south - north + 1) * viewport.size];
  return { ...cornerAt(viewport, west, north), width, height };
}

/** Every square that shows, even in part. */
export function squaresIn({ box, size, west, north }: Viewport): Square[] {
  const squares: Square[] = [];
  for (let y = north; y < Math.min(MAP_HEIGHT, north + box.height / size); y++) {
    for (let x = west; x < Math.min(MAP_WIDTH + 1, west + box.width / size); x++)
      squares.push(squareAt(x, y));
  }
  return squares;
}

/** There must be at least one square. */
export function areaAround(squares: readonly Square[]): Area {
  const [columns, rows] = [squares.map(xOf), squares.map(yOf)];
  return {
    west: Math.min(...columns),
    north: Math.min(...rows),
    east: Math.max(...columns),
    south: Math.max(...rows),
  };
}

export function middleOf({ west, north, east, south }: Area): Square {
  return squareAt(Math.ceil((west + east) / 2), Math.ceil((north + south) / 2));
}

export function covers(outer: Area, inner: Area): boolean {
  return (
    outer.west <= inner.west &&
    outer.north <= inner.north &&
    outer.east >= inner.east &&
    outer.south >= inner.south
  );
}
