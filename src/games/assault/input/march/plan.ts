import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import type { Hex } from '../../rules/board.js';
import type { Forces, Move } from '../../rules/moves.js';
import { PIECES } from '../../rules/pieces.js';
import { routeTo, withPieceMoved } from './route.js';

export const MOST_ORDERS = 10;
export const TOO_MANY_ORDERS = refuse(`The queue holds at most ${MOST_ORDERS} orders.`);

export interface Order {
  /** Where the piece stands now. */
  readonly piece: Hex;
  readonly to: Hex;
  /** Where it has touched an enemy on the way. Forgetting those, it could walk back into one for ever. */
  readonly met?: readonly Hex[];
}

export interface Leg extends Order {
  /** Where the piece will stand when this order's turn comes. */
  readonly from: Hex;
  /** Null if the way is blocked. */
  readonly path: readonly Hex[] | null;
}

/** A queue played out as though the enemy stood still. */
export interface Plan {
  readonly legs: readonly Leg[];
  readonly forces: Forces;
}

export function placeAfter({ legs }: Plan, piece: Hex): Hex {
  return legs.findLast((leg) => leg.piece === piece && leg.path)?.to ?? piece;
}

function withOrder(plan: Plan, order: Order): Plan {
  const from = placeAfter(plan, order.piece);
  const path = routeTo(plan.forces, from, order.to, order.met);
  const forces = path ? withPieceMoved(plan.forces, from, order.to) : plan.forces;
  return { legs: [...plan.legs, { ...order, from, path }], forces };
}

export function planOf(forces: Forces, orders: readonly Order[]): Plan {
  return orders.reduce(withOrder, { legs: [], forces });
}

export function checkOrder(forces: Forces, orders: readonly Order[], order: Order): Checked<Order> {
  const { piece, to } = order;
  const type = forces.own[piece];
  if (!type) return refuse(`You have no piece on ${piece}.`);
  if (orders.length >= MOST_ORDERS) return TOO_MANY_ORDERS;
  const plan = planOf(forces, orders);
  const from = placeAfter(plan, piece);
  const marcher = `Your ${PIECES[type].name} on ${piece}`;
  if (from === to)
    return refuse(`${marcher} ${piece === to ? 'is there already' : `is already bound for ${to}`}.`);
  if (plan.forces.own[to] !== undefined)
    return refuse(
      `Your own piece ${forces.own[to] ? 'stands' : 'will be'} on ${to}. Send that one on first.`,
    );
  if (forces.enemy[to] !== undefined) return refuse(`An enemy stands on ${to}, and a march never attacks.`);
  if (routeTo(plan.forces, from, to)) return allow(order);
  return refuse(`${marcher} has no way through to ${to}. Send the pieces in its way first.`);
}

/** A written order may name a piece by the hex that an earlier order leaves it on. */
export function orderOf(forces: Forces, orders: readonly Order[], { from, to }: Move): Order {
  const plan = planOf(forces, orders);
  return { piece: orders.find(({ piece }) => placeAfter(plan, piece) === from)?.piece ?? from, to };
}
