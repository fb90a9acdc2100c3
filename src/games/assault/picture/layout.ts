import { type Box, SCALE, type Size, type Spot } from '../../../render/surface.js';
import { type Hex, pointOf, type Side } from '../rules/board.js';

export const WIDTH = 360;
export const PAGE: Size = { width: WIDTH, height: 420 };
export const HEADER: Box = { x: 0, y: 0, width: WIDTH, height: 28 };
export const FOOTER: Box = { x: 0, y: 388, width: WIDTH, height: 32 };
export const LADDER: Box = { x: 687 / SCALE, y: 32, width: 52, height: 352 };

/** Both steps are whole pixels, so that every hex comes out alike. */
const COLUMN_STEP = 61 / SCALE;
export const HALF_HEX = 35 / SCALE;
export const HEX_RADIUS = COLUMN_STEP / 1.5;

export const BOARD_CENTRE: Spot = { x: 343.5 / SCALE, y: 467.5 / SCALE };

export function centreOf(hex: Hex, bottom: Side): Spot {
  const { x, y } = pointOf(hex, bottom);
  return { x: BOARD_CENTRE.x + (x - 4.5) * COLUMN_STEP, y: BOARD_CENTRE.y - (y - 9.5) * HALF_HEX };
}
