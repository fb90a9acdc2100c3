import { PALETTE } from '../../../render/palette.js';
import { type Picture, pictureOf } from '../../../render/picture.js';
import { grown } from '../../../render/shapes.js';
import { MAP_WIDTH } from '../rules/map.js';
import { lensOf } from './camera.js';
import { sentencesOf } from './describe.js';
import { BACKDROP, stampFrame } from './frame.js';
import { legend } from './legend.js';
import { boxOf, type Easel, type Lens } from './lens.js';
import { locatorFor, stampLocator } from './locator.js';
import { stampMuster } from './muster.js';
import { CLOSE_UP_RIM, overviewOf } from './overview.js';
import type { Camera, Sheet } from './sheet.js';
import { sidesOf, stampBox, stampOutline } from './strokes.js';
import { GROUND } from './tiles.js';
import { busyBoxes, stampView } from './view.js';

export { plainMap } from './describe.js';

function stampOneView(easel: Easel, lens: Lens, sheet: Sheet): void {
  const isWhole = lens.east - lens.west + 1 === MAP_WIDTH;
  const locator = isWhole ? null : locatorFor(lens, busyBoxes(lens, sheet));
  stampView(easel, lens, sheet, locator ? [grown(locator.box, 1)] : []);
  if (locator) stampLocator(easel, locator, lens, sheet.units);
  stampFrame(easel, lens, sheet);
  if (isWhole) stampMuster(easel, lens.box.y + lens.box.height, sheet);
}

function stampTwoViews(easel: Easel, main: Lens, closeUp: Lens, sheet: Sheet): void {
  const inset = grown(closeUp.box, CLOSE_UP_RIM);
  const magnified = grown(boxOf(main, closeUp), 1);
  stampView(easel, main, sheet, [inset, ...sidesOf(magnified, 1)]);
  stampOutline(easel, magnified, PALETTE.frame, 1);
  stampFrame(easel, main, sheet);
  stampBox(easel, closeUp.box, GROUND.sea);
  stampView(easel, closeUp, sheet, [], 0);
  stampOutline(easel, inset, PALETTE.frame, CLOSE_UP_RIM);
}

export function mapPicture(sheet: Sheet, camera: Camera): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: sentencesOf(sheet, camera),
    paint: (easel: Easel) => stampOneView(easel, lensOf(camera), sheet),
  });
}

/** The scenario's area, or else the peninsula with a close-up of the fighting. */
export function publicPicture(sheet: Sheet): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: sentencesOf(sheet),
    paint(easel: Easel) {
      const { main, closeUp } = overviewOf(sheet);
      if (closeUp) stampTwoViews(easel, main, closeUp, sheet);
      else stampOneView(easel, main, sheet);
    },
  });
}

export function legendPicture(): Picture {
  return pictureOf(legend());
}
