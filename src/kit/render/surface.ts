import { createRequire } from 'node:module';
import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';
import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import { packagePath } from '../../lib/package-root.js';

const require = createRequire(import.meta.url);

/** A pen only takes orders, which may be carried out later and on another thread. Nothing can be read back from it. */
export type Pen = Omit<
  CanvasRenderingContext2D,
  `${'create' | 'get' | 'is' | 'measure'}${string}` | 'canvas' | 'drawImage'
>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot, Size {}

export interface Art extends Size {
  /** As a sprite, its edges get half as many shades. Small text reads as well, and makes a smaller file. */
  readonly isCoarse?: boolean;
  paint(pen: Pen): void;
}

/** Pixels to a unit. Pictures are laid out in units, which are about the pixels of a phone. */
export const SCALE = 2;
export const PHONE_WIDTH = 360;

export const FONT_FAMILY = 'Atkinson Hyperlegible';

/** A worker loads it with its first picture, so one that only plays the computer never does. */
function nodeCanvas(): typeof import('canvas') {
  return require('canvas');
}

const FONTS_REGISTERED = 'assault-bot fonts';

function registerFonts(): void {
  if (getEnvironmentData(FONTS_REGISTERED)) return;
  const files = { normal: 'AtkinsonHyperlegible_400Regular.ttf', bold: 'AtkinsonHyperlegible_700Bold.ttf' };
  for (const [weight, file] of Object.entries(files)) {
    nodeCanvas().registerFont(packagePath('assets', 'fonts', file), { family: FONT_FAMILY, weight });
  }
  setEnvironmentData(FONTS_REGISTERED, true);
}

// node-canvas keeps one unlocked list of fonts for all threads, and registering again frees what another thread
// may be reading. So it is done before any worker starts, and workers inherit a flag that says so.
if (isMainThread) registerFonts();

/** A transparent canvas whose pen draws in units. */
export function createSurface({ width, height }: Size): Canvas {
  registerFonts();
  const canvas = nodeCanvas().createCanvas(Math.ceil(width * SCALE), Math.ceil(height * SCALE));
  const pen = canvas.getContext('2d');
  pen.scale(SCALE, SCALE);
  pen.lineJoin = 'round';
  return canvas;
}

export function paintedSurface(art: Art): Canvas {
  const canvas = createSurface(art);
  const pen = canvas.getContext('2d');
  drawAt(pen, ORIGIN, 1, () => art.paint(pen));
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

/** The nearest whole pixel. */
export function snapped({ x, y }: Spot): Spot {
  return { x: Math.round(x * SCALE) / SCALE, y: Math.round(y * SCALE) / SCALE };
}

export const ORIGIN: Spot = { x: 0, y: 0 };
