import { refuseAll } from '../../../kit/typed/left-out.js';
import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { listOf } from '../../../lib/text.js';
import { checkOrders, findOwnCommand } from '../rules/check-orders.js';
import {
  type GivenOrder,
  HOLD,
  isSameOrder,
  isSameWay,
  needsHex,
  type Order,
  REJOIN,
} from '../rules/orders.js';
import { type CommandView, isSupport, isUnit } from '../rules/view/types.js';
import { type Clause, hasDetails, isAddressed } from './clause.js';
import {
  commandOf,
  type HigherView,
  hasLargeArmy,
  higherLedBy,
  isDetachedUnit,
  type KnownForces,
  listDrafted,
  listOrderedUnits,
  type Orderable,
  orderInForce,
  takeBack,
  withOrders,
} from './commands.js';
import { describeShift, orderHigher } from './higher-orders.js';
import { readClauses, splitLines } from './lines.js';

export interface TypedOrders {
  /** The last order for each command. */
  readonly orders: readonly GivenOrder[];
  /** The names that the orders were addressed to. */
  readonly names: readonly string[];
  /** The text also asks to end the turn. */
  readonly isReady: boolean;
  /** It asks for the next turns to pass too, until contact. */
  readonly isPass: boolean;
  /** Where an order was carried out otherwise than it reads. */
  readonly notes: readonly string[];
  /** Why the other orders were left out. */
  readonly problems: readonly Refusal[];
}

export const NO_ORDERS = refuse('No orders were given.');

const VERBS_FOR_TROOPS: readonly Clause['verb'][] = ['advance', 'assault', 'retire', 'rest'];

