import { battlefieldScene } from '../../../kit/hex/picture/scene.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { once } from '../../../lib/memo.js';
import type { ShilohView } from '../rules/view/types.js';
import { composeBoard } from './board.js';
import { describeBoard } from './describe.js';
import { createLegend } from './legend.js';
import type { Marks } from './marks.js';

export { describeBoard, type Marks };

export function drawBoard(view: ShilohView, marks: Marks = {}): Picture {
  return pictureOf(
    battlefieldScene(view.setting.field, marks, describeBoard(view, marks), () => composeBoard(view, marks)),
  );
}

export const drawLegend = once((): Picture => pictureOf(createLegend()));
