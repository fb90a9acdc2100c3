import { PALETTE } from '../../../../kit/render/palette.js';
import { fillBox } from '../../../../kit/render/shapes.js';
import { type Sheet, stampInPlace } from '../../../../kit/render/sprites.js';
import { stampText } from '../../../../kit/render/text.js';
import type { Status } from '../captions.js';
import { STATUS } from '../layout.js';
import { SIDE_COLOURS } from '../sprites/side-colours.js';

const LINE_HEIGHT = 12;

/** A GIF has no text beside it, so the picture itself says how the match stands. */
export function drawStatus(sheet: Sheet, { side, above, title, below }: Status): void {
  const colour = side ? SIDE_COLOURS[side].symbol : PALETTE.ink;
  const card = side ? SIDE_COLOURS[side].body : PALETTE.paper;
  stampInPlace(sheet, `assault status ${card}`, STATUS, (pen) => fillBox(pen, STATUS, card, 4));
  const [x, middle] = [STATUS.x + STATUS.width / 2, STATUS.y + STATUS.height / 2];
  stampText(sheet, above, { x, y: middle - 17.5 }, { size: 9.5, colour, bold: true });
  for (const [index, word] of title.entries()) {
    const y = middle + (index - (title.length - 1) / 2) * LINE_HEIGHT;
    stampText(sheet, word, { x, y }, { size: 12.5, colour, bold: true });
  }
  stampText(sheet, below, { x, y: middle + 18 }, { size: 8.5, colour });
}