/** Without a verb, a clause amends the order in force. With one, it keeps only that order's hex. */
function createOrder({ verb, hex, facing, target }: Clause, command: CommandView): Order {
  const current = orderInForce(command);
  if (verb === 'cancel') return takeBack(command);
  if (verb === 'rejoin') return { kind: verb, hex, facing, target };
  if (isSupport(command)) {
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
function refuseNameless({ commands }: KnownForces, { verb, hex }: Clause, previous?: Clause): Refusal {
  const name = previous?.names.at(-1);
  const example = `${name ?? commands[0]?.name ?? 'Cleburne'} ${verb ?? 'advance G5'}${verb && hex ? ` ${hex}` : ''}`;
  const limit =
    previous && isAddressed(previous) ? `${name ?? 'A brigade'} can have only one order at a time. ` : '';
  return refuse(`${limit}Say whom each order is for, as in "${example}".`);
}

function listLeftOut(forces: KnownForces, { excepted }: Clause): string[] {
  const namesUnder = (command: Orderable): string[] => {
    const parts = command.kind === 'higher' ? [...command.brigades, ...command.leaders] : [];
    return [command, ...parts, ...listOrderedUnits(forces, command)].map(({ name }) => name);
  };
  return (excepted ?? []).flatMap((name) => {
    const command = commandOf(forces, name);
    return command ? namesUnder(command) : name;
  });
}

/** A unit that is with its brigade would go along, however it was excepted. */
function explainException(forces: KnownForces, { excepted, verb }: Clause): string | null {
  if (verb === 'cancel' || verb === 'rejoin') return null;
  const units = (excepted ?? []).flatMap((name) => findOwnCommand(forces, name) ?? []).filter(isUnit);
  const name = units.find((unit) => !isDetachedUnit(unit))?.name;
  return name
    ? `${name} goes with its brigade until it has an order of its own. Write "${name} hold" first.`
    : null;
}

function resolveNames(forces: KnownForces, clause: Clause, previous?: Clause): Checked<string[]> {
  const { names, verb, excepted, isForAll } = clause;
  const isCancel = verb === 'cancel';
  if (excepted?.length === 0 && !isForAll && names.length > 0) return refuseClause(clause, 'except whom?');
  if (names.length > 0 && !isForAll) return allow(names);
  if (!isForAll && (!isCancel || previous)) return refuseNameless(forces, clause, previous);
  const isMeant = (command: CommandView): boolean =>
    isCancel || (verb === 'rejoin' ? isUnit(command) : command.kind === 'brigade' && !command.isFixed);
  const everyone = forces.commands.filter(isMeant).map(({ name }) => name);
  if (names.some((name) => everyone.includes(name)))
    return refuseClause(clause, 'write either "all" or names, or else "all except" and names.');
  if (excepted?.length === 0) return refuse('All except whom?');
  const leftOut = listLeftOut(forces, clause);
  const meant = [...everyone, ...names].filter((name) => !leftOut.includes(name));
  const nobody = verb === 'rejoin' ? 'unit with an order of its own' : 'brigade that can take that order';
  return meant.length > 0 ? allow(meant) : refuse(`"All" leaves no ${nobody}.`);
}

function explainUnfinished(clause: Clause): string | null {
  const { awaits, verb, hasGoal } = clause;
  if (awaits) return awaits === 'facing' ? 'face which way?' : 'which hex is the target?';
  if (!hasDetails(clause)) return hasGoal ? 'to which hex?' : null;
  return verb === 'cancel' ? '"cancel" takes back the whole draft, so give it no hex or facing.' : null;
}

function isBare(clause: Clause): boolean {
  return clause.verb === null && !clause.isDetach && !hasDetails(clause);
}

function refuseIdle(name: string, { hex }: Clause): Refusal {
  const choices = hex
    ? `March, advance, assault or retire to ${hex}?`
    : 'Hold, march, advance, assault, retire or rest?';
  return refuse(`${name} was not told what to do. ${choices}`);
}

function rejoinAll(forces: KnownForces, clause: Clause, command: Orderable): Checked<readonly GivenOrder[]> {
  const leftOut = listLeftOut(forces, clause);
  const units = listOrderedUnits(forces, command).filter(({ name }) => !leftOut.includes(name));
  if (hasDetails(clause))
    return refuseClause(clause, '"rejoin" calls its units back, so give it no hex or facing.');
  return units.length > 0
    ? allow(units.map(({ name }) => ({ ...REJOIN, command: name })))
    : refuse(`${command.name} has no unit with an order of its own.`);
}

function createHigherOrders(
  forces: KnownForces,
  clause: Clause,
  whole: HigherView,
): Checked<readonly GivenOrder[]> {
  const { verb, hex, facing, target } = clause;
  const leftOut = listLeftOut(forces, clause);
  const isKept = ({ name }: CommandView): boolean => !leftOut.includes(name);
  const brigades = whole.brigades.filter(isKept);
  if (brigades.length === 0) return refuse(`That leaves ${whole.name} no brigade.`);
  const isFixed = brigades.every((brigade) => brigade.isFixed);
  const higher = { ...whole, brigades, leaders: whole.leaders.filter(isKept), isFixed };
  if (verb === 'cancel') return allow([...brigades, ...listDrafted(higher)].map(takeBack));
  const change = {
    ...(verb && { kind: verb, target }),
    ...(hex && { hex }),
    ...(facing && { facing }),
    ...(target && { target }),
  };
  return orderHigher(forces, higher, change);
}

/** Whether the verb would keep a hex that was chosen for going the other way. */
function isTurnedRound(command: Orderable, verb: Clause['verb']): boolean {
  if (verb === null || verb === 'cancel' || !needsHex(verb) || isSupport(command)) return false;
  return (command.kind === 'higher' ? command.brigades : [command])
    .map(orderInForce)
    .some(({ kind, hex }) => hex !== null && !isSameWay(verb, kind));
}

function createOrdersFor(forces: KnownForces, clause: Clause, name: string): Checked<readonly GivenOrder[]> {
  const { verb, hex, isDetach } = clause;
  const command = commandOf(forces, name);
  if (!command) return checkOrders(forces, [{ ...HOLD, command: name }]);
  if (isBare(clause)) return refuseIdle(name, clause);
  if (isDetach && (!isUnit(command) || verb === 'rejoin' || verb === 'cancel'))
    return refuse(
      `${name}: "detach" goes with one regiment or battery and its order, as in "detach Cleburne 2".`,
    );
  if (verb === 'rejoin' && (command.kind === 'brigade' || command.kind === 'higher'))
    return rejoinAll(forces, clause, command);
  if (hex === null && isTurnedRound(command, verb))
    return refuse(`${name}: ${verb} to which hex? Its order in force leads the other way.`);
  if (command.kind === 'higher') return createHigherOrders(forces, clause, command);
  // In a large army, such an order in a leader's name was probably meant for his troops.
  const led = VERBS_FOR_TROOPS.includes(verb) && hasLargeArmy(forces) && higherLedBy(forces, name);
  if (led)
    return refuse(
      `${name} is the leader alone. Write "${led.name} ${verb}" for his troops, or "${name} ride" for him.`,
    );
  const onlyHolds = isDetach && verb === null && hex === null && !isDetachedUnit(command);
  const order = createOrder(onlyHolds ? { ...clause, verb: 'hold' } : clause, command);
  if (verb === null && hex !== null && !needsHex(order.kind)) return refuseIdle(name, clause);
  return checkOrders(forces, [{ ...order, command: name }]);
}

function createOrders(
  forces: KnownForces,
  clause: Clause,
  previous?: Clause,
): Checked<readonly GivenOrder[]> {
  if (clause.fault) return refuseClause(clause, clause.fault());
  if (clause.isReady) return allow([]);
  const names = resolveNames(forces, clause, previous);
  if (!names.ok) return names;
  const problem = explainUnfinished(clause) ?? explainException(forces, clause);
  if (problem) return refuseClause(clause, problem);
  const orders: GivenOrder[] = [];
  for (const name of names.value) {
    const given = createOrdersFor(forces, clause, name);
    if (!given.ok) return given;
    orders.push(...given.value);
  }
  return allow(orders);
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

/**
 * Reads any number of orders, and takes or refuses each by itself. A form opens with the orders in force, and with
 * `isForm` a line that still says the same does not undo an order to several that was written above it.
 */
export function readOrders(forces: KnownForces, typed: string, isForm = false): Checked<TypedOrders> {
  const lines = splitLines(forces, typed);
  if (!lines.ok) return lines;
  const orders = new Map<string, GivenOrder>();
  const problems = [...lines.value.problems];
  const read = readClauses(forces, lines.value.lines);
  const notes: string[] = [];
  let drafted = forces;
  const orderedWithOthers = new Set<string>();
  const take = ({ names }: Clause, order: GivenOrder): void => {
    const command = findOwnCommand(forces, order.command);
    const isAsOpened = isForm && command && isSameOrder(order, orderInForce(command));
    if (!names.includes(order.command)) orderedWithOthers.add(order.command);
    else if (isAsOpened && orderedWithOthers.has(order.command)) return;
    orders.set(order.command, order);
  };
  for (const clauses of read) {
    const unclear: Clause[] = [];
    for (const [index, clause] of clauses.entries()) {
      const given = createOrders(drafted, clause, clauses[index - 1]);
      const next = clauses[index + 1];
      if (!given.ok) problems.push(given);
      else if (!clause.isInDoubt && !mayContinueOrder(clauses, index + 1)) {
        for (const order of given.value) take(clause, order);
        drafted = withOrders(forces, [...orders.values()]);
        notes.push(...clause.names.flatMap((name) => describeShift(drafted, name, clause.hex) ?? []));
      } else if (clause.isInDoubt || !next || isAddressed(next)) {
        // A nameless next order needs no second refusal, since its own speaks of this one.
        unclear.push(clause);
      }
    }
    if (unclear.some(isAddressed)) problems.push(refuseUnclear(unclear));
  }
  const isReady = read.flat().some((clause) => clause.isReady && !clause.fault);
  const isPass = read.flat().some((clause) => clause.isPass && !clause.fault);
  const names = read.flat().flatMap((clause) => (clause.isForAll ? [...orders.keys()] : clause.names));
  return allow({
    orders: [...orders.values()],
    names: [...new Set(names)],
    isReady,
    isPass,
    notes,
    problems,
  });
}

/** Takes all of the orders or none. */
export function parseOrders(forces: KnownForces, typed: string): Checked<TypedOrders> {
  const read = readOrders(forces, typed);
  if (!read.ok) return read;
  const { orders, isReady, problems } = read.value;
  if (problems.length > 0) return refuseAll(problems);
  return orders.length > 0 || isReady ? read : NO_ORDERS;
}
