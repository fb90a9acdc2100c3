import { type Canvas, type CanvasRenderingContext2D, createCanvas, registerFont } from 'canvas';
import { packagePath } from '../package-root.js';

export type Pen = CanvasRenderingContext2D;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot, Size {}

/** Pixels to a unit. Pictures are laid out in units, which are about the pixels of a phone. */
export const SCALE = 2.5;

export const FONT_FAMILY = 'Atkinson Hyperlegible';

let fontsRegistered = false;

function registerFonts(): void {
  if (fontsRegistered) return;
  const files = { normal: 'AtkinsonHyperlegible_400Regular.ttf', bold: 'AtkinsonHyperlegible_700Bold.ttf' };
  for (const [weight, file] of Object.entries(files)) {
    registerFont(packagePath('assets', 'fonts', file), { family: FONT_FAMILY, weight });
  }
  fontsRegistered = true;
}

/** A transparent canvas whose pen draws in units. */
export function createSurface({ width, height }: Size): Canvas {
  registerFonts();
  const canvas = createCanvas(Math.ceil(width * SCALE), Math.ceil(height * SCALE));
  const pen = canvas.getContext('2d');
  pen.scale(SCALE, SCALE);
  pen.lineJoin = 'round';
  return canvas;
}

/** Draws about a new origin, and leaves the pen as it was. */
export function drawAt(pen: Pen, { x, y }: Spot, zoom: number, draw: () => void): void {
  pen.save();
  try {
    pen.translate(x, y);
    pen.scale(zoom, zoom);
    draw();
  } finally {
    pen.restore();
  }
}

export function shifted({ x, y }: Spot, right: number, down: number): Spot {
  return { x: x + right, y: y + down };
}

export const ORIGIN: Spot = { x: 0, y: 0 };
