import { PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, fill, fillBox, stroke, traceBox, traceStar } from '../../../../kit/render/shapes.js';
import { type Sheet, stampInPlace } from '../../../../kit/render/sprites.js';
import { type Pen, type Size, shifted } from '../../../../kit/render/surface.js';
import { drawText, stampText } from '../../../../kit/render/text.js';
import { HEXES } from '../../rules/board.js';
import { BOARD_CENTRE, centreOf } from '../layout.js';
import { groundOf, tile } from '../sprites/tiles.js';

const CARD: Size = { width: 200, height: 80 };
const SHADOW = 1.6;

/** A name that the card half covers would look like a fault. */
function clearNames(sheet: Sheet): void {
  for (const hex of HEXES) {
    const at = centreOf(hex, 'south');
    const [across, down] = [Math.abs(at.x - BOARD_CENTRE.x), Math.abs(at.y - BOARD_CENTRE.y)];
    if (across < CARD.width / 2 + 8 && down < CARD.height / 2 + 5)
      sheet.stamp(tile(groundOf(hex, false)), at);
  }
}

function paintCard(pen: Pen): void {
  const { x, y } = BOARD_CENTRE;
  const { width, height } = CARD;
  fillBox(pen, boxAround({ x, y: y + SHADOW }, width, height), PALETTE.ink, 5);
  fillBox(pen, boxAround(BOARD_CENTRE, width, height), PALETTE.paper, 5);
  traceBox(pen, boxAround(BOARD_CENTRE, width - 8, height - 8), 2.5);
  stroke(pen, PALETTE.sightText, 0.8);
  drawText(pen, 'A S S A U L T', { x, y: y - 19 }, { size: 21, colour: PALETTE.ink, bold: true });
  for (const way of [-1, 1]) fillBox(pen, boxAround({ x: x + way * 48, y: y - 3 }, 52, 0.8), PALETTE.red);
  for (const offset of [-12, 0, 12]) {
    traceStar(pen, { x: x + offset, y: y - 2.8 }, 4.2, 1.8);
    fill(pen, PALETTE.red);
  }
}

/** Draws a notice across the middle of the public board. */
export function drawNotice(sheet: Sheet, lines: readonly [string, string]): void {
  clearNames(sheet);
  stampInPlace(
    sheet,
    'assault plaque',
    boxAround(BOARD_CENTRE, CARD.width, CARD.height + 2 * SHADOW),
    paintCard,
  );
  for (const [index, line] of lines.entries()) {
    stampText(sheet, line, shifted(BOARD_CENTRE, 0, 11 + 13 * index), { size: 11, colour: PALETTE.ink });
  }
}
