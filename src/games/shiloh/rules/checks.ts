import { groundAt } from '../../../kit/hex/field.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { type GivenOrder, needsHex } from './orders.js';
import { isPassable } from './terrain.js';
import type { ShilohView } from './view-types.js';

/** A side's own part of a view, so that no refusal can depend on anything hidden. */
export type Staff = Pick<ShilohView, 'setting' | 'commands' | 'awaited'>;

function faultOf({ setting: { field }, commands, awaited }: Staff, order: GivenOrder): string | null {
  const { kind, hex, facing, target } = order;
  const command = commands.find(({ name }) => name === order.command);
  if (!command) {
    const isComing = awaited.some(({ name }) => name === order.command);
    return isComing ? 'has not arrived yet (rule 3.4)' : 'is not one of your commands on the map';
  }
  if (command.isFixed && kind !== 'hold') return 'is Fixed, and can only Hold until released (rule 3.4)';
  if (command.kind !== 'brigade' && ((kind !== 'march' && kind !== 'hold') || facing || target))
    return 'can only be sent to a hex or told to Hold, with no facing or target (rule 2.4)';
  if (needsHex(kind) && hex === null)
    return `needs a hex to ${kind === 'assault' ? kind : `${kind} to`} (rule 2.2)`;
  if (!needsHex(kind) && hex !== null)
    return `cannot ${kind} and go to ${hex} as well. Tell it to march there, and it stays on arrival (rule 2.2)`;
  const outside = [hex, target].find((each) => each !== null && !gridOf(field).has(each));
  if (outside) return `cannot be given ${outside}, which is off the map`;
  if (hex !== null && !isPassable(field, hex))
    return `cannot go to ${hex}, which is ${groundAt(field, hex).terrain} (rule 1.1)`;
  return null;
}

/** Refuses them all for the first that is wrong. */
export function checkOrders(staff: Staff, orders: readonly GivenOrder[]): Checked<readonly GivenOrder[]> {
  for (const order of orders) {
    const fault = faultOf(staff, order);
    if (fault) return refuse(`${order.command} ${fault}.`);
  }
  return allow(orders);
}
