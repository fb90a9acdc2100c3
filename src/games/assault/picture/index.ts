import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { once } from '../../../lib/memo.js';
import type { Hex } from '../rules/board.js';
import type { BattleView, PlacementView } from '../rules/view.js';
import { battleScene } from './battle.js';
import { legendDrawing } from './legend.js';
import { musterScene } from './muster.js';
import { type Deployment, placementScene } from './placement.js';
import type { Route } from './routes.js';

export type { Deployment, Route };

/** The board as one viewer has it. `picked` marks one of their pieces and where it may go, and `routes` are their marching orders. */
export function drawBattle(
  view: BattleView,
  picked: Hex | null = null,
  routes: readonly Route[] = [],
  isPaused = false,
): Picture {
  return pictureOf(battleScene(view, picked, routes, isPaused));
}

/** A player's home rows while they place their army. */
export function drawPlacement(deployment: Deployment): Picture {
  return pictureOf(placementScene(deployment));
}

/** The public board while the armies are being placed. */
export function drawMuster(view: PlacementView): Picture {
  return pictureOf(musterScene(view));
}

/** The pieces, and what each mark on the board means. */
export const drawLegend = once((): Picture => pictureOf(legendDrawing()));
