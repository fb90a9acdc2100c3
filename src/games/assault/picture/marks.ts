import { PALETTE } from '../../../render/palette.js';
import {
  boxAround,
  fill,
  stroke,
  traceArrow,
  traceBox,
  traceCircle,
  traceHex,
  tracePolygon,
  traceStar,
} from '../../../render/shapes.js';
import type { Sprite } from '../../../render/sprites.js';
import { ORIGIN, type Pen, type Spot, shifted } from '../../../render/surface.js';
import { drawText } from '../../../render/text.js';
import { HEX_RADIUS } from './layout.js';
import { hexSprite } from './tiles.js';

/** Outlines either end of the last move. */
export const TRAIL: Sprite = hexSprite('trail', (pen) => {
  traceHex(pen, ORIGIN, HEX_RADIUS - 0.4);
  stroke(pen, PALETTE.white, 3.6);
  stroke(pen, PALETTE.ink, 1.8);
});

function inkArrow(pen: Pen, tail: Spot, tip: Spot, head: number): void {
  traceArrow(pen, tail, tip, head);
  stroke(pen, PALETTE.white, 2);
  fill(pen, PALETTE.ink);
}

/** Runs from beside one hex's name to the edge of the piece on the other. */
export function drawMoveArrow(pen: Pen, from: Spot, to: Spot): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (distance: number): Spot =>
    shifted(from, ((to.x - from.x) * distance) / length, ((to.y - from.y) * distance) / length);
  inkArrow(pen, along(7.5), along(length - 10.5), 7.5);
}

/** For a move with one end unseen. The arrows lie across the hex, where no move can run. */
export function halfMove(way: 'arrived' | 'left'): Sprite {
  const [tail, tip] = way === 'arrived' ? [20.5, 12.5] : [12.5, 20.5];
  return hexSprite(`half move ${way}`, (pen) => {
    for (const side of [-1, 1]) inkArrow(pen, { x: side * tail, y: 0 }, { x: side * tip, y: 0 }, 6);
  });
}

/** Lies under the survivor, or carries the hex's name where there is none. */
export function burst(name: string | null): Sprite {
  return hexSprite(`burst ${name}`, (pen) => {
    traceStar(pen, ORIGIN, 20.8, name ? 12.5 : 15, 12);
    stroke(pen, PALETTE.white, 2);
    fill(pen, PALETTE.red);
    if (!name) return;
    traceStar(pen, ORIGIN, 14, 9.4, 12);
    fill(pen, PALETTE.gold);
    drawText(pen, name, ORIGIN, { size: 10, colour: PALETTE.ink, bold: true });
  });
}

export const PICK_RING: Sprite = hexSprite('pick ring', (pen) => {
  traceCircle(pen, ORIGIN, 17.2);
  stroke(pen, PALETTE.white, 5.2);
  stroke(pen, PALETTE.green, 3.2);
});

/** A hex that the picked piece may move to. In fog it is hollow, since an enemy may stand there. */
export function moveTag(name: string, inSight: boolean): Sprite {
  return hexSprite(`move ${name} ${inSight}`, (pen) => {
    traceCircle(pen, ORIGIN, 12.4);
    if (inSight) {
      fill(pen, PALETTE.greenLight);
      stroke(pen, PALETTE.green, 1.6);
    } else stroke(pen, PALETTE.greenLight, 1.6);
    const colour = inSight ? PALETTE.ink : PALETTE.white;
    drawText(pen, name, ORIGIN, { size: name.length > 2 ? 11.5 : 13.5, colour, bold: true });
  });
}

/** The name of a hex to move to that already shows a marker. */
export function footTag(name: string): Sprite {
  return hexSprite(`foot ${name}`, (pen) => {
    const at = { x: 0, y: 10 };
    traceBox(pen, boxAround(at, 25, 12), 6);
    fill(pen, PALETTE.greenLight);
    stroke(pen, PALETTE.green, 1.2);
    drawText(pen, name, at, { size: 11.5, colour: PALETTE.ink, bold: true });
  });
}

/** An enemy that the picked piece may attack: a red hex, and its name on a pointed tag. */
export function attackTag(name: string): Sprite {
  return hexSprite(`attack ${name}`, (pen) => {
    traceHex(pen, ORIGIN, HEX_RADIUS - 0.4);
    stroke(pen, PALETTE.red, 2.8);
    tracePolygon(pen, [
      [-15, 12.6],
      [-10, 7],
      [10, 7],
      [15, 12.6],
      [10, 18.2],
      [-10, 18.2],
    ]);
    stroke(pen, PALETTE.white, 1.6);
    fill(pen, PALETTE.red);
    drawText(pen, name, { x: 0, y: 12.6 }, { size: 11.5, colour: PALETTE.white, bold: true });
  });
}
