import { colourTable } from './encoding/colour-table.js';
import { recolourPng } from './encoding/png.js';
import { HIGH_CONTRAST } from './palette.js';
import type { Picture } from './picture.js';

let entries: Uint8Array | undefined;

function recolour(png: Buffer): Buffer {
  entries ??= colourTable().entriesIn(HIGH_CONTRAST);
  return recolourPng(png, entries);
}

/** The same pixels under another colour table, so nothing is drawn or compressed again. */
export function inHighContrast(picture: Picture): Picture {
  let png: Buffer | undefined;
  return {
    width: picture.width,
    height: picture.height,
    get png() {
      png ??= recolour(picture.png);
      return png;
    },
    async encode() {
      png ??= recolour(await picture.encode());
      return png;
    },
    alt: picture.alt,
    description: picture.description,
  };
}
