import { PALETTE } from '../../../../kit/render/palette.js';
import { fill, stroke, traceCircle } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { drawAt, ORIGIN, type Pen } from '../../../../kit/render/surface.js';
import { drawSwords } from '../../../../kit/render/swords.js';

/** How far below the middle of an empty hex its crossed swords lie. */
export const UNDER_NAME = 9.6;

/** Crossed swords lie under the name of an empty hex where there has been a fight. */
export function fightSite(inSight: boolean): Sprite {
  const paint = (pen: Pen): void => drawSwords(pen, inSight ? PALETTE.red : PALETTE.amberLight);
  return { key: `assault fight site ${inSight}`, width: 9, height: 9, paint };
}

/** Where something covers the hex, the swords are drawn at its edge. */
export const FIGHT_BADGE: Sprite = {
  key: 'assault fight pin',
  width: 10,
  height: 10,
  paint(pen) {
    traceCircle(pen, ORIGIN, 4);
    fill(pen, PALETTE.paper);
    stroke(pen, PALETTE.ink, 0.6);
    drawAt(pen, ORIGIN, 0.72, () => drawSwords(pen, PALETTE.red));
  },
};
