import { PALETTE } from '../../../kit/render/palette.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { grown } from '../../../kit/render/shapes.js';
import { MAP_WIDTH } from '../rules/map.js';
import { viewportOf } from './camera.js';
import { sentencesOf } from './describe.js';
import { BACKDROP, stampFrame } from './frame.js';
import { legend } from './legend.js';
import { locatorFor, stampLocator } from './locator.js';
import { stampMuster } from './muster.js';
import { CLOSE_UP_RIM, overviewOf } from './overview.js';
import type { Camera, Sheet } from './sheet.js';
import { sidesOf, stampBox, stampOutline } from './strokes.js';
import { GROUND } from './tiles.js';
import { busyBoxes, stampView } from './view.js';
import { boxOf, type DrawTarget, type Viewport } from './viewport.js';

export { plainMap } from './describe.js';

function stampOneView(drawTarget: DrawTarget, viewport: Viewport, sheet: Sheet): void {
  const isWhole = viewport.east - viewport.west + 1 === MAP_WIDTH;
  const locator = isWhole ? null : locatorFor(viewport, busyBoxes(viewport, sheet));
  stampView(drawTarget, viewport, sheet, locator ? [grown(locator.box, 1)] : []);
  if (locator) stampLocator(drawTarget, locator, viewport, sheet.units);
  stampFrame(drawTarget, viewport, sheet);
  if (isWhole) stampMuster(drawTarget, viewport.box.y + viewport.box.height, sheet);
}

function stampTwoViews(drawTarget: DrawTarget, main: Viewport, closeUp: Viewport, sheet: Sheet): void {
  const inset = grown(closeUp.box, CLOSE_UP_RIM);
  const magnified = grown(boxOf(main, closeUp), 1);
  stampView(drawTarget, main, sheet, [inset, ...sidesOf(magnified, 1)]);
  stampOutline(drawTarget, magnified, PALETTE.frame, 1);
  stampFrame(drawTarget, main, sheet);
  stampBox(drawTarget, closeUp.box, GROUND.sea);
  stampView(drawTarget, closeUp, sheet, [], 0);
  stampOutline(drawTarget, inset, PALETTE.frame, CLOSE_UP_RIM);
}

export function mapPicture(sheet: Sheet, camera: Camera): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: sentencesOf(sheet, camera),
    paint: (drawTarget: DrawTarget) => stampOneView(drawTarget, viewportOf(camera), sheet),
  });
}

/** The scenario's area, or else the peninsula with a close-up of the fighting. */
export function publicPicture(sheet: Sheet): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: sentencesOf(sheet),
    paint(drawTarget: DrawTarget) {
      const { main, closeUp } = overviewOf(sheet);
      if (closeUp) stampTwoViews(drawTarget, main, closeUp, sheet);
      else stampOneView(drawTarget, main, sheet);
    },
  });
}

export function legendPicture(): Picture {
  return pictureOf(legend());
}
