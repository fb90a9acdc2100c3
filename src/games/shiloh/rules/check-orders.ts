import { groundAt } from '../../../kit/hex/field.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance } from '../../../kit/hex/hex.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { least } from '../../../lib/numbers.js';
import { createUnitCommand, hasUnitOrders } from './army/unit-orders.js';
import { type GivenOrder, needsHex } from './orders.js';
import { isNavigable, isPassable } from './terrain.js';
import { isTroops } from './units.js';
import { type CommandView, type Counter, isSupport, isUnit, type ShilohView } from './view/types.js';

/** Orders are checked against only this part of a view, so that no refusal can give away anything hidden. */
export interface OwnForces extends Pick<ShilohView, 'rulesVersion' | 'setting' | 'commands' | 'awaited'> {
  readonly units: readonly Pick<Counter, 'own'>[];
}

/** Finds whatever the rules take an order for, which includes a unit that has none of its own yet. */
export function findOwnCommand({ commands, units }: OwnForces, name: string | null): CommandView | undefined {
  const listed = commands.find((command) => command.name === name);
  if (listed) return listed;
  const unit = units.find(({ own }) => own?.name === name && isTroops(own))?.own;
  const brigade = commands.find((command) => command.name === unit?.command);
  return unit && brigade ? createUnitCommand(unit, brigade) : undefined;
}

function findKindFault(forces: OwnForces, command: CommandView, order: GivenOrder): string | null {
  const { kind, facing, target } = order;
  const isRejoin = kind === 'rejoin';
  if (!hasUnitOrders(forces) && (isUnit(command) || isRejoin))
    return `cannot ${isUnit(command) ? 'have an order of its own' : 'Rejoin'}: this match began under version 1 of the rules, where orders go to whole brigades`;
  if (isRejoin && !isUnit(command) && command.kind !== 'leader')
    return 'has nothing to rejoin. Only a regiment, a battery or a senior leader can (rule 2.6)';
  if (command.isFixed && kind !== 'hold' && !isRejoin)
    return 'is Fixed, and can only Hold until released (rule 3.4)';
  if (isSupport(command) && ((kind !== 'march' && kind !== 'hold' && !isRejoin) || facing || target))
    return 'can only be sent to a hex or told to Hold, with no facing or target (rule 2.4)';
  if (command.kind === 'battery' && kind === 'assault')
    return 'cannot Assault, since only regiments melee (rule 5.1). Tell it to Advance, or give it a target';
  return null;
}

function findFault(forces: OwnForces, order: GivenOrder): string | null {
  const { field } = forces.setting;
  const { kind, hex, target } = order;
  const command = findOwnCommand(forces, order.command);
  if (!command) {
    const isComing = forces.awaited.some(({ name }) => name === order.command);
    return isComing ? 'has not arrived yet (rule 3.4)' : 'is not one of your commands on the map';
  }
  const fault = findKindFault(forces, command, order);
  if (fault) return fault;
  if (needsHex(kind) && hex === null)
    return `needs a hex to ${kind === 'assault' ? kind : `${kind} to`} (rule 2.2)`;
  if (!needsHex(kind) && hex !== null)
    return `cannot ${kind} and go to ${hex} as well. Tell it to march there, and it stays on arrival (rule 2.2)`;
  const outside = [hex, target].find((each) => each !== null && !gridOf(field).has(each));
  if (outside) return `cannot be given ${outside}, which is off the map`;
  if (hex !== null && command.kind === 'gunboat') {
    if (isNavigable(field, hex)) return null;
    const river = gridOf(field).hexes.filter((each) => isNavigable(field, each));
    const nearest = least(river, (each) => distance(each, hex));
    return `cannot go to ${hex}, since a gunboat keeps to the river (rule 3.6). The nearest that it can reach is ${nearest}`;
  }
  if (hex !== null && !isPassable(field, hex))
    return `cannot go to ${hex}, which is ${groundAt(field, hex).terrain} (rule 1.1)`;
  return null;
}

/** One illegal order refuses them all. */
export function checkOrders(
  forces: OwnForces,
  orders: readonly GivenOrder[],
): Checked<readonly GivenOrder[]> {
  for (const order of orders) {
    const fault = findFault(forces, order);
    if (fault) return refuse(`${order.command} ${fault}.`);
  }
  return allow(orders);
}
