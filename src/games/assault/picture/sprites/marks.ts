import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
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
} from '../../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../../kit/render/sprites.js';
import { drawAt, ORIGIN, type Pen, type Spot } from '../../../../kit/render/surface.js';
import { drawText, stampText } from '../../../../kit/render/text.js';
import type { Side } from '../../rules/board.js';
import type { PieceType } from '../../rules/pieces.js';
import { HEX_RADIUS } from '../layout.js';
import { traceSideShape } from './side-colours.js';
import { drawFlag } from './symbols.js';
import { hexSprite } from './tiles.js';
import { token } from './tokens.js';

/** This outlines either end of the last move. */
export const MOVE_OUTLINE: Sprite = hexSprite('trail', (pen) => {
  traceHex(pen, ORIGIN, HEX_RADIUS - 0.4);
  stroke(pen, PALETTE.white, 3.6);
  stroke(pen, PALETTE.ink, 1.8);
});

function drawArrow(pen: Pen, tail: Spot, tip: Spot, head: number): void {
  traceArrow(pen, tail, tip, head);
  stroke(pen, PALETTE.white, 2);
  fill(pen, PALETTE.ink);
}

/** The arrow runs from beside one hex's name to the edge of the piece on the other. */
export function drawMoveArrow(sheet: Sheet, from: Spot, to: Spot): void {
  const [across, down] = [Math.round(to.x - from.x), Math.round(to.y - from.y)];
  const length = Math.hypot(across, down);
  const along = (distance: number): Spot => ({
    x: (across * distance) / length,
    y: (down * distance) / length,
  });
  const paint = (pen: Pen): void => drawArrow(pen, along(7), along(length - 10.5), 8);
  sheet.stamp({ key: `assault arrow ${across} ${down}`, width: 2 * length, height: 2 * length, paint }, from);
}

/** Marks a move with one end unseen. The arrows lie across the hex, in a direction that no move has. */
export function halfMove(way: 'arrived' | 'left'): Sprite {
  const [tail, tip] = way === 'arrived' ? [20.5, 12.5] : [12.5, 20.5];
  return hexSprite(`half move ${way}`, (pen) => {
    for (const side of [-1, 1]) drawArrow(pen, { x: side * tail, y: 0 }, { x: side * tip, y: 0 }, 6);
  });
}

/** A burst marks the latest fight, under whatever its hex shows. */
export function burst(centre: Colour): Sprite {
  return hexSprite(`burst ${centre}`, (pen) => {
    traceStar(pen, ORIGIN, 20.8, 14.6, 12);
    stroke(pen, PALETTE.white, 2.4);
    fill(pen, PALETTE.red);
    traceStar(pen, ORIGIN, 16.2, 11.6, 12);
    fill(pen, centre);
  });
}

/** Marks a fight that left no piece to be seen. */
export function drawEmptyBurst(sheet: Sheet, name: string, at: Spot): void {
  sheet.stamp(burst(PALETTE.gold), at);
  stampText(sheet, name, at, { size: 11.5, colour: PALETTE.ink, bold: true });
}

/** A flag marks a piece that stands on one of its own objectives. */
export const HELD_FLAG: Sprite = hexSprite('capture pin', (pen) => {
  const at = { x: 11.6, y: -10.6 };
  traceCircle(pen, at, 5.2);
  fill(pen, PALETTE.gold);
  stroke(pen, PALETTE.ink, 1);
  drawFlag(pen, at, 6.2, PALETTE.ink);
});

/** The picked piece has a ring round it. */
export function pickedToken(side: Side, type: PieceType | null): Sprite {
  return hexSprite(`picked ${side} ${type}`, (pen) => {
    traceCircle(pen, ORIGIN, 17.4);
    fill(pen, PALETTE.ink);
    stroke(pen, PALETTE.ink, 6);
    stroke(pen, PALETTE.gold, 3.4);
    token(side, type).paint(pen);
  });
}

/** Marks a hex that the picked piece may move to. In fog it is hollow, since an enemy may stand there. */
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

/** Marks a hex that the picked piece may move to, where a last-seen marker already fills the middle. */
export function footTag(name: string): Sprite {
  return hexSprite(`foot ${name}`, (pen) => {
    const at = { x: 0, y: 11 };
    traceBox(pen, boxAround(at, 25, 11.4), 5.7);
    fill(pen, PALETTE.greenLight);
    stroke(pen, PALETTE.green, 1.2);
    drawText(pen, name, at, { size: 11.5, colour: PALETTE.ink, bold: true });
  });
}

/** Shows an enemy that the picked piece may attack, on a red hex with its name on a pointed tag. */
export function attackTarget(name: string, side: Side, type: PieceType | null): Sprite {
  return hexSprite(`attack ${name} ${side} ${type}`, (pen) => {
    traceHex(pen, ORIGIN, HEX_RADIUS - 0.4);
    fill(pen, PALETTE.red);
    stroke(pen, PALETTE.white, 1.2);
    drawAt(pen, { x: 0, y: -4.4 }, 1, () => {
      traceSideShape(pen, side, ORIGIN, 12.4);
      fill(pen, PALETTE.white);
      token(side, type, 0.8).paint(pen);
    });
    tracePolygon(pen, [
      [-15.5, 11.4],
      [-10, 6],
      [10, 6],
      [15.5, 11.4],
      [10, 16.8],
      [-10, 16.8],
    ]);
    stroke(pen, PALETTE.white, 2);
    fill(pen, PALETTE.red);
    drawText(pen, name, { x: 0, y: 11.4 }, { size: 12, colour: PALETTE.white, bold: true });
  });
}
