import { NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow, refuse } from '../../../lib/checked.js';
import { parseMove } from '../input/notation.js';
import { distance, type Hex } from '../rules/board.js';
import { checkMove } from '../rules/moves.js';
import { PIECES } from '../rules/pieces.js';
import { forcesOf } from '../rules/view.js';
import { mayBeAttack } from './confirm.js';
import { battleControls } from './controls.js';
import {
  addOrder,
  cancelOrders,
  handleTypedOrders,
  ORDERS_FORM,
  resumeOrders,
  showOrders,
  undoLastOrder,
} from './orders-input.js';
import type { AssaultPress, BattleContext, PressResult } from './state.js';

function pickPiece({ view, side, uiState }: BattleContext, hex: Hex): PressResult {
  if (!view.pieces[side][hex]) return refuse('That piece is no longer there. Pick another.');
  const screen = uiState.screen === 'orders' ? 'orders' : 'moves';
  return allow({ uiState: { ...uiState, screen, picked: hex, column: null, unconfirmed: null } });
}

function movePiece(
  { view, side, uiState, player }: BattleContext,
  typed: string,
  isConfirmed: boolean,
): PressResult {
  const parsed = parseMove(typed);
  if (!parsed.ok) return parsed;
  const { from, to } = parsed.value;
  const checked = checkMove(forcesOf(view, side), parsed.value);
  const type = view.pieces[side][from];
  if (!checked.ok && view.toMove === side && type && distance(from, to) > (type === 'TK' ? 2 : 1)) {
    const reach = `Your ${PIECES[type].name} moves ${type === 'TK' ? 'at most two hexes' : 'one hex'}.`;
    return refuse(`${reach} \`/assault march\` takes it there.`, checked.rule);
  }
  if (!isConfirmed && mayBeAttack(view, side, parsed.value) && player.confirmsAttacks())
    return allow({ uiState: { ...uiState, screen: 'moves', picked: from, unconfirmed: { from, to } } });
  return allow({ uiState: { ...uiState, screen: 'moves', picked: to }, action: { type: 'move', from, to } });
}

/** A picked tank would leave no room for the March on button. */
function showMoves({ uiState }: BattleContext): PressResult {
  const picked = uiState.isHeld && uiState.screen === 'orders' ? null : uiState.picked;
  return allow({ uiState: { ...uiState, screen: 'moves', picked, unconfirmed: null } });
}

export const pressInBattle = battleControls.dispatcher<BattleContext, AssaultPress>({
  pick: (context, choice) => (choice === 'orders' ? showOrders(context) : pickPiece(context, choice)),
  move: (context, typed) => movePiece(context, typed, false),
  confirm: (context, typed) => movePiece(context, typed, true),
  edge: () => NO_SUCH_CONTROL,
  moves: showMoves,
  leaps: ({ uiState }) => allow({ uiState: { ...uiState, screen: 'leaps', unconfirmed: null } }),
  orders: showOrders,
  queue: ({ uiState }) => allow({ uiState: { ...uiState, screen: 'queue', unconfirmed: null } }),
  column: ({ uiState }, column) => allow({ uiState: { ...uiState, column } }),
  write: ({ uiState }) => allow({ uiState, form: ORDERS_FORM }),
  send: addOrder,
  march: handleTypedOrders,
  unsend: undoLastOrder,
  disband: cancelOrders,
  resume: resumeOrders,
});
