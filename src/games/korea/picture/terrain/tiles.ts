import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import {
  boxAround,
  fill,
  fillBox,
  stroke,
  traceCourse,
  traceLine,
  tracePolygon,
} from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Pen } from '../../../../kit/render/surface.js';
import type { Point } from '../../rules/map.js';
import { chosenBy, EDGES, QUARTERS, STEPS } from './tile-indexes.js';

export const GROUND = {
  sea: PALETTE.sea,
  korea: PALETTE.grass,
  abroad: PALETTE.sight,
  highland: PALETTE.amberFaded,
  reach: PALETTE.white,
  landOutOfPlay: PALETTE.greyLight,
  seaOutOfPlay: PALETTE.blueFaded,
} as const;

export const HAIRLINE = 0.5;
/** Room for a line that runs over a tile's edge. */
const BLEED = 4;

export function sprite(key: string, size: number, paint: (pen: Pen) => void): Sprite {
  return { key: `korea ${key} ${size}`, width: size + BLEED, height: size + BLEED, paint };
}

export const scaled = (points: readonly Point[], factor: number): Point[] =>
  points.map(([x, y]) => [x * factor, y * factor]);

/** The part of a corner's tile that belongs to some of its quarters. */
function outlineOf(quarters: number): Point[] {
  const has = (index: number): boolean => ((quarters >> (index % QUARTERS.length)) & 1) === 1;
  return QUARTERS.flatMap((quarter, index) => [
    ...(has(index) ? [quarter] : []),
    ...(has(index) === has(index + 1) ? [] : EDGES.slice(index, index + 1)),
  ]);
}

function patch(colour: Colour, quarters: number, size: number): Sprite {
  return sprite(`patch ${colour} ${quarters}`, size, (pen) => {
    tracePolygon(pen, scaled(outlineOf(quarters), size / 2));
    fill(pen, colour);
  });
}

function shore(quarters: number, size: number): Sprite {
  return sprite(`shore ${quarters}`, size, (pen) => {
    const outline = outlineOf(quarters);
    pen.lineCap = 'round';
    for (const [index, from] of outline.entries()) {
      const to = outline[(index + 1) % outline.length] ?? from;
      if (!EDGES.includes(from) || !EDGES.includes(to)) continue;
      traceLine(pen, scaled([from, to], size / 2));
      stroke(pen, PALETTE.seaFog, Math.min(1, 0.35 + size / 25));
    }
  });
}

/** A line that only passes through is curved, and any other meets in the middle. */
function traceLinks(pen: Pen, links: readonly Point[], size: number): void {
  pen.lineCap = 'round';
  traceCourse(pen, scaled(links, size / 2));
}

const riverWidth = (size: number): number => Math.min(4, 0.7 + size / 6);
const roadWidth = (size: number): number => Math.min(2.5, 0.35 + size / 11);

function line(colour: Colour, width: number, links: readonly Point[], size: number): Sprite {
  return sprite(`line ${colour} ${links.join(' ')}`, size, (pen) => {
    traceLinks(pen, links, size);
    stroke(pen, colour, width);
  });
}

function border(edges: number, size: number): Sprite {
  return sprite(`border ${edges}`, size, (pen) => {
    traceLinks(pen, chosenBy(edges, EDGES), size);
    stroke(pen, PALETTE.sightText, roadWidth(size) * 0.7, [size / 8, size / 3]);
  });
}

const SUNNY_FACE: readonly Point[] = [
  [-0.34, 0.22],
  [0, -0.28],
  [0.34, 0.22],
];
const SHADED_FACE: readonly Point[] = [
  [0, -0.28],
  [0.34, 0.22],
  [0.07, 0.22],
  [-0.03, -0.02],
];
/** Peaks differ a little, or a range would look like wallpaper. */
const PEAK_HEIGHTS = [1, 0.8, 1.1, 0.9, 0.75];

function peak(height: number, size: number): Sprite {
  return sprite(`peak ${height}`, size, (pen) => {
    tracePolygon(pen, scaled(SUNNY_FACE, size * height));
    fill(pen, PALETTE.sightAlt);
    tracePolygon(pen, scaled(SHADED_FACE, size * height));
    fill(pen, PALETTE.amberFaint);
  });
}

export function bridge(isLevel: boolean, size: number): Sprite {
  return sprite(`bridge ${isLevel}`, size, (pen) => {
    if (!isLevel) pen.rotate(Math.PI / 2);
    const [length, width] = [riverWidth(size) + size / 5 + 0.5, roadWidth(size) + size / 8 + 0.4];
    const parapet = Math.min(1.2, size / 12 + 0.1);
    fillBox(pen, boxAround(ORIGIN, length, width + 2 * parapet), PALETTE.ink);
    fillBox(pen, boxAround(ORIGIN, length, width), PALETTE.paper);
  });
}

export function plainSquare(colour: Colour, size: number): Sprite {
  return sprite(`square ${colour}`, size, (pen) => fillBox(pen, boxAround(ORIGIN, size), colour));
}

/** Draws the north and west sides of a square. */
export function gridLines(colour: Colour, size: number): Sprite {
  return sprite(`ruling ${colour}`, size, (pen) => {
    fillBox(pen, { ...boxAround(ORIGIN, size), height: HAIRLINE }, colour);
    fillBox(pen, { ...boxAround(ORIGIN, size), width: HAIRLINE }, colour);
  });
}

/** Each list is indexed by the numbers in `TileIndexes`. */
export type Tiles = Record<
  'abroad' | 'korea' | 'highland' | 'outOfPlay' | 'shores' | 'rivers' | 'borders' | 'roads' | 'peaks',
  readonly Sprite[]
>;

const tilesBySize = new Map<number, Tiles>();

/** A few hundred small sprites draw the whole map at one size, however far it is panned. */
export function tilesOf(size: number): Tiles {
  const each = (parts: readonly Point[], make: (bits: number) => Sprite): Sprite[] =>
    Array.from({ length: 2 ** parts.length }, (_, bits) => make(bits));
  const tiles = tilesBySize.get(size) ?? {
    abroad: each(QUARTERS, (bits) => patch(GROUND.abroad, bits, size)),
    korea: each(QUARTERS, (bits) => patch(GROUND.korea, bits, size)),
    highland: each(QUARTERS, (bits) => patch(GROUND.highland, bits, size)),
    outOfPlay: each(QUARTERS, (bits) => patch(GROUND.landOutOfPlay, bits, size)),
    shores: each(QUARTERS, (bits) => shore(bits, size)),
    rivers: each(EDGES, (bits) => line(PALETTE.river, riverWidth(size), chosenBy(bits, EDGES), size)),
    borders: each(EDGES, (bits) => border(bits, size)),
    roads: each(STEPS, (bits) => line(PALETTE.earth, roadWidth(size), chosenBy(bits, STEPS), size)),
    peaks: PEAK_HEIGHTS.map((height) => peak(height, size)),
  };
  tilesBySize.set(size, tiles);
  return tiles;
}
