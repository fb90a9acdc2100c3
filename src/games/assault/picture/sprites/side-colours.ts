import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, fill, stroke, traceBox, traceCircle } from '../../../../kit/render/shapes.js';
import { type BaseColours, DARK_SIDE, LIGHT_SIDE } from '../../../../kit/render/side-colours.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Pen, type Spot } from '../../../../kit/render/surface.js';
import { drawText } from '../../../../kit/render/text.js';
import { SIDE_NAMES, type Side } from '../../rules/board.js';

interface SideColours extends BaseColours {
  readonly star: Colour;
  /** `faded` and `faint` are the two steps from `pale` towards the fog, for ageing markers. */
  readonly faded: Colour;
  readonly faint: Colour;
  /** The edge of an objective. */
  readonly rim: Colour;
  /** An objective in the fog. */
  readonly fog: Colour;
}

export const SIDE_COLOURS: Record<Side, SideColours> = {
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

/** A badge is a side's shape with its initial, outlined so that it shows on any background. */
export function badge(side: Side, radius: number): Sprite {
  const { body, symbol } = SIDE_COLOURS[side];
  function paint(pen: Pen): void {
    traceSideShape(pen, side, ORIGIN, radius);
    fill(pen, body);
    stroke(pen, symbol, radius / 7);
    drawText(pen, SIDE_NAMES[side].charAt(0), ORIGIN, { size: radius * 1.45, colour: symbol, bold: true });
  }
  return { key: `assault badge ${side} ${radius}`, width: 2.4 * radius, height: 2.4 * radius, paint };
}
