import { DARK_SIDE, LIGHT_SIDE, type SideColours } from '../../../render/livery.js';
import { type Colour, PALETTE } from '../../../render/palette.js';
import { boxAround, fill, stroke, traceBox, traceCircle } from '../../../render/shapes.js';
import type { Sprite } from '../../../render/sprites.js';
import { ORIGIN, type Pen, type Spot } from '../../../render/surface.js';
import { drawText } from '../../../render/text.js';
import { SIDE_NAMES, type Side } from '../rules/board.js';

interface Livery extends SideColours {
  readonly star: Colour;
  /** Two steps from `pale` towards the fog. */
  readonly faded: Colour;
  readonly faint: Colour;
  /** The edge of an objective. */
  readonly rim: Colour;
  /** An objective in the fog. */
  readonly fog: Colour;
}

export const LIVERY: Record<Side, Livery> = {
  south: {
    ...DARK_SIDE,
    star: PALETTE.gold,
    faded: PALETTE.blueFaded,
    faint: PALETTE.blueFaint,
    rim: PALETTE.blue,
    fog: PALETTE.blueFog,
  },
  north: {
    ...LIGHT_SIDE,
    star: PALETTE.ink,
    faded: PALETTE.amberFaded,
    faint: PALETTE.amberFaint,
    rim: PALETTE.amber,
    fog: PALETTE.amberFog,
  },
};

/** South is round and North is square. The square is narrower, so that the two look the same size. */
export function traceSideShape(pen: Pen, side: Side, at: Spot, radius: number): void {
  if (side === 'south') traceCircle(pen, at, radius);
  else traceBox(pen, boxAround(at, radius * 1.8), radius * 0.22);
}

/** A side's shape with its initial, edged so that it shows on any ground. */
export function badge(side: Side, radius: number): Sprite {
  const { body, symbol } = LIVERY[side];
  function paint(pen: Pen): void {
    traceSideShape(pen, side, ORIGIN, radius);
    fill(pen, body);
    stroke(pen, symbol, radius / 7);
    drawText(pen, SIDE_NAMES[side].charAt(0), ORIGIN, { size: radius * 1.45, colour: symbol, bold: true });
  }
  return { key: `assault badge ${side} ${radius}`, width: 2.4 * radius, height: 2.4 * radius, paint };
}
