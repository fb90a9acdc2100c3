import type { Form } from '../../../kit/ui/panel.js';
import { allow, refuse } from '../../../lib/checked.js';
import { forcesInContact } from '../input/march/contact.js';
import { checkOrder, orderOf, planOf } from '../input/march/plan.js';
import { formatMove, orderWordOf, parseMove, parseOrders } from '../input/notation.js';
import { COLUMNS, type Side } from '../rules/board.js';
import type { Forces } from '../rules/moves.js';
import type { BattleView } from '../rules/view.js';
import type { Outcome, UiState } from './state.js';

const ORDERS_FORM: Form = {
  input: 'march',
  title: 'Marching orders',
  label: "Each piece's hex and its goal, in order",
  hint: 'C2-C6, D2-D7',
  text: '',
};

function queued(uiState: UiState, orders: UiState['orders'], notice: string | null = null): Outcome {
  const isHeld = uiState.isHeld && orders.length > 0;
  return allow({
    uiState: { ...uiState, orders, isHeld, notice, column: null, unconfirmed: null },
    edited: true,
  });
}

function send(forces: Forces, uiState: UiState, written: string): Outcome {
  const move = parseMove(written);
  const order = move.ok
    ? checkOrder(forces, uiState.orders, { piece: move.value.from, to: move.value.to })
    : move;
  return order.ok ? queued(uiState, [...uiState.orders, order.value]) : order;
}

/** All or none, since a later order may count on an earlier one. */
function march(forces: Forces, uiState: UiState, written: string): Outcome {
  const moves = parseOrders(written);
  if (!moves.ok) return moves;
  const orders = [...uiState.orders];
  for (const move of moves.value) {
    const order = checkOrder(forces, orders, orderOf(forces, orders, move));
    if (!order.ok) return refuse(`${formatMove(move)}: ${order.message} No order was added.`);
    orders.push(order.value);
  }
  return queued(uiState, orders);
}

/** Orders at the head of the queue that are blocked would only stop it again, so they go. */
function resume(forces: Forces, uiState: UiState): Outcome {
  const first = planOf(forces, uiState.orders).legs.findIndex(({ path }) => path?.length);
  return queued({ ...uiState, isHeld: false }, first < 0 ? [] : uiState.orders.slice(first));
}

/** Returns null for a verb that is not about orders. */
export function pressInOrders(
  view: BattleView,
  side: Side,
  uiState: UiState,
  verb: string,
  values: readonly string[],
): Outcome | null {
  switch (verb) {
    case 'orders':
      return allow({ uiState: { ...uiState, screen: 'orders', column: null, unconfirmed: null } });
    case 'column':
      return allow({
        uiState: { ...uiState, column: COLUMNS.find((column) => column === values[0]) ?? null },
      });
    case 'write':
      return allow({ uiState, form: ORDERS_FORM });
    case 'send':
      return send(forcesInContact(view, side), uiState, values.join(' '));
    case 'march': {
      const word = values.join('').trim() === '' ? 'orders' : orderWordOf(values.join(' '));
      return word
        ? pressInOrders(view, side, uiState, word, [])
        : march(forcesInContact(view, side), uiState, values.join(' '));
    }
    case 'hold':
      return queued({ ...uiState, isHeld: true, picked: null }, uiState.orders);
    case 'unsend':
      return queued(uiState, uiState.orders.slice(0, -1));
    case 'disband':
      return queued({ ...uiState, screen: 'moves' }, [], 'You have no marching orders now.');
    case 'resume':
      return resume(forcesInContact(view, side), uiState);
    default:
      return null;
  }
}
