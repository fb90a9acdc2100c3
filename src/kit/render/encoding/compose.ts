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

let scratch = new ArrayBuffer(0);

function copyAll(
  { width, height, lines }: Raster,
  placed: readonly Stamp[],
  indexed: readonly IndexedSprite[],
): Raster {
  if (scratch.byteLength < lines.length) scratch = new ArrayBuffer(lines.length);
  const target: TargetRaster = {
    width,
    height,
    lines: new Uint8Array(scratch, 0, lines.length),
    words: new DataView(scratch),
  };
  target.lines.set(lines);
  placed.forEach(({ x, y }, at) => {
    copySprite(target, indexed[at] as IndexedSprite, Math.round(x * SCALE), Math.round(y * SCALE));
  });
  return target;
}

/** Copies the backdrop and lays on it whatever `paint` stamps. The next picture overwrites the raster. */
export function* compose(backdrop: Sprite, paint: (sheet: Sheet) => void): Steps<Raster> {
  const base = backdrops.get(backdrop.key) ?? remember(backdrops, backdrop.key, yield* rasterise(backdrop));
  const placed: Stamp[] = [];
  paint({ stamp: (sprite, { x, y }) => void placed.push({ sprite, x, y }) });
  const indexed: IndexedSprite[] = [];
  for (const { sprite } of placed)
    indexed.push(sprites.get(sprite.key) ?? remember(sprites, sprite.key, yield* indexSprite(sprite)));
  return copyAll(base, placed, indexed);
}
