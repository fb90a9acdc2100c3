import { battlefieldScene } from '../../../kit/hex/picture/scene.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { once } from '../../../lib/memo.js';
import type { CompanyView } from '../rules/view.js';
import { buildBoard } from './board.js';
import { describeBoard } from './describe.js';
import type { Focus } from './focus.js';
import { companyLegend } from './legend.js';

export { describeBoard, type Focus };

/** Draws the battlefield as one viewer knows it, at any stage. */
export function drawBoard(view: CompanyView, focus: Focus = {}): Picture {
  return pictureOf(
    battlefieldScene(view.field, focus, describeBoard(view, focus), () => buildBoard(view, focus)),
  );
}

export const drawLegend = once((): Picture => pictureOf(companyLegend()));
