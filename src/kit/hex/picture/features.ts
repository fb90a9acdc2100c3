import { PALETTE } from '../../render/palette.js';
import { fill, stroke, traceCircle, traceLine, tracePolygon } from '../../render/shapes.js';
import { drawAt, type Pen } from '../../render/surface.js';
import type { Terrain } from '../field.js';
import type { Point } from './layout.js';
import type { TerrainColours } from './terrain-colours.js';

// The symbols are drawn for the narrowest hex, in the space below its name.

type TerrainSymbol = (pen: Pen, colours: TerrainColours) => void;

function repeated(places: readonly Point[], symbol: TerrainSymbol): TerrainSymbol {
  return (pen, colours) => {
    for (const [x, y] of places) drawAt(pen, { x, y }, 1, () => symbol(pen, colours));
  };
}

function drawTree(pen: Pen, { detail }: TerrainColours): void {
  for (const [x, y] of [
    [-1.2, 0.3],
    [1.2, 0.3],
    [0, -1.1],
  ] as const) {
    traceCircle(pen, { x, y }, 1.6);
    fill(pen, detail);
  }
  traceLine(pen, [
    [0, 0],
    [0, 3.3],
  ]);
  stroke(pen, detail, 0.8);
}

function drawThicket(pen: Pen, { detail }: TerrainColours): void {
  traceLine(pen, [
    [-2.4, -0.8],
    [-1, 1.6],
    [0, -2],
    [1, 1.6],
    [2.4, -0.8],
  ]);
  stroke(pen, detail, 0.8);
}

function drawHouse(pen: Pen, { detail }: TerrainColours): void {
  tracePolygon(pen, [
    [-2.2, 2.4],
    [-2.2, -0.4],
    [-3.1, -0.4],
    [0, -3.2],
    [3.1, -0.4],
    [2.2, -0.4],
    [2.2, 2.4],
  ]);
  fill(pen, detail);
}

function drawWave(pen: Pen, { detail }: TerrainColours): void {
  traceLine(pen, [
    [-3, 0.5],
    [-1.5, -0.5],
    [0, 0.5],
    [1.5, -0.5],
    [3, 0.5],
  ]);
  stroke(pen, detail, 0.7);
}

function drawCross(pen: Pen, { detail }: TerrainColours): void {
  traceLine(pen, [
    [-2, -2],
    [2, 2],
    [0, 0],
    [2, -2],
    [-2, 2],
  ]);
  stroke(pen, detail, 1.1);
}

function drawHill(pen: Pen, { detail }: TerrainColours): void {
  traceLine(pen, [
    [-6.5, 7],
    [-2.5, 1.5],
    [1.5, 7],
    [-0.2, 4.7],
    [2.5, 2.6],
    [6.5, 7],
  ]);
  stroke(pen, detail, 1);
}

const SYMBOL_PLACES: readonly Point[] = [
  [-6, 3.5],
  [0, 8],
  [6, 3.5],
];
const TREES = repeated(SYMBOL_PLACES, drawTree);

export const TERRAIN_SYMBOLS: Partial<Record<Terrain, TerrainSymbol>> = {
  forest: TREES,
  woods: TREES,
  rough: repeated(SYMBOL_PLACES, drawThicket),
  buildings: repeated(SYMBOL_PLACES, drawHouse),
  water: repeated(SYMBOL_PLACES, drawWave),
  blocked: repeated(SYMBOL_PLACES, drawCross),
  hill: drawHill,
};

/** A row of logs along a line, which shows even beside a counter. */
export function drawBreastworks(pen: Pen, line: readonly Point[], zoom: number): void {
  traceLine(pen, line);
  stroke(pen, PALETTE.amberDark, 3.6 * zoom);
  stroke(pen, PALETTE.amberLight, 1.7 * zoom, [1.7 * zoom, 1.1 * zoom]);
}

/** Draws a slope as teeth that point from a side toward the middle of the lower hex. */
export function drawSlope(pen: Pen, [[fromX, fromY], [toX, toY]]: [Point, Point], zoom: number): void {
  const [teeth, downhill] = [4, 0.72];
  const along = (tooth: number, share = 1): Point => [
    share * (fromX + ((toX - fromX) * tooth) / teeth),
    share * (fromY + ((toY - fromY) * tooth) / teeth),
  ];
  for (let tooth = 0; tooth < teeth; tooth++) {
    tracePolygon(pen, [along(tooth + 0.15), along(tooth + 0.5, downhill), along(tooth + 0.85)]);
    fill(pen, PALETTE.amberDark);
  }
  traceLine(pen, [along(0, 0.97), along(teeth, 0.97)]);
  stroke(pen, PALETTE.amberDark, 1.3 * zoom);
}
