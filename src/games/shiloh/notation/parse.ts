import { readLines } from '../../../kit/typed/reader.js';
import { allow, type Checked, type Refusal, refuse } from '../../rules.js';
import { checkOrders, type Staff } from '../rules/checks.js';
import { type GivenOrder, HOLD, needsHex, type Order } from '../rules/orders.js';
import type { CommandView } from '../rules/view-types.js';
import { type Clause, readClauses, refuseClause } from './clauses.js';
import type { Outlook } from './whereabouts.js';

export interface Dispatch {
  /** The last for each command. */
  readonly orders: readonly GivenOrder[];
  /** It ends the turn too. */
  readonly isReady: boolean;
}

export function orderInForce({ draft, standing }: CommandView): Order {
  const { kind, hex, facing, target } = draft ?? standing;
  return { kind, hex, facing, target };
}

/** Without a verb, a clause amends the order in force. With one, it keeps only that order's hex. */
function orderFrom({ verb, hex, facing, target }: Clause, command: CommandView): Order {
  const current = orderInForce(command);
  if (verb === 'cancel') return orderInForce({ ...command, draft: null });
  if (command.kind !== 'brigade') {
    const stays = verb === null ? hex === null : !needsHex(verb);
    return { kind: stays ? 'hold' : 'march', hex: stays ? hex : (hex ?? current.hex), facing, target };
  }
  if (verb === null)
    return {
      ...current,
      hex: hex ?? current.hex,
      facing: facing ?? current.facing,
      target: target ?? current.target,
    };
  const isHere = hex === command.hex && !needsHex(verb);
  return { kind: verb, hex: isHere ? null : (hex ?? (needsHex(verb) ? current.hex : null)), facing, target };
}

/** `previous` is the command that was last spoken to. */
function refuseNameless({ commands }: Staff, { verb, hex }: Clause, previous?: string): Refusal {
  const example = `${previous ?? commands[0]?.name ?? 'Cleburne'} ${verb ?? 'advance G5'}${verb && hex ? ` ${hex}` : ''}`;
  const limit = previous ? `${previous} can have only one order at a time. ` : '';
  return refuse(`${limit}Say whom each order is for, as in "${example}".`);
}

function ordersFrom(staff: Staff, clause: Clause, previous?: string): Checked<GivenOrder[]> {
  const { commands } = staff;
  const { verb, hex, facing, target, awaits } = clause;
  const isForAll = clause.isForAll || (verb === 'cancel' && clause.names.length === 0);
  const everyone = commands.filter(
    ({ kind, isFixed }) => verb === 'cancel' || (kind === 'brigade' && !isFixed),
  );
  const names = isForAll ? everyone.map(({ name }) => name) : clause.names;
  if (!isForAll && names.length === 0) return refuseNameless(staff, clause, previous);
  if (awaits)
    return refuseClause(clause, awaits === 'facing' ? 'face which way?' : 'which hex is the target?');
  const orders: GivenOrder[] = [];
  for (const name of names) {
    const command = commands.find((each) => each.name === name);
    const order = command ? orderFrom(clause, command) : HOLD;
    const isBare = [verb, hex, facing, target].every((part) => part === null);
    if (command && (isBare || (verb === null && hex !== null && !needsHex(order.kind)))) {
      const choices = hex
        ? `March, advance, assault or retire to ${hex}?`
        : 'Hold, march, advance, assault, retire or rest?';
      return refuse(`${name} was not told what to do. ${choices}`);
    }
    orders.push({ command: name, ...order });
  }
  return allow(orders);
}

/** Reads any number of orders, and takes all of them or none. */
export function parseOrders(staff: Outlook, typed: string): Checked<Dispatch> {
  const lines = readLines(typed);
  const read = lines.ok ? readClauses(staff, lines.value) : lines;
  if (!read.ok) return read;
  const orders = new Map<string, GivenOrder>();
  for (const clause of read.value.clauses) {
    const commands = staff.commands.map((command) => ({
      ...command,
      draft: orders.get(command.name) ?? command.draft,
    }));
    const given = ordersFrom({ ...staff, commands }, clause, [...orders.keys()].at(-1));
    const checked = given.ok ? checkOrders(staff, given.value) : given;
    if (!checked.ok) return checked;
    for (const order of checked.value) orders.set(order.command, order);
  }
  if (orders.size === 0 && !read.value.isReady) return refuse('No orders were given.');
  return allow({ orders: [...orders.values()], isReady: read.value.isReady });
}
