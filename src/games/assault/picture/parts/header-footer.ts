import { PALETTE } from '../../../../kit/render/palette.js';
import { fill, fillBox, traceArrow } from '../../../../kit/render/shapes.js';
import { type Sheet, type Sprite, stampInPlace } from '../../../../kit/render/sprites.js';
import { lineWidth, stampText, type TextStyle } from '../../../../kit/render/text.js';
import { opposite, type Side } from '../../rules/board.js';
import type { Fight } from '../../rules/pieces.js';
import type { Headline } from '../captions.js';
import { FOOTER, HEADER } from '../layout.js';
import { badge, SIDE_COLOURS } from '../sprites/side-colours.js';
import { crossedOut, token } from '../sprites/tokens.js';

const MARGIN = 8;
const FOOTER_MIDDLE = FOOTER.y + FOOTER.height / 2;
const FIGHT_ZOOM = 0.94;

const ATTACK_ARROW: Sprite = {
  key: 'assault attack arrow',
  width: 12,
  height: 10,
  paint(pen) {
    traceArrow(pen, { x: -5.7, y: 0 }, { x: 5.8, y: 0 }, 6);
    fill(pen, PALETTE.ink);
  },
};

/** The band takes the colours of `side`: the one to move, or the winner. */
export function drawHeader(
  sheet: Sheet,
  side: Side | null,
  { title, detail }: Headline,
  [upper, lower]: readonly [string, string],
): void {
  const colour = side ? SIDE_COLOURS[side].symbol : PALETTE.ink;
  const y = HEADER.height / 2;
  const band = side ? SIDE_COLOURS[side].body : PALETTE.paper;
  stampInPlace(sheet, `assault header ${band}`, HEADER, (pen) => fillBox(pen, HEADER, band));
  if (side) sheet.stamp(badge(side, 8.5), { x: MARGIN + 7, y });
  const x = side ? MARGIN + 22 : MARGIN;
  const titleStyle: TextStyle = { size: 17, colour, bold: true, align: 'left' };
  stampText(sheet, title, { x, y }, titleStyle);
  const afterTitle = { x: x + lineWidth(title, titleStyle) + 8, y: y + 1.8 };
  stampText(sheet, detail, afterTitle, { size: 11.5, colour, align: 'left' });
  const right = HEADER.width - MARGIN;
  stampText(sheet, upper, { x: right, y: y - 5.2 }, { size: 11, colour, bold: true, align: 'right' });
  stampText(sheet, lower, { x: right, y: y + 6 }, { size: 9.5, colour, align: 'right' });
}

function drawFooterText(sheet: Sheet, x: number, headline: string, note: string): void {
  const style: TextStyle = { size: 12, colour: PALETTE.ink, bold: true, align: 'left' };
  const fitting = (style.size * (FOOTER.width - 5 - x)) / lineWidth(headline, style);
  // Sizes are rounded to a half, so that the words are likely to be cached.
  const size = Math.min(style.size, Math.floor(2 * fitting) / 2);
  stampText(sheet, headline, { x, y: FOOTER_MIDDLE - (note ? 6 : 0) }, { ...style, size });
  stampText(
    sheet,
    note,
    { x, y: FOOTER_MIDDLE + 7 },
    { size: 10, colour: PALETTE.frameLight, align: 'left' },
  );
}

export function drawFooter(sheet: Sheet, side: Side | null, headline: string, note: string): void {
  if (side) sheet.stamp(badge(side, 8.5), { x: MARGIN + 7, y: FOOTER_MIDDLE });
  drawFooterText(sheet, side ? MARGIN + 22 : MARGIN, headline, note);
}

export function drawFightFooter(sheet: Sheet, by: Side, fight: Fight, headline: string, note: string): void {
  const y = FOOTER_MIDDLE - 0.4;
  for (const [role, side, x] of [
    ['attacker', by, 18],
    ['defender', opposite(by), 60],
  ] as const) {
    sheet.stamp(token(side, fight[role], FIGHT_ZOOM), { x, y });
    if (fight.survivor !== role) sheet.stamp(crossedOut(FIGHT_ZOOM), { x, y });
  }
  sheet.stamp(ATTACK_ARROW, { x: 39.2, y });
  drawFooterText(sheet, 80, headline, note);
}
