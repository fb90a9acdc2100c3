import { type Colour, PALETTE } from '../../../render/palette.js';
import { boxAround, fill, stroke, traceBox, traceCircle } from '../../../render/shapes.js';
import type { Pen, Spot } from '../../../render/surface.js';
import type { Side } from '../rules/board.js';

interface Livery {
  readonly body: Colour;
  /** Symbols and text on the body. */
  readonly symbol: Colour;
  readonly star: Colour;
  /** Lines on light ground, and the tint for dark ground. */
  readonly deep: Colour;
  readonly pale: Colour;
  readonly rim: Colour;
  readonly fog: Colour;
}

export const LIVERY: Record<Side, Livery> = {
  south: {
    body: PALETTE.navy,
    symbol: PALETTE.white,
    star: PALETTE.gold,
    deep: PALETTE.navy,
    pale: PALETTE.blueLight,
    rim: PALETTE.blue,
    fog: PALETTE.blueFog,
  },
  north: {
    body: PALETTE.amber,
    symbol: PALETTE.ink,
    star: PALETTE.ink,
    deep: PALETTE.amberDark,
    pale: PALETTE.amberLight,
    rim: PALETTE.amber,
    fog: PALETTE.amberFog,
  },
};

/** South is round and North is square. The square is narrower, so that the two look the same size. */
export function traceSideShape(pen: Pen, side: Side, at: Spot, radius: number): void {
  if (side === 'south') traceCircle(pen, at, radius);
  else traceBox(pen, boxAround(at, radius * 1.8), radius * 0.22);
}

/** A side's blank badge, edged so that it shows on any ground. */
export function drawBadge(pen: Pen, side: Side, at: Spot, radius: number): void {
  traceSideShape(pen, side, at, radius);
  fill(pen, LIVERY[side].body);
  stroke(pen, LIVERY[side].symbol, radius / 6);
}
