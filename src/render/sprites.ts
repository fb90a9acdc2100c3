import type { Canvas } from 'canvas';
import { boundedCache } from '../bounded-cache.js';
import { createSurface, drawAt, ORIGIN, type Pen, SCALE, type Size, type Spot } from './surface.js';

/** Art that is drawn once and then copied. Its key must name everything that `paint` depends on. */
export interface Sprite extends Size {
  readonly key: string;
  paint(pen: Pen): void;
}

const stamps = boundedCache<Canvas>(1024);
const backdrops = boundedCache<Canvas>(8);

function rasterise(sprite: Sprite, origin: Spot): Canvas {
  const canvas = createSurface(sprite);
  const pen = canvas.getContext('2d');
  drawAt(pen, origin, 1, () => sprite.paint(pen));
  return canvas;
}

/** Copies onto whole pixels, which is both sharp and fast. */
function copy(pen: Pen, image: Canvas, left: number, top: number): void {
  pen.save();
  pen.resetTransform();
  pen.drawImage(image, left, top);
  pen.restore();
}

/** Centres a sprite that is painted about its middle. `at` ignores any transform of the pen. */
export function stamp(pen: Pen, sprite: Sprite, at: Spot): void {
  const [left, top] = [Math.round((sprite.width * SCALE) / 2), Math.round((sprite.height * SCALE) / 2)];
  const image = stamps(sprite.key, () => rasterise(sprite, { x: left / SCALE, y: top / SCALE }));
  copy(pen, image, Math.round(at.x * SCALE) - left, Math.round(at.y * SCALE) - top);
}

/** Covers the picture with an opaque sprite that is painted from its top left corner. */
export function layBackdrop(pen: Pen, sprite: Sprite): void {
  const image = backdrops(sprite.key, () => rasterise(sprite, ORIGIN));
  copy(pen, image, 0, 0);
}
