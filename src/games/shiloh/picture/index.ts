import { battlefieldScene } from '../../../kit/hex/picture/scene.js';
import { lookAtBoard, mapOfBoard } from '../../../kit/hex/picture/viewport.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import type { Look } from '../../../kit/ui/panel.js';
import { once } from '../../../lib/memo.js';
import type { ShilohView } from '../rules/view/types.js';
import { composeBoard } from './board.js';
import { describeBoard } from './describe.js';
import { frameBoard } from './frame.js';
import { createLegend } from './legend.js';
import type { Marks } from './marks.js';

export { describeBoard, frameBoard, type Marks };

export function drawBoard(view: ShilohView, marks: Marks = {}, viewport = frameBoard(view, marks)): Picture {
  const description = describeBoard(view, marks, viewport);
  return pictureOf(
    battlefieldScene(view.setting.field, viewport, marks.cursor, description, (layout) =>
      composeBoard(view, marks, layout),
    ),
    () => mapOfBoard(view.setting.field, viewport, (other) => drawBoard(view, marks, other)),
  );
}

export function look(view: ShilohView, camera: string): Look {
  return lookAtBoard(
    view.setting.field,
    camera,
    frameBoard(view),
    (viewport) => drawBoard(view, {}, viewport),
    frameBoard(view, { isZoomed: true }),
  );
}

export const drawLegend = once((): Picture => pictureOf(createLegend()));
