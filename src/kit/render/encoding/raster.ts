import type { Canvas } from 'canvas';
import { colourTable } from './colour-table.js';

/** Entries of the colour table, laid out as a PNG has them: each row follows a zero, for "no filter". */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly lines: Uint8Array;
}

/** 0xAARRGGBB, with the colour already multiplied by the alpha. */
export function pixelsOf(canvas: Canvas): Uint32Array {
  const raw = canvas.toBuffer('raw');
  return new Uint32Array(raw.buffer, raw.byteOffset, canvas.width * canvas.height);
}

/** The canvas must be opaque. */
export function rasterOf(canvas: Canvas): Raster {
  const { width, height } = canvas;
  const [pixels, { entryOf }] = [pixelsOf(canvas), colourTable()];
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) lines[y * (width + 1) + 1 + x] = entryOf(pixels[y * width + x] ?? 0);
  }
  return { width, height, lines };
}
