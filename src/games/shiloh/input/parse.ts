import { refuseAll } from '../../../kit/typed/left-out.js';
import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { listOf } from '../../../lib/text.js';
import { checkOrders, type OwnForces } from '../rules/check-orders.js';
import { type GivenOrder, HOLD, needsHex, type Order } from '../rules/orders.js';
import type { CommandView } from '../rules/view/types.js';
import { type Clause, hasDetails, isAddressed, readClauses, splitLines } from './clauses.js';
import type { KnownForces } from './vocabulary.js';

export interface TypedOrders {
  /** The last order for each command. */
  readonly orders: readonly GivenOrder[];
  /** The text also asks to end the turn. */
  readonly isReady: boolean;
  /** Why the other orders were left out. */
  readonly problems: readonly Refusal[];
}

export const NO_ORDERS = refuse('No orders were given.');

export function orderInForce({ draft, standing }: CommandView): Order {
  const { kind, hex, facing, target } = draft ?? standing;
  return { kind, hex, facing, target };
}

/** Makes the order that takes a command's draft back, by repeating its standing order. */
export function takeBack(command: CommandView): GivenOrder {
  return { ...orderInForce({ ...command, draft: null }), command: command.name };
}

/** Without a verb, a clause amends the order in force. With one, it keeps only that order's hex. */
function createOrder({ verb, hex, facing, target }: Clause, command: CommandView): Order {
  const current = orderInForce(command);
  if (verb === 'cancel') return takeBack(command);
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

function refuseClause({ names }: Clause, reason: string): Refusal {
  return refuse(names.length > 0 ? `${listOf([...new Set(names)])}: ${reason}` : reason);
}

/** `previous` is the order before it on its line. */
function refuseNameless({ commands }: OwnForces, { verb, hex }: Clause, previous?: Clause): Refusal {
  const name = previous?.names.at(-1);
  const example = `${name ?? commands[0]?.name ?? 'Cleburne'} ${verb ?? 'advance G5'}${verb && hex ? ` ${hex}` : ''}`;
  const limit =
    previous && isAddressed(previous) ? `${name ?? 'A brigade'} can have only one order at a time. ` : '';
  return refuse(`${limit}Say whom each order is for, as in "${example}".`);
}

function resolveNames(forces: OwnForces, clause: Clause, previous?: Clause): Checked<string[]> {
  const { names, verb, excepted, isForAll } = clause;
  const isCancel = verb === 'cancel';
  if (names.length > 0 && !isForAll) return allow(names);
  if (!isForAll && (!isCancel || previous)) return refuseNameless(forces, clause, previous);
  const everyone = forces.commands
    .filter(({ kind, isFixed }) => isCancel || (kind === 'brigade' && !isFixed))
    .map(({ name }) => name);
  if (names.some((name) => everyone.includes(name)))
    return refuseClause(clause, 'write either "all" or names, or else "all except" and names.');
  if (excepted?.length === 0) return refuse('All except whom?');
  const meant = [...everyone, ...names].filter((name) => !excepted?.includes(name));
  return meant.length > 0 ? allow(meant) : refuse('"All" leaves no brigade that can take that order.');
}

function explainUnfinished(clause: Clause): string | null {
  const { awaits, verb, hasGoal } = clause;
  if (awaits) return awaits === 'facing' ? 'face which way?' : 'which hex is the target?';
  if (!hasDetails(clause)) return hasGoal ? 'to which hex?' : null;
  return verb === 'cancel' ? '"cancel" takes back the whole draft, so give it no hex or facing.' : null;
}

function isBare(clause: Clause): boolean {
  return clause.verb === null && !hasDetails(clause);
}

function createOrders(forces: OwnForces, clause: Clause, previous?: Clause): Checked<readonly GivenOrder[]> {
  if (clause.fault) return refuseClause(clause, clause.fault());
  if (clause.isReady) return allow([]);
  const names = resolveNames(forces, clause, previous);
  if (!names.ok) return names;
  const unfinished = explainUnfinished(clause);
  if (unfinished) return refuseClause(clause, unfinished);
  const { verb, hex } = clause;
  const orders: GivenOrder[] = [];
  for (const name of names.value) {
    const command = forces.commands.find((each) => each.name === name);
    const order = command ? createOrder(clause, command) : HOLD;
    if (command && (isBare(clause) || (verb === null && hex !== null && !needsHex(order.kind)))) {
      const choices = hex
        ? `March, advance, assault or retire to ${hex}?`
        : 'Hold, march, advance, assault, retire or rest?';
      return refuse(`${name} was not told what to do. ${choices}`);
    }
    orders.push({ command: name, ...order });
  }
  return checkOrders(forces, orders);
}

/** Whether the clause at `index` may be the rest of the order before it. */
function mayContinueOrder(clauses: readonly Clause[], index: number): boolean {
  const next = clauses[index];
  if (!next || next.isReady) return false;
  if (!isAddressed(next) || (isBare(next) && !next.fault)) return true;
  return next.isVerbFirst && (next.fault !== null || mayContinueOrder(clauses, index + 1));
}

function refuseUnclear(clauses: readonly Clause[]): Refusal {
  const names = clauses.flatMap(({ names, isForAll }) => (isForAll ? ['All'] : names));
  return refuse(
    `${listOf([...new Set(names)])}: left out too, since I cannot tell where one order ends. Put ; between orders.`,
  );
}

function withOrders(forces: OwnForces, orders: ReadonlyMap<string, GivenOrder>): OwnForces {
  const commands = forces.commands.map((each) => ({ ...each, draft: orders.get(each.name) ?? each.draft }));
  return { ...forces, commands };
}

/** Reads any number of orders, and takes or refuses each by itself. */
export function readOrders(forces: KnownForces, typed: string): Checked<TypedOrders> {
  const lines = splitLines(forces, typed);
  if (!lines.ok) return lines;
  const orders = new Map<string, GivenOrder>();
  const problems = [...lines.value.problems];
  const read = readClauses(forces, lines.value.lines);
  let drafted: OwnForces = forces;
  for (const clauses of read) {
    const unclear: Clause[] = [];
    for (const [index, clause] of clauses.entries()) {
      const given = createOrders(drafted, clause, clauses[index - 1]);
      const next = clauses[index + 1];
      if (!given.ok) problems.push(given);
      else if (!clause.isInDoubt && !mayContinueOrder(clauses, index + 1)) {
        for (const order of given.value) orders.set(order.command, order);
        drafted = withOrders(forces, orders);
      } else if (clause.isInDoubt || !next || isAddressed(next)) {
        // A nameless next order needs no second refusal, since its own speaks of this one.
        unclear.push(clause);
      }
    }
    if (unclear.some(isAddressed)) problems.push(refuseUnclear(unclear));
  }
  const isReady = read.flat().some((clause) => clause.isReady && !clause.fault);
  return allow({ orders: [...orders.values()], isReady, problems });
}

/** Takes all of the orders or none. */
export function parseOrders(forces: KnownForces, typed: string): Checked<TypedOrders> {
  const read = readOrders(forces, typed);
  if (!read.ok) return read;
  const { orders, isReady, problems } = read.value;
  if (problems.length > 0) return refuseAll(problems);
  return orders.length > 0 || isReady ? read : NO_ORDERS;
}
