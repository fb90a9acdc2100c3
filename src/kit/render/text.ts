import type { CanvasRenderingContext2D } from 'canvas';
import { LRUCache } from 'lru-cache';
import type { Colour } from './palette.js';
import type { Sheet, Sprite } from './sprites.js';
import { createSurface, drawAt, FONT_FAMILY, ORIGIN, type Pen, type Spot } from './surface.js';
import { withCanvas } from './threads.js';

export interface TextStyle {
  readonly size: number;
  readonly colour: Colour;
  readonly bold?: boolean;
  /** Centred by default. */
  readonly align?: 'left' | 'right';
  /** Stamped text gets a coarse sprite, which makes a smaller file. */
  readonly isCoarse?: boolean;
}

/** Text is set large and scaled down, since glyphs are spaced in whole pixels of the font's size. */
const SETTING_SIZE = 100;
const CAP_HEIGHT = 0.668;
/** Some letters reach past their own width. */
const MARGIN = 2;
const WIDTHS_REMEMBERED = 4000;
/** Text is narrowed in this many steps, since the canvas loads the font again for each new scale, which is slow. */
const SQUEEZE_STEPS = 20;

const widthCache = (): LRUCache<string, number> => new LRUCache({ max: WIDTHS_REMEMBERED });
const widths = { regular: widthCache(), bold: widthCache() };
let measuringPen: CanvasRenderingContext2D | undefined;

function fontOf({ bold }: TextStyle): string {
  return `${bold ? 'bold ' : ''}${SETTING_SIZE}px "${FONT_FAMILY}"`;
}

function measure(text: string, style: TextStyle): number {
  measuringPen ??= createSurface({ width: 1, height: 1 }).getContext('2d');
  measuringPen.font = fontOf(style);
  return measuringPen.measureText(text).width;
}

export function textWidth(text: string, style: TextStyle): number {
  const known = style.bold ? widths.bold : widths.regular;
  let width = known.get(text);
  if (width === undefined) {
    width = withCanvas(() => measure(text, style));
    known.set(text, width);
  }
  return (width * style.size) / SETTING_SIZE;
}

function middleOf(width: number, { x, y }: Spot, { align }: TextStyle): Spot {
  return { x: align ? x + width / (align === 'left' ? 2 : -2) : x, y };
}

/** Draws one line, with the middle of its capitals at the height of `at`. */
export function drawText(pen: Pen, text: string, at: Spot, style: TextStyle): void {
  const middle = style.align ? middleOf(textWidth(text, style), at, style) : at;
  drawAt(pen, middle, style.size / SETTING_SIZE, () => {
    pen.font = fontOf(style);
    pen.textAlign = 'center';
    pen.fillStyle = style.colour;
    pen.fillText(text, 0, (SETTING_SIZE * CAP_HEIGHT) / 2);
  });
}

/** Draws one line, centred, and squeezed to fit the width `room`. */
export function drawNarrowed(pen: Pen, text: string, at: Spot, style: TextStyle, room: number): void {
  const [setting, width] = [{ ...style, size: SETTING_SIZE }, textWidth(text, style)];
  const squeeze = Math.max(1, Math.floor(SQUEEZE_STEPS * (room / width))) / SQUEEZE_STEPS;
  drawAt(pen, { x: at.x - (squeeze * width) / 2, y: at.y }, style.size / SETTING_SIZE, () => {
    pen.scale(squeeze, 1);
    pen.font = fontOf(style);
    pen.textAlign = 'left';
    pen.fillStyle = style.colour;
    // A canvas that is scaled one way narrows the letters but not their spacing, so each is placed by itself.
    for (const [index, letter] of text.split('').entries())
      pen.fillText(letter, textWidth(text.slice(0, index), setting), (SETTING_SIZE * CAP_HEIGHT) / 2);
  });
}

function wordSprite(
  text: string,
  width: number,
  { size, colour, bold = false, isCoarse = false }: TextStyle,
): Sprite {
  const style = { size, colour, bold };
  return {
    key: `text ${size} ${colour} ${bold} ${isCoarse} ${text}`,
    width: width + MARGIN,
    height: size * 1.3,
    isCoarse,
    paint: (pen) => drawText(pen, text, ORIGIN, style),
  };
}

/** The width that `stampText` takes. */
export function lineWidth(text: string, style: TextStyle): number {
  const space = textWidth(' ', style);
  return text.split(' ').reduce((sum, word) => sum + textWidth(word, style) + space, -space);
}

/** Drops words from the end until the text fits. */
export function fitLine(text: string, style: TextStyle, room: number): string {
  const words = text.split(' ');
  let shown = text;
  while (lineWidth(shown, style) > room && words.length > 1) {
    words.pop();
    shown = `${words.join(' ').replace(/[ ,·:]+$/, '')}…`;
  }
  return shown;
}

/** Stamps pieces of text in a line, `gap` apart, each as a sprite of its own. */
export function stampPieces(
  sheet: Sheet,
  pieces: readonly string[],
  gap: number,
  at: Spot,
  style: TextStyle,
): void {
  const measured = pieces.map((piece) => ({ piece, width: textWidth(piece, style) }));
  const length = measured.reduce((sum, { width }) => sum + width + gap, -gap);
  let x = middleOf(length, at, style).x - length / 2;
  for (const { piece, width } of measured) {
    if (piece) sheet.stamp(wordSprite(piece, width, style), { x: x + width / 2, y: at.y });
    x += width + gap;
  }
}

/** As `drawText`, word by word: sentences are too many to cache, but their words are few. */
export function stampText(sheet: Sheet, text: string, at: Spot, style: TextStyle): void {
  stampPieces(sheet, text.split(' '), textWidth(' ', style), at, style);
}
