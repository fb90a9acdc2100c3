import { PALETTE } from '../../../render/palette.js';
import { fill, fillBox, traceArrow } from '../../../render/shapes.js';
import { stamp } from '../../../render/sprites.js';
import type { Pen } from '../../../render/surface.js';
import { stampText, type TextStyle, textWidth } from '../../../render/text.js';
import { opposite, type Side } from '../rules/board.js';
import type { Fight } from '../rules/pieces.js';
import type { Headline } from './captions.js';
import { FOOTER, HEADER } from './layout.js';
import { drawBadge, LIVERY } from './livery.js';
import { crossedOut, token } from './tokens.js';

const MARGIN = 8;
const FOOTER_MIDDLE = FOOTER.y + FOOTER.height / 2;
const FIGHT_ZOOM = 0.94;

/** The band takes the colours of `side`: the one to move, or the winner. */
export function drawHeader(
  pen: Pen,
  side: Side | null,
  { title, detail }: Headline,
  [upper, lower]: readonly [string, string],
): void {
  const colour = side ? LIVERY[side].symbol : PALETTE.ink;
  const y = HEADER.height / 2;
  fillBox(pen, HEADER, side ? LIVERY[side].body : PALETTE.paper);
  if (side) drawBadge(pen, side, { x: MARGIN + 7, y }, 8.5);
  const x = side ? MARGIN + 22 : MARGIN;
  const titleStyle: TextStyle = { size: 17, colour, bold: true, align: 'left' };
  stampText(pen, title, { x, y }, titleStyle);
  const afterTitle = { x: x + textWidth(title, titleStyle) + 8, y: y + 1.8 };
  stampText(pen, detail, afterTitle, { size: 11.5, colour, align: 'left' });
  const right = HEADER.width - MARGIN;
  stampText(pen, upper, { x: right, y: y - 5.2 }, { size: 11, colour, bold: true, align: 'right' });
  stampText(pen, lower, { x: right, y: y + 6 }, { size: 9.5, colour, align: 'right' });
}

function drawFooterText(pen: Pen, x: number, headline: string, note: string): void {
  const style: TextStyle = { size: 12, colour: PALETTE.ink, bold: true, align: 'left' };
  const size = Math.min(style.size, (style.size * (FOOTER.width - 5 - x)) / textWidth(headline, style));
  stampText(pen, headline, { x, y: FOOTER_MIDDLE - (note ? 6 : 0) }, { ...style, size });
  stampText(pen, note, { x, y: FOOTER_MIDDLE + 7 }, { size: 10, colour: PALETTE.frameLight, align: 'left' });
}

export function drawFooter(pen: Pen, side: Side | null, headline: string, note: string): void {
  if (side) drawBadge(pen, side, { x: MARGIN + 7, y: FOOTER_MIDDLE }, 8.5);
  drawFooterText(pen, side ? MARGIN + 22 : MARGIN, headline, note);
}

export function drawFightFooter(pen: Pen, by: Side, fight: Fight, headline: string, note: string): void {
  const y = FOOTER_MIDDLE - 0.4;
  for (const [role, side, x] of [
    ['attacker', by, 18],
    ['defender', opposite(by), 60],
  ] as const) {
    stamp(pen, token(side, fight[role], FIGHT_ZOOM), { x, y });
    if (fight.survivor !== role) stamp(pen, crossedOut(FIGHT_ZOOM), { x, y });
  }
  traceArrow(pen, { x: 33.5, y }, { x: 45, y }, 6);
  fill(pen, PALETTE.ink);
  drawFooterText(pen, 80, headline, note);
}
