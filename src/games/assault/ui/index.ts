import type { PlayerWithSetups } from '../../../kit/setup-history.js';
import type { Input, Panel } from '../../../kit/ui/panel.js';
import type { Side } from '../rules/board.js';
import { sideOf } from '../rules/board.js';
import { ARMIES_ARE_SET, STILL_PLACING } from '../rules/match.js';
import type { AssaultView } from '../rules/view.js';
import { battlePanel } from './battle.js';
import { pressInBattle } from './battle-input.js';
import { placementPanel } from './placement.js';
import { pressInPlacement } from './placement-input.js';
import type { Outcome, UiState } from './state.js';

function playerOf(view: AssaultView): Side {
  const side = sideOf(view.viewer);
  if (!side) throw new Error('Only a player has a panel');
  return side;
}

export function panel(view: AssaultView, uiState: UiState, player: PlayerWithSetups): Panel {
  const side = playerOf(view);
  return view.stage === 'battle'
    ? battlePanel(view, side, uiState, player.isPaused)
    : placementPanel(view, side, uiState, player);
}

/** An input's id is a verb and its arguments. What was chosen or typed follows them. */
export function press(view: AssaultView, uiState: UiState, input: Input, player: PlayerWithSetups): Outcome {
  const side = playerOf(view);
  const [verb = '', ...values] = [...input.id.split(' '), ...input.values];
  if (view.stage === 'placement')
    return pressInPlacement({ view, side, uiState, player }, verb, values) ?? STILL_PLACING;
  return pressInBattle({ view, side, uiState, player }, verb, values) ?? ARMIES_ARE_SET;
}
