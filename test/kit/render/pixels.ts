import { type Canvas, createCanvas, loadImage } from 'canvas';
import { type Box, SCALE } from '../../../src/kit/render/surface.js';

/** Decodes with libpng, which shares nothing with the encoder under test. */
export async function decode(png: Buffer): Promise<Canvas> {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

/** The RGBA bytes of a box given in units, or of the whole canvas. */
export function bytesOf(canvas: Canvas, box?: Box): Uint8ClampedArray {
  const pen = canvas.getContext('2d');
  if (!box) return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  const pixels = (units: number): number => Math.round(units * SCALE);
  return pen.getImageData(pixels(box.x), pixels(box.y), pixels(box.width), pixels(box.height)).data;
}

/** The mean grey, from 0 to 255. */
export function lightness(bytes: Uint8ClampedArray): number {
  let sum = 0;
  for (let at = 0; at < bytes.length; at += 4) {
    sum += 0.299 * bytes[at]! + 0.587 * bytes[at + 1]! + 0.114 * bytes[at + 2]!;
  }
  return sum / (bytes.length / 4);
}

/** The mean and the worst difference in a colour channel. */
export function differenceOf(a: Uint8ClampedArray, b: Uint8ClampedArray): { mean: number; worst: number } {
  let [sum, worst] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    const gap = Math.abs(a[at]! - b[at]!);
    sum += gap;
    worst = Math.max(worst, gap);
  }
  return { mean: sum / (a.length * 0.75), worst };
}
