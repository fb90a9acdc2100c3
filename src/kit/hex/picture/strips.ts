import { PALETTE } from '../../render/palette.js';
import { fillBox } from '../../render/shapes.js';
import { type Sheet, type Sprite, stampInPlace } from '../../render/sprites.js';
import type { Box } from '../../render/surface.js';
import { fitLine, lineWidth, stampText, type TextStyle } from '../../render/text.js';
import { HEADER } from './layout.js';
import type { SideColours } from './side-colours.js';

const MARGIN = 7;

export interface Header {
  /** The colours of the side to move, or of the winner. */
  readonly sideColours: SideColours;
  readonly title: string;
  /** `turn` is shown at the right, above `viewer`. */
  readonly turn: string;
  readonly viewer: string;
}

/** A unit or formation in words, under the map. */
export interface Card {
  readonly icon: Sprite;
  readonly title: string;
  readonly detail: string;
  readonly note?: string;
  /** The note is bad news. */
  readonly isWarning?: boolean;
}

export function stampBand(sheet: Sheet, box: Box, colour: SideColours['body']): void {
  stampInPlace(sheet, `hexes band ${colour} ${box.height}`, box, (pen) => fillBox(pen, box, colour));
}

export function stampHeader(sheet: Sheet, { sideColours, title, turn, viewer }: Header): void {
  const [colour, y, right] = [sideColours.symbol, HEADER.height / 2, HEADER.width - MARGIN];
  const upper: TextStyle = { size: 11, colour, bold: true, align: 'right' };
  const lower: TextStyle = { size: 9.5, colour, align: 'right' };
  const room = right - 2 * MARGIN - Math.max(lineWidth(turn, upper), lineWidth(viewer, lower));
  const large: TextStyle = { size: 17, colour, bold: true, align: 'left' };
  const style = lineWidth(title, large) > room ? { ...large, size: 13 } : large;
  stampBand(sheet, HEADER, sideColours.body);
  stampText(sheet, fitLine(title, style, room), { x: MARGIN, y }, style);
  stampText(sheet, turn, { x: right, y: y - 5.2 }, upper);
  stampText(sheet, viewer, { x: right, y: y + 6 }, lower);
}

export function stampCaption(sheet: Sheet, box: Box, caption: string): void {
  const style: TextStyle = { size: 9.5, colour: PALETTE.paper, align: 'left' };
  stampBand(sheet, box, PALETTE.frame);
  stampText(
    sheet,
    fitLine(caption, style, box.width - 2 * MARGIN),
    { x: MARGIN, y: box.y + box.height / 2 },
    style,
  );
}

const ICON_ROOM = 30;
const CARD_ROWS = 3;
const MOST_CARD_COLUMNS = 3;
export const MOST_CARDS = CARD_ROWS * MOST_CARD_COLUMNS;

function stampCard(
  sheet: Sheet,
  box: Box,
  { icon, title, detail, note, isWarning }: Card,
  size: number,
): void {
  const middle = box.y + box.height / 2;
  const plain: TextStyle = { size, colour: PALETTE.frameLight, align: 'left' };
  const lines: [string, TextStyle][] = [
    [title, { ...plain, size: size + 0.5, colour: PALETTE.ink, bold: true }],
    [detail, plain],
    [note ?? '', isWarning ? { ...plain, colour: PALETTE.red, bold: true } : plain],
  ];
  const shown = lines.filter(([text]) => text !== '');
  const leading = Math.min(size + 2, (box.height - 2) / shown.length);
  sheet.stamp(icon, { x: box.x + ICON_ROOM / 2, y: middle });
  for (const [index, [text, style]] of shown.entries()) {
    const at = { x: box.x + ICON_ROOM + 1, y: middle + (index - (shown.length - 1) / 2) * leading };
    stampText(sheet, fitLine(text, style, box.width - ICON_ROOM - 1), at, style);
  }
}

const NO_ICON: Sprite = { key: 'hexes no icon', width: 1, height: 1, paint: () => undefined };

/** With fewer cards, each is wider and has larger text. */
export function stampCards(sheet: Sheet, box: Box, cards: readonly Card[]): void {
  const more: Card = { icon: NO_ICON, title: `and ${cards.length - MOST_CARDS + 1} more`, detail: '' };
  const shown = cards.length > MOST_CARDS ? [...cards.slice(0, MOST_CARDS - 1), more] : cards;
  const columns = Math.max(shown.length > 2 ? 2 : 1, Math.ceil(shown.length / CARD_ROWS));
  const rows = Math.max(2, Math.ceil(shown.length / columns));
  const [width, height] = [box.width / columns, (box.height - 2) / rows];
  const hasRoom = rows < CARD_ROWS || shown.every(({ note }) => !note);
  const size = columns === MOST_CARD_COLUMNS ? 8 : hasRoom ? 9.5 : 8.5;
  stampBand(sheet, box, PALETTE.paper);
  for (const [index, card] of shown.entries()) {
    const [x, y] = [Math.floor(index / rows) * width, box.y + 1 + (index % rows) * height];
    stampCard(sheet, { x, y, width, height }, card, size);
  }
}
