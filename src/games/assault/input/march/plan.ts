import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import type { Hex } from '../../rules/board.js';
import type { Forces, Move } from '../../rules/moves.js';
import { PIECES } from '../../rules/pieces.js';
import { findRoute, withPieceMoved } from './route.js';

export const MOST_ORDERS = 10;
export const TOO_MANY_ORDERS = refuse(`The queue holds at most ${MOST_ORDERS} orders.`);

export interface Order {
  /** Where the piece stands now. */
  readonly piece: Hex;
  readonly to: Hex;
  /** The hexes of enemies that it has met. Routes avoid them, or it could walk back into one for ever. */
  readonly met?: readonly Hex[];
}

interface Leg extends Order {
  /** Where the piece will stand when this order's turn comes. */
  readonly from: Hex;
  /** This is null if the way is blocked. */
  readonly path: readonly Hex[] | null;
}

/** A queue played out as though the enemy stood still. */
export interface Plan {
  readonly legs: readonly Leg[];
  readonly start: Forces;
  /** The board after the last order. */
  readonly forces: Forces;
}

export function hexAfterPlan({ legs }: Plan, piece: Hex): Hex {
  return legs.findLast((leg) => leg.piece === piece && leg.path)?.to ?? piece;
}

function withOrder(plan: Plan, order: Order): Plan {
  const from = hexAfterPlan(plan, order.piece);
  const path = findRoute(plan.forces, from, order.to, order.met);
  const forces = path ? withPieceMoved(plan.forces, from, order.to) : plan.forces;
  return { ...plan, legs: [...plan.legs, { ...order, from, path }], forces };
}

export function planOrders(forces: Forces, orders: readonly Order[]): Plan {
  return orders.reduce(withOrder, { legs: [], start: forces, forces });
}

/** Adds an order to the end of a plan, or says why it cannot be carried out. */
export function extendPlan(plan: Plan, order: Order): Checked<Plan> {
  const { piece, to } = order;
  const { start } = plan;
  const type = start.own[piece];
  if (!type) return refuse(`You have no piece on ${piece}.`);
  if (plan.legs.length >= MOST_ORDERS) return TOO_MANY_ORDERS;
  const from = hexAfterPlan(plan, piece);
  const marcher = `Your ${PIECES[type].name} on ${piece}`;
  if (from === to)
    return refuse(`${marcher} ${piece === to ? 'is there already' : `is already bound for ${to}`}.`);
  if (plan.forces.own[to] !== undefined)
    return refuse(`Your own piece ${start.own[to] ? 'stands' : 'will be'} on ${to}. Send that one on first.`);
  if (start.enemy[to] !== undefined) return refuse(`An enemy stands on ${to}, and a march never attacks.`);
  const extended = withOrder(plan, order);
  if (extended.legs.at(-1)?.path) return allow(extended);
  return refuse(`${marcher} has no way through to ${to}. Send the pieces in its way first.`);
}

/** A written order may name a piece by the hex that an earlier order leaves it on. */
export function resolveOrder(plan: Plan, { from, to }: Move): Order {
  return { piece: plan.legs.find(({ piece }) => hexAfterPlan(plan, piece) === from)?.piece ?? from, to };
}
