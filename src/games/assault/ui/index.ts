import type { PlayerWithSetups } from '../../../kit/setup-history.js';
import { type Input, NO_SUCH_CONTROL, type Panel } from '../../../kit/ui/panel.js';
import { type Side, sideOf } from '../rules/board.js';
import { ARMIES_ARE_SET, STILL_PLACING } from '../rules/match.js';
import type { AssaultView } from '../rules/view.js';
import { battlePanel } from './battle.js';
import { pressInBattle } from './battle-input.js';
import { placementPanel } from './placement.js';
import { pressInPlacement } from './placement-input.js';
import type { PressResult, UiState } from './state.js';

function playerSideOf(view: AssaultView): Side {
  const side = sideOf(view.viewer);
  if (!side) throw new Error('Only a player has a panel');
  return side;
}

export function panel(view: AssaultView, uiState: UiState, player: PlayerWithSetups): Panel {
  const side = playerSideOf(view);
  return view.stage === 'battle'
    ? battlePanel(view, side, uiState, player.isPaused)
    : placementPanel(view, side, uiState, player);
}

export function press(
  view: AssaultView,
  uiState: UiState,
  input: Input,
  player: PlayerWithSetups,
): PressResult {
  const side = playerSideOf(view);
  const pressed =
    view.stage === 'battle'
      ? pressInBattle({ view, side, uiState, player }, input)
      : pressInPlacement({ view, side, uiState, player }, input);
  if (pressed !== NO_SUCH_CONTROL) return pressed;
  // A control that this stage does not know belongs to the other stage.
  return view.stage === 'battle' ? ARMIES_ARE_SET : STILL_PLACING;
}
