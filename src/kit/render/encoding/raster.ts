import { type Art, createSurface, drawAt, ORIGIN, type Pen, type Size } from '../surface.js';
import { colourTable } from './colour-table.js';
import type { Steps } from './steps.js';

/** Entries of the colour table, laid out as a PNG has them: each row follows a zero, for "no filter". */
export interface Raster extends Size {
  readonly lines: Uint8Array;
}

/** A canvas's pixels as 0xAARRGGBB, with the colour already multiplied by the alpha. */
export interface Pixels extends Size {
  readonly argb: Uint32Array;
}

/** Collects what `paint` does to a pen, since a plain function cannot be interrupted but a list can. */
function recordCalls(pen: Pen, paint: (pen: Pen) => void): (() => void)[] {
  const calls: (() => void)[] = [];
  const recorder = new Proxy(pen, {
    get:
      (_, method) =>
      (...args: unknown[]) =>
        calls.push(() => Reflect.apply(Reflect.get(pen, method), pen, args)),
    set: (_, property, value) => calls.push(() => Reflect.set(pen, property, value)) > 0,
  });
  paint(recorder);
  return calls;
}

/** Paints on a new canvas, with the origin of the art at `origin`. */
export function* paintPixels(art: Art, origin = ORIGIN): Steps<Pixels> {
  const canvas = createSurface(art);
  const calls = recordCalls(canvas.getContext('2d'), (pen) => drawAt(pen, origin, 1, () => art.paint(pen)));
  for (const call of calls) {
    yield;
    call();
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
export function* rasterise(art: Art): Steps<Raster> {
  const pixels = yield* paintPixels(art);
  const { width, height } = pixels;
  const lines = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    yield;
    indexRow(pixels, y, lines);
  }
  return { width, height, lines };
}
