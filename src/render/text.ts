import { boundedCache } from '../bounded-cache.js';
import type { Colour } from './palette.js';
import { stamp } from './sprites.js';
import { createSurface, drawAt, FONT_FAMILY, ORIGIN, type Pen, type Spot } from './surface.js';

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

const widths = boundedCache<number>(1024);
let measuringPen: Pen | undefined;

function fontOf({ bold }: TextStyle): string {
  return `${bold ? 'bold ' : ''}${SETTING_SIZE}px "${FONT_FAMILY}"`;
}

export function textWidth(text: string, style: TextStyle): number {
  const font = fontOf(style);
  const width = widths(`${font} ${text}`, () => {
    measuringPen ??= createSurface({ width: 1, height: 1 }).getContext('2d');
    measuringPen.font = font;
    return measuringPen.measureText(text).width;
  });
  return (width * style.size) / SETTING_SIZE;
}

function middleOf(text: string, { x, y }: Spot, style: TextStyle): Spot {
  if (!style.align) return { x, y };
  return { x: x + textWidth(text, style) / (style.align === 'left' ? 2 : -2), y };
}

/** Draws one line, with the middle of its capitals at the height of `at`. */
export function drawText(pen: Pen, text: string, at: Spot, style: TextStyle): void {
  drawAt(pen, middleOf(text, at, style), style.size / SETTING_SIZE, () => {
    pen.font = fontOf(style);
    pen.textAlign = 'center';
    pen.fillStyle = style.colour;
    pen.fillText(text, 0, (SETTING_SIZE * CAP_HEIGHT) / 2);
  });
}

/** Sets a short label letter by letter on whole pixels, so that repeated letters compress well. */
export function stampLetters(pen: Pen, text: string, at: Spot, style: TextStyle): void {
  let x = at.x - textWidth(text, style) / 2;
  for (const letter of text) {
    const width = textWidth(letter, style);
    stampText(pen, letter, { x: x + width / 2, y: at.y }, style);
    x += width;
  }
}

/** `drawText` through the sprite cache, for text that is drawn on every picture. */
export function stampText(pen: Pen, text: string, at: Spot, style: TextStyle): void {
  const { size, colour, bold = false } = style;
  const sprite = {
    key: `text ${size} ${colour} ${bold} ${text}`,
    width: textWidth(text, style) + 2,
    height: size * 1.3,
    paint: (spritePen: Pen): void => drawText(spritePen, text, ORIGIN, { size, colour, bold }),
  };
  stamp(pen, sprite, middleOf(text, at, style));
}
