import { PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, fillBox } from '../../../../kit/render/shapes.js';
import { type Sheet, sheetOn, stampInPlace } from '../../../../kit/render/sprites.js';
import type { Pen } from '../../../../kit/render/surface.js';
import { drawText, stampText } from '../../../../kit/render/text.js';
import { SIDES, type Side } from '../../rules/board.js';
import { ARMY, countLeft, PIECE_TYPES, type PieceType } from '../../rules/pieces.js';
import { LADDER } from '../layout.js';
import { badge, SIDE_COLOURS } from '../sprites/side-colours.js';
import { icon } from '../sprites/tokens.js';

const MIDDLE = LADDER.x + LADDER.width / 2;
const COUNT_WIDTH = 13;
const ROW_HEIGHT = 22.5;
const ICON_ZOOM = 0.84;
const FIRST_ROW = LADDER.y + 28.5;
const SNIPER_GAP = 3;
const TOTALS = LADDER.y + LADDER.height - 7;

function rowOf(type: PieceType): number {
  return FIRST_ROW + PIECE_TYPES.indexOf(type) * ROW_HEIGHT + (type === 'SN' ? SNIPER_GAP : 0);
}

/** The side at the bottom of the board is counted on the left. */
function columnOf(side: Side, bottom: Side): number {
  return MIDDLE + ((side === bottom ? -1 : 1) * (LADDER.width - COUNT_WIDTH)) / 2;
}

export function drawLadderCard(pen: Pen, bottom: Side): void {
  const rule = (y: number, thickness: number): void =>
    fillBox(pen, boxAround({ x: MIDDLE, y }, LADDER.width, thickness), PALETTE.frame);
  pen.save();
  fillBox(pen, LADDER, PALETTE.paper, 4);
  pen.clip();
  for (const side of SIDES) {
    const x = columnOf(side, bottom);
    fillBox(pen, { ...LADDER, x: x - COUNT_WIDTH / 2, width: COUNT_WIDTH }, SIDE_COLOURS[side].pale);
    sheetOn(pen).stamp(badge(side, 6.3), { x, y: LADDER.y + 8.5 });
  }
  drawText(pen, 'left', { x: MIDDLE, y: LADDER.y + 8.5 }, { size: 9.5, colour: PALETTE.ink });
  drawText(pen, 'all', { x: MIDDLE, y: TOTALS }, { size: 9.5, colour: PALETTE.ink });
  for (const type of PIECE_TYPES) rule(rowOf(type) - ROW_HEIGHT / 2 - 0.25, 0.5);
  rule(rowOf('SN') - (ROW_HEIGHT + SNIPER_GAP) / 2, SNIPER_GAP);
  rule(rowOf('SN') + ROW_HEIGHT / 2 + 0.5, 1);
  pen.restore();
}

/** The count of a type that has just lost a piece is red. */
export function drawLadder(
  sheet: Sheet,
  bottom: Side,
  lost: Record<Side, readonly PieceType[]>,
  justLost: Partial<Record<Side, PieceType>> = {},
): void {
  for (const type of PIECE_TYPES) {
    const y = rowOf(type);
    const exhausted = SIDES.every((side) => countLeft(type, lost[side]) === 0);
    sheet.stamp(icon(type, exhausted, ICON_ZOOM), { x: MIDDLE, y });
    for (const side of SIDES) {
      const [left, at] = [countLeft(type, lost[side]), { x: columnOf(side, bottom), y }];
      const box = boxAround(at, COUNT_WIDTH, ROW_HEIGHT);
      if (justLost[side] === type) {
        stampInPlace(sheet, 'assault just lost', box, (pen) => fillBox(pen, box, PALETTE.red));
        stampText(sheet, String(left), at, { size: 13, colour: PALETTE.white, bold: true });
      } else if (left > 0) stampText(sheet, String(left), at, { size: 13, colour: PALETTE.ink, bold: true });
      else {
        stampInPlace(sheet, 'assault none left', box, (pen) => fillBox(pen, box, PALETTE.frameLight));
        stampText(sheet, '–', at, { size: 13, colour: PALETTE.fogText });
      }
    }
  }
  for (const side of SIDES) {
    const at = { x: columnOf(side, bottom), y: TOTALS };
    stampText(sheet, String(ARMY.length - lost[side].length), at, {
      size: 9.5,
      colour: PALETTE.ink,
      bold: true,
    });
  }
}
