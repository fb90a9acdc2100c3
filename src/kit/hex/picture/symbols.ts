import { type Colour, PALETTE } from '../../render/palette.js';
import {
  fill,
  fillBox,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceStar,
} from '../../render/shapes.js';
import { drawAt, ORIGIN, type Pen, type Spot } from '../../render/surface.js';

/** A small picture in one colour, painted about its middle. */
export type Glyph = (pen: Pen, colour: Colour) => void;

export function drawFlag(pen: Pen, colour: Colour): void {
  traceLine(pen, [
    [-1.8, 3.2],
    [-1.8, -3.2],
  ]);
  stroke(pen, colour, 0.9);
  tracePolygon(pen, [
    [-1.8, -3.2],
    [2.8, -1.4],
    [-1.8, 0.4],
  ]);
  fill(pen, colour);
}

/** Pins a glyph on a disc to the corner of a counter. */
export function drawPin(
  pen: Pen,
  at: Spot,
  glyph: Glyph,
  disc: Colour = PALETTE.white,
  colour: Colour = PALETTE.ink,
): void {
  traceCircle(pen, at, 3.7);
  fill(pen, disc);
  stroke(pen, PALETTE.ink, 0.5);
  drawAt(pen, at, 0.76, () => glyph(pen, colour));
}

export function drawLeaderStar(pen: Pen, at: Spot, radius: number, colour: Colour = PALETTE.gold): void {
  traceStar(pen, at, radius, radius * 0.46);
  stroke(pen, PALETTE.ink, 1.2);
  fill(pen, colour);
}

function drawCartridge(pen: Pen, colour: Colour): void {
  tracePolygon(pen, [
    [-1.4, 3.3],
    [-1.4, -1.3],
    [0, -3.7],
    [1.4, -1.3],
    [1.4, 3.3],
  ]);
  fill(pen, colour);
}

function drawNoCartridge(pen: Pen, colour: Colour): void {
  fillBox(pen, { x: -3.2, y: -1, width: 6.4, height: 2 }, colour);
}

export type Supply = 'full' | 'low' | 'out';

export function drawSupplyPin(pen: Pen, at: Spot, supply: Supply): void {
  if (supply === 'low') drawPin(pen, at, drawCartridge, PALETTE.white, PALETTE.red);
  if (supply === 'out') drawPin(pen, at, drawNoCartridge, PALETTE.red, PALETTE.white);
}

export function worstSupply(supplies: readonly Supply[]): Supply {
  return (['out', 'low'] as const).find((supply) => supplies.includes(supply)) ?? 'full';
}

export function drawBurst(pen: Pen, radius: number, colour: Colour): void {
  traceStar(pen, ORIGIN, radius, radius * 0.62, 9);
  stroke(pen, PALETTE.white, 1.3);
  fill(pen, colour);
}
