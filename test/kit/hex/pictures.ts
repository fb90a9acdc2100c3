import { createHash } from 'node:crypto';
import { layoutOf } from '../../../src/kit/hex/picture/layout.js';
import { wholeViewport } from '../../../src/kit/hex/picture/viewport.js';
import type { Picture } from '../../../src/kit/render/picture.js';
import { boxAround } from '../../../src/kit/render/shapes.js';
import { bytesOf, decode, differenceOf, lightness } from '../render/pixels.js';

export const steadyDice = (number: number, faces: number) =>
  (createHash('sha256').update(String(number)).digest().readUInt32BE() % faces) + 1;

async function lookAt({ png }: Picture, field, hex: string, share = 1.3) {
  const layout = layoutOf(field, wholeViewport(field));
  return bytesOf(await decode(png), boxAround(layout.centreOf(hex), layout.width * share));
}

/** Whether two pictures of a whole board plainly differ in and about a hex. */
export async function differAt(field, hex: string, first: Picture, second: Picture) {
  return differenceOf(await lookAt(first, field, hex), await lookAt(second, field, hex)).worst > 60;
}

/** The median, which is that of the ground or the counter's body and not of what is written on it. */
export async function lightnessAt(field, hex: string, picture: Picture) {
  const bytes = await lookAt(picture, field, hex, 0.65);
  const greys = Array.from({ length: bytes.length / 4 }, (_, pixel) =>
    lightness(bytes.subarray(4 * pixel, 4 * pixel + 4)),
  );
  return greys.sort((first, second) => first - second)[greys.length >> 1];
}

export function sizeOf({ png }: Picture) {
  return `${png.readUInt32BE(16)}×${png.readUInt32BE(20)}`;
}

export function textOf({ description }: Picture) {
  return description.join(' ');
}
