import type { PlayerContext } from '../../../kit/game.js';
import { allow, refuse } from '../../../lib/checked.js';
import { heldUntilSeen } from '../input/march/orders.js';
import { parseMove } from '../input/notation.js';
import { distance, isHex, type Side } from '../rules/board.js';
import { checkMove } from '../rules/moves.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { mayBeAttack } from './confirm.js';
import { pressInOrders } from './orders-input.js';
import type { Outcome, UiState } from './state.js';

interface Playing {
  readonly view: BattleView;
  readonly side: Side;
  readonly uiState: UiState;
  readonly player: PlayerContext;
}

function pick({ view, side, uiState }: Playing, hex: string): Outcome {
  if (!isHex(hex) || !view.pieces[side][hex]) return refuse('That piece is no longer there. Pick another.');
  return allow({ uiState: { ...uiState, picked: hex, column: null, unconfirmed: null } });
}

function move({ view, side, uiState, player }: Playing, typed: string, isConfirmed: boolean): Outcome {
  const parsed = parseMove(typed);
  if (!parsed.ok) return parsed;
  const { from, to } = parsed.value;
  const checked = checkMove(forcesOf(view, side), parsed.value);
  const reach = view.pieces[side][from] === 'TK' ? 2 : 1;
  if (!checked.ok && view.toMove === side && view.pieces[side][from] && distance(from, to) > reach)
    return refuse(`${checked.message} \`/assault march\` takes it there over several turns.`, checked.rule);
  if (!isConfirmed && mayBeAttack(view, side, parsed.value) && player.confirmsAttacks())
    return allow({ uiState: { ...uiState, screen: 'moves', picked: from, unconfirmed: { from, to } } });
  return allow({ uiState: { ...uiState, screen: 'moves', picked: to }, action: { type: 'move', from, to } });
}

/** Returns null for a verb that is not about the battle. */
export function pressInBattle(playing: Playing, verb: string, values: readonly string[]): Outcome | null {
  const { view, side, uiState } = playing;
  const typed = values.join(' ');
  if (verb === 'pick' && typed === 'orders') return pressInOrders(view, side, uiState, typed, []);
  if (verb === 'pick') return pick(playing, typed);
  if (verb === 'move' || verb === 'confirm') return move(playing, typed, verb === 'confirm');
  if (verb === 'moves') return allow({ uiState: { ...uiState, screen: 'moves', unconfirmed: null } });
  const pressed = pressInOrders(view, side, uiState, verb, values);
  if (!pressed?.ok || !pressed.value.edited) return pressed;
  return allow({ ...pressed.value, uiState: heldUntilSeen(pressed.value.uiState, playing.player.seenTurn) });
}
