import type { Orders } from '../../game.js';
import type { Desk } from '../panel/desk.js';
import type { AssaultAction } from '../rules/match.js';
import { type AssaultView, sideOf } from '../rules/view.js';
import { forcesInContact } from './contact.js';
import type { Order } from './plan.js';
import { routeTo } from './route.js';

/** Drops the orders at the head of the queue that are done. */
export function unfinished(orders: readonly Order[]): readonly Order[] {
  const first = orders.findIndex(({ piece, to }) => piece !== to);
  return first < 0 ? [] : orders.slice(first);
}

export function isMarching({ orders, halt }: Desk): boolean {
  return orders.length > 0 && halt === null;
}

export const orders: Orders<AssaultAction, AssaultView, Desk> = {
  areRunning: isMarching,

  next(view, desk) {
    const side = sideOf(view.viewer);
    const [order] = desk.orders;
    if (view.stage !== 'battle' || !side || !order) return { desk: { ...desk, orders: [] } };
    const [to] = routeTo(forcesInContact(view, side), order.piece, order.to) ?? [];
    if (to) return { desk, action: { type: 'move', from: order.piece, to } };
    return {
      desk: {
        ...desk,
        screen: 'moves',
        picked: null,
        halt: `the way from ${order.piece} to ${order.to} is blocked`,
      },
    };
  },
};
