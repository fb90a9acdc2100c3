import { PALETTE } from '../../../kit/render/palette.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { grown } from '../../../kit/render/shapes.js';
import { MAP_WIDTH } from '../rules/map.js';
import { stampArmyTotals } from './army-totals.js';
import { viewportOf } from './camera.js';
import type { Camera, MapContent } from './content.js';
import { describeMap } from './describe.js';
import { BACKDROP, stampFrame } from './frame.js';
import { legend } from './legend.js';
import { placeLocator, stampLocator } from './locator.js';
import { CLOSE_UP_RIM, layOutOverview } from './overview.js';
import { sidesOf, stampBox, stampOutline } from './symbols/strokes.js';
import { GROUND } from './terrain/tiles.js';
import { busyBoxes, stampView } from './view.js';
import { boxOf, type DrawTarget, type Viewport } from './viewport.js';

export { plainMap } from './describe.js';

function stampOneView(drawTarget: DrawTarget, viewport: Viewport, content: MapContent): void {
  const isWhole = viewport.east - viewport.west + 1 === MAP_WIDTH;
  const locator = isWhole ? null : placeLocator(viewport, busyBoxes(viewport, content));
  stampView(drawTarget, viewport, content, locator ? [grown(locator.box, 1)] : []);
  if (locator) stampLocator(drawTarget, locator, viewport, content.units);
  stampFrame(drawTarget, viewport, content);
  if (isWhole) stampArmyTotals(drawTarget, viewport.box.y + viewport.box.height, content);
}

function stampTwoViews(drawTarget: DrawTarget, main: Viewport, closeUp: Viewport, content: MapContent): void {
  const inset = grown(closeUp.box, CLOSE_UP_RIM);
  const magnified = grown(boxOf(main, closeUp), 1);
  stampView(drawTarget, main, content, [inset, ...sidesOf(magnified, 1)]);
  stampOutline(drawTarget, magnified, PALETTE.frame, 1);
  stampFrame(drawTarget, main, content);
  stampBox(drawTarget, closeUp.box, GROUND.sea);
  stampView(drawTarget, closeUp, content, [], 0);
  stampOutline(drawTarget, inset, PALETTE.frame, CLOSE_UP_RIM);
}

export function mapPicture(content: MapContent, camera: Camera): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: describeMap(content, camera),
    paint: (drawTarget: DrawTarget) => stampOneView(drawTarget, viewportOf(camera), content),
  });
}

/** Shows the scenario's area, or else the peninsula with a close-up of the fighting. */
export function publicPicture(content: MapContent): Picture {
  return pictureOf({
    backdrop: BACKDROP,
    description: describeMap(content),
    paint(drawTarget: DrawTarget) {
      const { main, closeUp } = layOutOverview(content);
      if (closeUp) stampTwoViews(drawTarget, main, closeUp, content);
      else stampOneView(drawTarget, main, content);
    },
  });
}

export function legendPicture(): Picture {
  return pictureOf(legend());
}
