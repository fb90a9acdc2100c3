import type { Orders } from '../../../../kit/game.js';
import { hexesOf, neighbours, type Side, sideOf } from '../../rules/board.js';
import type { AssaultAction } from '../../rules/match.js';
import type { AssaultView, BattleView } from '../../rules/view.js';
import { QUIET_MOVES_WARNING } from '../../text/words.js';
import { battleControls } from '../../ui/controls.js';
import type { UiState } from '../../ui/state.js';
import { parseQueueCommand } from '../notation.js';
import { findNewContact, forcesInContact } from './contact.js';
import type { Order } from './plan.js';
import { findRoute } from './route.js';

export function isMarching({ orders, isHeld }: UiState): boolean {
  return orders.length > 0 && !isHeld;
}

/** Holds the queue. The pick is cleared to make room on the panel for the March on button. */
export function haltMarch(uiState: UiState, reason: string): UiState {
  const isHeld = uiState.orders.length > 0;
  const notice = `🛑 Your march stopped: ${reason}.`;
  return { ...uiState, isHeld, notice, screen: 'moves', picked: isHeld ? null : uiState.picked };
}

/** A march that was typed without looking at the board waits if something would have stopped it. */
export function holdUntilSeen(uiState: UiState, seenTurn: number): UiState {
  const { lastHalt } = uiState;
  if (!isMarching(uiState) || !lastHalt || lastHalt.turn <= seenTurn) return uiState;
  const notice = `🛑 Your orders wait, since you had not seen this: ${lastHalt.reason}.`;
  return { ...haltMarch(uiState, lastHalt.reason), notice };
}

/** Only what both players know may stop a march, since the opponent can tell when one has stopped. */
export function findHaltReason(before: BattleView, after: BattleView, side: Side): string | null {
  if (after.last?.fight) return `a fight on ${after.last.to}`;
  const contact = findNewContact(before, after, side);
  if (contact) return `new contact on ${contact}`;
  return after.quietMoves === QUIET_MOVES_WARNING ? 'a draw for want of a fight is near' : null;
}

function withEnemiesMet(order: Order, view: BattleView, side: Side): Order {
  const touching = hexesOf(forcesInContact(view, side).enemy).filter((hex) =>
    neighbours(order.piece).includes(hex),
  );
  const leftBehind = (order.met ?? []).filter((hex) => !neighbours(order.piece).includes(hex));
  const met = [...leftBehind, ...touching];
  return { piece: order.piece, to: order.to, ...(met.length > 0 && { met }) };
}

/** Drops the orders that are finished, and those of a piece that has fallen or been moved by hand. */
export function updateOrders(uiState: UiState, view: BattleView, side: Side): Order[] {
  const { last, pieces, result } = view;
  const alive = uiState.orders.flatMap((order) => {
    const hasMoved = last?.by === side && last.from === order.piece;
    const piece = (hasMoved && last.to) || order.piece;
    return pieces[side][piece] === undefined || (hasMoved && uiState.isHeld) ? [] : [{ ...order, piece }];
  });
  const [head, ...rest] = alive.slice(
    Math.max(
      0,
      alive.findIndex(({ piece, to }) => piece !== to),
    ),
  );
  return head && head.piece !== head.to && !result ? [withEnemiesMet(head, view, side), ...rest] : [];
}

const STOP = battleControls.id('march', 'hold');

export const orders: Orders<AssaultAction, AssaultView, UiState> = {
  areRunning: isMarching,
  stop: STOP,

  areStoppedBy(uiState, { id, values: [typed = ''] }) {
    const command = id === battleControls.partialId('march') && parseQueueCommand(typed);
    if (command === 'cancel') return uiState.orders.length > 0;
    return (id === STOP || command === 'hold') && isMarching(uiState);
  },

  next(view, uiState) {
    const side = sideOf(view.viewer);
    const [order] = uiState.orders;
    if (view.stage !== 'battle' || !side || !order) return { uiState: { ...uiState, orders: [] } };
    const [to] = findRoute(forcesInContact(view, side), order.piece, order.to, order.met) ?? [];
    if (to) return { uiState, action: { type: 'move', from: order.piece, to } };
    return { uiState: haltMarch(uiState, `the way from ${order.piece} to ${order.to} is blocked`) };
  },
};
