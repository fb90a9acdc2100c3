import { colourTable } from './colour-table.js';
import { HIGH_CONTRAST } from './palette.js';
import { lazyPicture, type Picture } from './picture.js';
import { recoloured } from './png.js';

let entries: Uint8Array | undefined;

/** The same pixels under another colour table, so nothing is drawn or compressed again. */
export function inHighContrast(picture: Picture): Picture {
  return lazyPicture(picture.description, () => {
    entries ??= colourTable().entriesIn(HIGH_CONTRAST);
    return recoloured(picture.png, entries);
  });
}
