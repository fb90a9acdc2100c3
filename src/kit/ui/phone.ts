// How much of a phone's screen the parts of a message take, in pixels. The screen is 390 × 720.

import { sumBy } from 'es-toolkit/math/sumBy';
import { shorten } from '../../lib/text.js';
import { PALETTE } from '../render/palette.js';
import type { Size } from '../render/surface.js';
import { type TextStyle, textWidth } from '../render/text.js';
import { isMenu, type Row } from './panel.js';

/** The most that may lie between the top of a picture and the foot of the last control. */
export const SCREEN_HEIGHT = 615;
/** A picture is at most this many times as tall as it is wide. */
export const TALLEST_PICTURE = 1.1;

const MESSAGE_WIDTH = 334;
const GAP = 4;
const LINE_SPACING = 1.375;
const FONT_SIZES = { body: 15, subtext: 12.5, heading: 19, button: 14 };
const BULLET_WIDTH = 20;
const BUTTON = { height: 34, narrowest: 60, padding: 28, gap: 8 };
const MENU_HEIGHT = 38;
/** Text is measured in the pictures' font, and a phone's own may be a little wider. */
const FONT_ALLOWANCE = 1.02;
/** The width of an emoji or arrow, in ems. */
const SYMBOL_WIDTH = 1.25;
const SYMBOLS = /[^ -ž‐-…−]/gu;
/** No longer word fits on a line, so it need not be measured to the letter. */
const LONGEST_WORD = 60;

function widthOf(text: string, size: number, bold = false): number {
  const style: TextStyle = { size, bold, colour: PALETTE.ink };
  if (text.length > LONGEST_WORD) return text.length * size;
  const symbols = text.replaceAll('\uFE0F', '').match(SYMBOLS)?.length ?? 0;
  return textWidth(text.replace(SYMBOLS, ''), style) * FONT_ALLOWANCE + symbols * SYMBOL_WIDTH * size;
}

/** Puts letters of about the same width in place of the Markdown that is shown as something else. */
function asShown(line: string): string {
  return line
    .replace(/`([^`]*)`/g, (_, code: string) => `${code.replace(/[!-ž]/g, 'n').replaceAll(' ', 'i ')}n`)
    .replace(/\[([^\]]*)\]\(<?https:[^)]*\)/g, '$1')
    .replace(/<t:\d+:\w>/g, 'in 59 minutes')
    .replace(/<[#@]\d+>/g, '#a-channel-name')
    .replace(/\\(?=\W)|__/g, '');
}

function countWraps(line: string, size: number, room: number): number {
  const space = widthOf(' ', size);
  let [count, used, isBold] = [1, -space, false];
  for (const word of asShown(line).split(' ')) {
    const parts = word.split('**');
    const width = widthOf(parts.join(''), size, isBold || parts.length > 1);
    if (parts.length % 2 === 0) isBold = !isBold;
    used += space + width;
    if (used <= room) continue;
    count += Math.ceil(width / room);
    used = width % room;
  }
  return count;
}

function heightOfLine(line: string): number {
  const [, mark = '', text = ''] = /^(-# |#{1,3} |[->] )?(.*)$/.exec(line) ?? [];
  const size =
    mark === '-# ' ? FONT_SIZES.subtext : mark.startsWith('#') ? FONT_SIZES.heading : FONT_SIZES.body;
  return (
    countWraps(text, size, MESSAGE_WIDTH - (/^[->] /.test(mark) ? BULLET_WIDTH : 0)) * size * LINE_SPACING
  );
}

/** Takes Markdown, of any number of lines. */
export function heightOfText(text: string): number {
  return sumBy(text.split('\n'), heightOfLine);
}

/** Takes plain text, such as a name. */
export function shortenToHalfLine(text: string): string {
  let shown = text;
  for (let length = text.length - 1; widthOf(shown, FONT_SIZES.body) > MESSAGE_WIDTH / 2; length--)
    shown = shorten(text, length);
  return shown;
}

/** Whether these buttons fit side by side. */
export function fitInRow(labels: readonly string[]): boolean {
  const widths = labels.map((label) =>
    Math.max(BUTTON.narrowest, widthOf(label, FONT_SIZES.button) + BUTTON.padding),
  );
  return sumBy(widths, (width) => width + BUTTON.gap) - BUTTON.gap <= MESSAGE_WIDTH;
}

/** How many rows of each kind a message has. */
export interface RowCounts {
  readonly buttons: number;
  readonly menus: number;
}

/** The height that is left for text between a picture, if there is one, and the controls. */
export function roomForText(picture: Size | null, { buttons, menus }: RowCounts): number {
  const controls = buttons * (BUTTON.height + GAP) + menus * (MENU_HEIGHT + GAP);
  const pictureHeight = picture ? Math.ceil((MESSAGE_WIDTH * picture.height) / picture.width) : 0;
  return SCREEN_HEIGHT - pictureHeight - GAP - controls;
}

/** The same for a game's rows, below which the host adds one of its own. */
export function roomOnPanel(picture: Size | null, rows: readonly Row[]): number {
  const menus = rows.filter(isMenu).length;
  return roomForText(picture, { buttons: rows.length - menus + 1, menus });
}
