import type { PlayerContext } from '../../game.js';
import { allow, refuse } from '../../rules.js';
import { heldUntilSeen } from '../march/orders.js';
import { parseMove } from '../notation.js';
import { distance, isHex, type Side } from '../rules/board.js';
import { checkMove } from '../rules/moves.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { mayBeAttack } from './confirm.js';
import type { Desk, Outcome } from './desk.js';
import { pressInOrders } from './orders-input.js';

interface Playing {
  readonly view: BattleView;
  readonly side: Side;
  readonly desk: Desk;
  readonly player: PlayerContext;
}

function pick({ view, side, desk }: Playing, hex: string): Outcome {
  if (!isHex(hex) || !view.pieces[side][hex]) return refuse('That piece is no longer there. Pick another.');
  return allow({ desk: { ...desk, picked: hex, column: null, unconfirmed: null } });
}

function move({ view, side, desk, player }: Playing, typed: string, isConfirmed: boolean): Outcome {
  const parsed = parseMove(typed);
  if (!parsed.ok) return parsed;
  const { from, to } = parsed.value;
  const checked = checkMove(forcesOf(view, side), parsed.value);
  const reach = view.pieces[side][from] === 'TK' ? 2 : 1;
  if (!checked.ok && view.toMove === side && view.pieces[side][from] && distance(from, to) > reach)
    return refuse(`${checked.message} \`/assault march\` takes it there over several turns.`, checked.rule);
  if (!isConfirmed && mayBeAttack(view, side, parsed.value) && player.confirmsAttacks())
    return allow({ desk: { ...desk, screen: 'moves', picked: from, unconfirmed: { from, to } } });
  return allow({ desk: { ...desk, screen: 'moves', picked: to }, action: { type: 'move', from, to } });
}

/** Returns null for a verb that is not about the battle. */
export function pressInBattle(playing: Playing, verb: string, values: readonly string[]): Outcome | null {
  const { view, side, desk } = playing;
  const typed = values.join(' ');
  if (verb === 'pick' && typed === 'orders') return pressInOrders(view, side, desk, typed, []);
  if (verb === 'pick') return pick(playing, typed);
  if (verb === 'move' || verb === 'confirm') return move(playing, typed, verb === 'confirm');
  if (verb === 'moves') return allow({ desk: { ...desk, screen: 'moves', unconfirmed: null } });
  const pressed = pressInOrders(view, side, desk, verb, values);
  if (!pressed?.ok || !pressed.value.edited) return pressed;
  return allow({ ...pressed.value, desk: heldUntilSeen(pressed.value.desk, playing.player.seenTurn) });
}
