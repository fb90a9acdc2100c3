import { LRUCache } from 'lru-cache';
import type { Sheet, Sprite } from '../sprites.js';
import { paintedSurface, SCALE } from '../surface.js';
import {
  bytesOfSprite,
  copySprite,
  type IndexedSprite,
  indexSprite,
  type TargetRaster,
} from './indexed-sprite.js';
import { type Raster, rasterOf } from './raster.js';

const MEGABYTE = 1_000_000;

const sprites = new LRUCache<string, IndexedSprite>({
  maxSize: 12 * MEGABYTE,
  sizeCalculation: bytesOfSprite,
});
const backdrops = new LRUCache<string, Raster>({
  maxSize: 8 * MEGABYTE,
  sizeCalculation: ({ lines }) => lines.length,
});

function remember<T extends object>(cache: LRUCache<string, T>, key: string, value: T): T {
  cache.set(key, value);
  return value;
}

let scratch = new ArrayBuffer(0);

/** Copies the backdrop and lays on it whatever `paint` stamps. The next call overwrites the raster. */
export function compose(backdrop: Sprite, paint: (sheet: Sheet) => void): Raster {
  const { width, height, lines } =
    backdrops.get(backdrop.key) ?? remember(backdrops, backdrop.key, rasterOf(paintedSurface(backdrop)));
  if (scratch.byteLength < lines.length) scratch = new ArrayBuffer(lines.length);
  const target: TargetRaster = {
    width,
    height,
    lines: new Uint8Array(scratch, 0, lines.length),
    words: new DataView(scratch),
  };
  target.lines.set(lines);
  paint({
    stamp(sprite, { x, y }) {
      const indexed = sprites.get(sprite.key) ?? remember(sprites, sprite.key, indexSprite(sprite));
      copySprite(target, indexed, Math.round(x * SCALE), Math.round(y * SCALE));
    },
  });
  return target;
}
