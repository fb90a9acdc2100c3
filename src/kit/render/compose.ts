import { byteCache } from './byte-cache.js';
import { bytesOfDecal, type Decal, type DrawTarget, decalOf, layDecal } from './decal.js';
import { type Raster, rasterOf } from './raster.js';
import type { Sheet, Sprite } from './sprites.js';
import { paintedSurface, SCALE } from './surface.js';

const MEGABYTE = 1_000_000;

const decals = byteCache<Decal>(14 * MEGABYTE, bytesOfDecal);
const backdrops = byteCache<Raster>(10 * MEGABYTE, ({ lines }) => lines.length);

let scratch = new ArrayBuffer(0);

/** Copies the backdrop and lays on it whatever `paint` stamps. The next call overwrites the raster. */
export function compose(backdrop: Sprite, paint: (sheet: Sheet) => void): Raster {
  const { width, height, lines } = backdrops(backdrop.key, () => rasterOf(paintedSurface(backdrop)));
  if (scratch.byteLength < lines.length) scratch = new ArrayBuffer(lines.length);
  const drawTarget: DrawTarget = {
    width,
    height,
    lines: new Uint8Array(scratch, 0, lines.length),
    words: new DataView(scratch),
  };
  drawTarget.lines.set(lines);
  paint({
    stamp(sprite, { x, y }) {
      const decal = decals(sprite.key, () => decalOf(sprite));
      layDecal(drawTarget, decal, Math.round(x * SCALE), Math.round(y * SCALE));
    },
  });
  return drawTarget;
}
