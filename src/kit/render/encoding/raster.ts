import { createSurface, ORIGIN, type Size } from '../surface.js';
import { colourTable } from './colour-table.js';
import { playCall, type RecordedArt } from './pen-calls.js';
import type { Steps } from './steps.js';

/** Entries of the colour table, laid out as a PNG has them: each row follows a zero, for "no filter". */
export interface Raster extends Size {
  readonly lines: Uint8Array;
}

/** A canvas's pixels as 0xAARRGGBB, with the colour already multiplied by the alpha. */
export interface Pixels extends Size {
  readonly argb: Uint32Array;
}

/** Paints on a new canvas, with the origin of the art at `origin`. */
export function* paintPixels(art: RecordedArt, origin = ORIGIN): Steps<Pixels> {
  const canvas = createSurface(art);
  const pen = canvas.getContext('2d');
  pen.translate(origin.x, origin.y);
  for (const call of art.calls) {
    yield;
    playCall(pen, call);
  }
  const [raw, { width, height }] = [canvas.toBuffer('raw'), canvas];
  // This frees the canvas's memory now, and not at some later garbage collection.
  canvas.width = 0;
  return { width, height, argb: new Uint32Array(raw.buffer, raw.byteOffset, width * height) };
}

function indexRow({ width, argb }: Pixels, y: number, lines: Uint8Array): void {
  const { entryOf } = colourTable();
  for (let x = 0; x < width; x++) lines[y * (width + 1) + 1 + x] = entryOf(argb[y * width + x] ?? 0);
}

/** The art must be opaque. */
export function* rasterise(art: RecordedArt): Steps<Raster> {
  const pixels = yield* paintPixels(art);
  const { width, height } = pixels;
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    yield;
    indexRow(pixels, y, lines);
  }
  return { width, height, lines };
}
