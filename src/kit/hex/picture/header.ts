import { fillBox } from '../../render/shapes.js';
import { type Sheet, stampInPlace } from '../../render/sprites.js';
import type { Box } from '../../render/surface.js';
import { fitLine, lineWidth, stampText, type TextStyle } from '../../render/text.js';
import { HEADER } from './layout.js';
import type { SideColours } from './side-colours.js';

const MARGIN = 7;

export interface Header {
  /** The colours of the side to move, or of the winner. */
  readonly sideColours: SideColours;
  readonly title: string;
  /** Goes under the title, and says what the map shows or how the battle stands. */
  readonly caption: string;
  /** `turn` is shown at the right, above `viewer`. */
  readonly turn: string;
  readonly viewer: string;
}

export function stampBand(sheet: Sheet, box: Box, colour: SideColours['body']): void {
  stampInPlace(sheet, `hexes band ${colour} ${box.height}`, box, (pen) => fillBox(pen, box, colour));
}

export function stampHeader(sheet: Sheet, { sideColours, title, caption, turn, viewer }: Header): void {
  const colour = sideColours.symbol;
  const stampRow = (y: number, [left, right]: [string, string], size: number, bold: boolean): void => {
    const leftStyle: TextStyle = { size, colour, bold, align: 'left' };
    const rightStyle: TextStyle = { size: Math.min(size, 11), colour, bold, align: 'right' };
    const room = HEADER.width - 3 * MARGIN - lineWidth(right, rightStyle);
    stampText(sheet, fitLine(left, leftStyle, room), { x: MARGIN, y }, leftStyle);
    stampText(sheet, right, { x: HEADER.width - MARGIN, y }, rightStyle);
  };
  stampBand(sheet, HEADER, sideColours.body);
  stampRow(8.5, [title, turn], 13.5, true);
  stampRow(21, [caption, viewer], 10, false);
}
