import { colourTable } from './colour-table.js';
import { HIGH_CONTRAST } from './palette.js';
import type { Picture } from './picture.js';
import { recoloured } from './png.js';

let entries: Uint8Array | undefined;

/** The same pixels under another colour table, so nothing is drawn or compressed again. */
export function inHighContrast(picture: Picture): Picture {
  let png: Buffer | undefined;
  return {
    get png() {
      entries ??= colourTable().entriesIn(HIGH_CONTRAST);
      png ??= recoloured(picture.png, entries);
      return png;
    },
    alt: picture.alt,
    description: picture.description,
  };
}
