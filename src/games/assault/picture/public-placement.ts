import type { Scene } from '../../../kit/render/picture.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { HOME_HEXES, SIDE_NAMES, SIDES, type Side } from '../rules/board.js';
import type { PlacementView } from '../rules/view.js';
import { boardBackdrop, drawGround } from './board.js';
import { VIEWER_NAMES } from './captions.js';
import { centreOf } from './layout.js';
import { drawLadder } from './parts/ladder.js';
import { drawNotice } from './parts/notice.js';
import { drawStatus } from './parts/status.js';
import { token } from './sprites/tokens.js';

/** An army fills its home rows exactly, so showing a ready one face down gives nothing away. */
export function publicPlacementScene({ ready }: PlacementView): Scene {
  const status = (side: Side): string => `${SIDE_NAMES[side]} is ${ready[side] ? 'ready' : 'still placing'}.`;
  const readySides = SIDES.filter((side) => ready[side]);

  function paint(sheet: Sheet): void {
    drawGround(sheet, 'south', new Set(), new Set(readySides.flatMap((side) => HOME_HEXES[side])));
    for (const side of readySides) {
      for (const hex of HOME_HEXES[side]) sheet.stamp(token(side, null), centreOf(hex, 'south'));
    }
    drawNotice(sheet, [status('north'), status('south')]);
    drawLadder(sheet, 'south', { south: [], north: [] });
    drawStatus(sheet, {
      side: null,
      above: 'Placing',
      title: [`${readySides.length} of 2`, 'ready'],
      below: VIEWER_NAMES.public,
    });
  }

  const description = [
    'Assault, public board: both armies are being placed in secret.',
    ...SIDES.map(status),
    'The board of 10 by 10 hexes lies under fog, with South at the bottom and five objectives on each far edge.',
  ];
  return { backdrop: boardBackdrop('south'), description, paint };
}
