import { boundedCache } from '../bounded-cache.js';
import type { Colour } from './palette.js';
import type { Sheet, Sprite } from './sprites.js';
import { createSurface, drawAt, FONT_FAMILY, ORIGIN, type Pen, type Spot } from './surface.js';
import { drawing } from './threads.js';

export interface TextStyle {
  readonly size: number;
  readonly colour: Colour;
  readonly bold?: boolean;
  /** Centred unless told. */
  readonly align?: 'left' | 'right';
}

/** Text is set large and scaled down, since glyphs are spaced in whole pixels of the font's size. */
const SETTING_SIZE = 100;
const CAP_HEIGHT = 0.668;
/** Some letters reach past their own width. */
const MARGIN = 2;

const widths = boundedCache<number>(1024);
let measuringPen: Pen | undefined;

function fontOf({ bold }: TextStyle): string {
  return `${bold ? 'bold ' : ''}${SETTING_SIZE}px "${FONT_FAMILY}"`;
}

export function textWidth(text: string, style: TextStyle): number {
  const font = fontOf(style);
  const width = widths(`${font} ${text}`, () =>
    drawing(() => {
      measuringPen ??= createSurface({ width: 1, height: 1 }).getContext('2d');
      measuringPen.font = font;
      return measuringPen.measureText(text).width;
    }),
  );
  return (width * style.size) / SETTING_SIZE;
}

function middleOf(width: number, { x, y }: Spot, { align }: TextStyle): Spot {
  return { x: align ? x + width / (align === 'left' ? 2 : -2) : x, y };
}

/** Draws one line, with the middle of its capitals at the height of `at`. */
export function drawText(pen: Pen, text: string, at: Spot, style: TextStyle): void {
  drawAt(pen, middleOf(textWidth(text, style), at, style), style.size / SETTING_SIZE, () => {
    pen.font = fontOf(style);
    pen.textAlign = 'center';
    pen.fillStyle = style.colour;
    pen.fillText(text, 0, (SETTING_SIZE * CAP_HEIGHT) / 2);
  });
}

function textSprite(text: string, { size, colour, bold = false }: TextStyle): Sprite {
  const style = { size, colour, bold };
  return {
    key: `text ${size} ${colour} ${bold} ${text}`,
    width: textWidth(text, style) + MARGIN,
    height: size * 1.3,
    paint: (pen) => drawText(pen, text, ORIGIN, style),
  };
}

function stampInParts(sheet: Sheet, parts: readonly string[], gap: number, at: Spot, style: TextStyle): void {
  const sprites = parts.map((part) => textSprite(part, style));
  const length = sprites.reduce((sum, { width }) => sum + width - MARGIN + gap, -gap);
  let x = middleOf(length, at, style).x - length / 2;
  for (const sprite of sprites) {
    const width = sprite.width - MARGIN;
    if (width > 0) sheet.stamp(sprite, { x: x + width / 2, y: at.y });
    x += width + gap;
  }
}

/** Sets a short label letter by letter on whole pixels, so that repeated letters compress well. */
export function stampLetters(sheet: Sheet, text: string, at: Spot, style: TextStyle): void {
  stampInParts(sheet, [...text], 0, at, style);
}

/** The width that `stampText` takes. */
export function lineWidth(text: string, style: TextStyle): number {
  const space = textWidth(' ', style);
  return text.split(' ').reduce((sum, word) => sum + textWidth(word, style) + space, -space);
}

/** As `drawText`, word by word: sentences are too many to cache, but their words are few. */
export function stampText(sheet: Sheet, text: string, at: Spot, style: TextStyle): void {
  stampInParts(sheet, text.split(' '), textWidth(' ', style), at, style);
}
