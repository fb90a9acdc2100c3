import type { Form } from '../../panel.js';
import { allow, refuse } from '../../rules.js';
import { forcesInContact } from '../march/contact.js';
import { checkOrder, orderOf, planOf } from '../march/plan.js';
import { formatMove, orderWordOf, parseMove, parseOrders } from '../notation.js';
import { COLUMNS, type Side } from '../rules/board.js';
import type { Forces } from '../rules/moves.js';
import type { BattleView } from '../rules/view.js';
import type { Desk, Outcome } from './desk.js';

const ORDERS_FORM: Form = {
  input: 'march',
  title: 'Marching orders',
  label: "Each piece's hex and its goal, in order",
  hint: 'C2-C6, D2-D7',
  text: '',
};

function queued(desk: Desk, orders: Desk['orders'], notice: string | null = null): Outcome {
  const isHeld = desk.isHeld && orders.length > 0;
  return allow({ desk: { ...desk, orders, isHeld, notice, column: null, unconfirmed: null }, edited: true });
}

function send(forces: Forces, desk: Desk, written: string): Outcome {
  const move = parseMove(written);
  const order = move.ok
    ? checkOrder(forces, desk.orders, { piece: move.value.from, to: move.value.to })
    : move;
  return order.ok ? queued(desk, [...desk.orders, order.value]) : order;
}

/** All or none, since a later order may count on an earlier one. */
function march(forces: Forces, desk: Desk, written: string): Outcome {
  const moves = parseOrders(written);
  if (!moves.ok) return moves;
  const orders = [...desk.orders];
  for (const move of moves.value) {
    const order = checkOrder(forces, orders, orderOf(forces, orders, move));
    if (!order.ok) return refuse(`${formatMove(move)}: ${order.message} No order was added.`);
    orders.push(order.value);
  }
  return queued(desk, orders);
}

/** Orders at the head of the queue that are blocked would only stop it again, so they go. */
function resume(forces: Forces, desk: Desk): Outcome {
  const first = planOf(forces, desk.orders).legs.findIndex(({ path }) => path?.length);
  return queued({ ...desk, isHeld: false }, first < 0 ? [] : desk.orders.slice(first));
}

/** Returns null for a verb that is not about orders. */
export function pressInOrders(
  view: BattleView,
  side: Side,
  desk: Desk,
  verb: string,
  values: readonly string[],
): Outcome | null {
  switch (verb) {
    case 'orders':
      return allow({ desk: { ...desk, screen: 'orders', column: null, unconfirmed: null } });
    case 'column':
      return allow({ desk: { ...desk, column: COLUMNS.find((column) => column === values[0]) ?? null } });
    case 'write':
      return allow({ desk, form: ORDERS_FORM });
    case 'send':
      return send(forcesInContact(view, side), desk, values.join(' '));
    case 'march': {
      const word = values.join('').trim() === '' ? 'orders' : orderWordOf(values.join(' '));
      return word
        ? pressInOrders(view, side, desk, word, [])
        : march(forcesInContact(view, side), desk, values.join(' '));
    }
    case 'hold':
      return queued({ ...desk, isHeld: true, picked: null }, desk.orders);
    case 'unsend':
      return queued(desk, desk.orders.slice(0, -1));
    case 'disband':
      return queued({ ...desk, screen: 'moves' }, [], 'You have no marching orders now.');
    case 'resume':
      return resume(forcesInContact(view, side), desk);
    default:
      return null;
  }
}
