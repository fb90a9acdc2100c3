import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type { Picture } from '../picture.js';
import { decodePng, type IndexedImage } from './png.js';

// A bundler and Node disagree on what gifenc's default export is, but agree on `require`.
const gifenc: typeof import('gifenc').default = createRequire(import.meta.url)('gifenc');

/** Discord's smallest limit on an upload. */
const GIF_LIMIT = 8_000_000;
/** Beyond this, a GIF takes too long both to make and to watch. */
const MOST_FRAMES = 400;
const FRAME_MS = 600;
const LAST_FRAME_MS = 5000;

const HEADER = Buffer.from('GIF89a');
const TRAILER = Buffer.from(';');
const LEAVE_IN_PLACE = 1;
/** No picture uses this entry. */
const UNCHANGED = 255;

function paletteOf({ colours }: IndexedImage): number[][] {
  return Array.from({ length: 256 }, (_, entry) => [0, 1, 2].map((part) => colours[3 * entry + part] ?? 0));
}

let scratch = new Uint8Array();

/** The next call overwrites the result. */
function findChanges(before: Uint8Array, pixels: Uint8Array): Uint8Array {
  if (scratch.length < pixels.length) scratch = new Uint8Array(pixels.length);
  const changes = scratch.subarray(0, pixels.length).fill(UNCHANGED);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) changes[at] = pixels[at] ?? 0;
  return changes;
}

function haveSameColours(a: IndexedImage, b: IndexedImage): boolean {
  return Buffer.compare(a.colours, b.colours) === 0;
}

/** One frame's bytes. The opening frame sets the GIF's size and colours, and `shown` is the frame before. */
function encodeFrame(
  image: IndexedImage,
  delay: number,
  opening?: IndexedImage,
  shown?: IndexedImage,
): Uint8Array {
  const { width, height, pixels } = image;
  if (opening && (width !== opening.width || height !== opening.height)) {
    throw new Error('The pictures of an animation must all be one size');
  }
  const indices = shown && haveSameColours(shown, image) ? findChanges(shown.pixels, pixels) : pixels;
  const encoder = gifenc.GIFEncoder({ auto: false });
  encoder.writeFrame(indices, width, height, {
    first: !opening,
    palette: opening && haveSameColours(opening, image) ? undefined : paletteOf(image),
    delay,
    dispose: LEAVE_IN_PLACE,
    transparent: indices !== pixels,
    transparentIndex: UNCHANGED,
  });
  return encoder.bytes();
}

/**
 * A looping GIF of the pictures in order, which pauses on the last. If they do not all fit under `limit`
 * bytes, some are skipped at even steps, but never the first or the last.
 */
export async function animate(
  count: number,
  pictureAt: (index: number) => Picture,
  limit = GIF_LIMIT,
): Promise<Buffer> {
  if (!Number.isInteger(count) || count < 1) throw new RangeError('An animation needs at least one picture');
  const imageAt = (index: number): IndexedImage => decodePng(pictureAt(index).png);
  const last = count - 1;
  const opening = imageAt(0);
  const closing = imageAt(last);
  const first = encodeFrame(opening, last > 0 ? FRAME_MS : LAST_FRAME_MS);
  const wholeLast = last > 0 ? encodeFrame(closing, LAST_FRAME_MS, opening) : new Uint8Array();
  const room = limit - 1 - HEADER.length - first.length - wholeLast.length - TRAILER.length;
  if (room < 0) throw new RangeError(`The first and last pictures alone take more than ${limit} bytes`);

  const frames: Uint8Array[] = [];
  let [shown, index, spent] = [opening, 0, 0];
  for (;;) {
    await setImmediate();
    const affordable = spent > 0 ? Math.floor(((room - spent) * frames.length) / spent) : MOST_FRAMES;
    const framesLeft = Math.min(affordable, MOST_FRAMES - 2 - frames.length);
    index += Math.max(1, Math.round((last - index) / (framesLeft + 1)));
    if (index >= last) break;
    const image = imageAt(index);
    const frame = encodeFrame(image, FRAME_MS, opening, shown);
    if (spent + frame.length > room) break;
    frames.push(frame);
    [shown, spent] = [image, spent + frame.length];
  }
  const changedLast = encodeFrame(closing, LAST_FRAME_MS, opening, shown);
  const final = changedLast.length < wholeLast.length ? changedLast : wholeLast;
  return Buffer.concat([HEADER, first, ...frames, final, TRAILER]);
}
