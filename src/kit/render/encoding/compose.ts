import { isMainThread } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Sheet, Sprite } from '../sprites.js';
import { SCALE, type Spot } from '../surface.js';
import {
  bytesOfSprite,
  copySprite,
  type IndexedSprite,
  indexSprite,
  type TargetRaster,
} from './indexed-sprite.js';
import { type Raster, rasterise } from './raster.js';
import type { Steps } from './steps.js';

interface Stamp extends Spot {
  readonly sprite: Sprite;
}

/** A worker draws one or two matches at a time, and the main thread all of them. */
const CACHE_BYTES = isMainThread ? { sprites: 12e6, backdrops: 8e6 } : { sprites: 4e6, backdrops: 2e6 };

const sprites = new LRUCache<string, IndexedSprite>({
  maxSize: CACHE_BYTES.sprites,
  sizeCalculation: bytesOfSprite,
});
const backdrops = new LRUCache<string, Raster>({
  maxSize: CACHE_BYTES.backdrops,
  sizeCalculation: ({ lines }) => lines.length,
});

function remember<T extends object>(cache: LRUCache<string, T>, key: string, value: T): T {
  cache.set(key, value);
  return value;
}

/** A raster is half a megabyte, so those that have been encoded are used again. */
const spares: ArrayBufferLike[] = [];
const MOST_SPARES = 2;

/** Takes a raster that `compose` or `rasterise` made, and that is no longer needed. */
export function recycle({ lines }: Raster): void {
  if (spares.length < MOST_SPARES) spares.push(lines.buffer);
}

function copyRaster({ width, height, lines }: Raster): TargetRaster {
  const spare = spares.pop();
  const buffer = spare && spare.byteLength >= lines.length ? spare : new ArrayBuffer(lines.length);
  const copy = new Uint8Array(buffer, 0, lines.length);
  copy.set(lines);
  return { width, height, lines: copy, words: new DataView(buffer) };
}

/** Copies the backdrop and lays on it whatever `paint` stamps. */
export function* compose(backdrop: Sprite, paint: (sheet: Sheet) => void): Steps<Raster> {
  const base = backdrops.get(backdrop.key) ?? remember(backdrops, backdrop.key, yield* rasterise(backdrop));
  const placed: Stamp[] = [];
  paint({ stamp: (sprite, { x, y }) => void placed.push({ sprite, x, y }) });
  const target = copyRaster(base);
  for (const { sprite, x, y } of placed) {
    const indexed = sprites.get(sprite.key) ?? remember(sprites, sprite.key, yield* indexSprite(sprite));
    copySprite(target, indexed, Math.round(x * SCALE), Math.round(y * SCALE));
  }
  return target;
}
