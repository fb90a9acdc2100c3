import { PALETTE } from '../../../render/palette.js';
import { boxAround, fill, fillBox, stroke, traceBox, traceStar } from '../../../render/shapes.js';
import type { Pen } from '../../../render/surface.js';
import { stampText } from '../../../render/text.js';
import { BOARD_CENTRE } from './layout.js';

/** A notice laid across the middle of the board. */
export function drawPlaque(pen: Pen, lines: readonly [string, string]): void {
  const { x, y } = BOARD_CENTRE;
  traceBox(pen, boxAround({ x, y: y + 1.6 }, 200, 80), 5);
  fill(pen, PALETTE.ink);
  fillBox(pen, boxAround(BOARD_CENTRE, 200, 80), PALETTE.paper, 5);
  traceBox(pen, boxAround(BOARD_CENTRE, 192, 72), 2.5);
  stroke(pen, PALETTE.sightText, 0.8);
  stampText(pen, 'A S S A U L T', { x, y: y - 19 }, { size: 21, colour: PALETTE.ink, bold: true });
  for (const way of [-1, 1]) fillBox(pen, boxAround({ x: x + way * 48, y: y - 3 }, 52, 0.8), PALETTE.red);
  for (const offset of [-12, 0, 12]) {
    traceStar(pen, { x: x + offset, y: y - 2.8 }, 4.2, 1.8);
    fill(pen, PALETTE.red);
  }
  for (const [index, line] of lines.entries()) {
    stampText(pen, line, { x, y: y + 11 + 13 * index }, { size: 11, colour: PALETTE.ink });
  }
}
