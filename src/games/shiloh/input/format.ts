import type { GivenOrder, Order } from '../rules/orders.js';

/** Writes an order as it is typed, such as `advance G7 face N target F5`. */
function formatOrder({ kind, hex, facing, target }: Order): string {
  return [kind, hex, facing && `face ${facing}`, target && `target ${target}`].filter(Boolean).join(' ');
}

export function formatGiven(order: GivenOrder): string {
  return `${order.command} ${formatOrder(order)}`;
}
