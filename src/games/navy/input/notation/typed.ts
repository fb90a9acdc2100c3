import type { OrderLines } from '../../../../kit/typed/reader.js';
import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { groupedBy } from '../../../../lib/lists.js';
import { quote } from '../../../../lib/text.js';
import type { Ship } from '../../rules/condition.js';
import { type ByShip, isArmed, mapShips, SHIPS, type ShipName, type Side } from '../../rules/fleets.js';
import { NO_ORDER, type Order, type Orders } from '../../rules/orders.js';
import { headingOfStep, isSquare, type Square } from '../../rules/sea.js';
import { type NavyView, ownShip } from '../../rules/view.js';
import { engage, routeTo } from '../planning/courses.js';
import { orderOf, whereabouts, withOrder } from '../planning/knowledge.js';
import { type Clause, type Problem, readClauses } from './clauses.js';
import type { Person } from './commanders.js';
import { type Draft, draftOrder } from './draft.js';
import { findHeadedTurn } from './tokens.js';

interface Typing {
  /** The ship meant when none is named. */
  readonly picked: ShipName | null;
  /**
   * For a form, the ships whose orders it opened with. Its text stands for the whole of their orders, and of any
   * other ship's that it names. Null for text that only amends.
   */
  readonly shown: readonly ShipName[] | null;
}

export interface TypedOrders {
  readonly orders: Orders;
  /** Where each Goto was bound. */
  readonly goals: ByShip<Square>;
  /** Null unless Ready or Not ready was written. */
  readonly ready: boolean | null;
  readonly problems: readonly Problem[];
  readonly people: readonly Person[];
  /** Ships whose lines are gone from the form. `orders` clears them. */
  readonly deleted: readonly ShipName[];
  /** Ships that keep their orders, since the form's lines for them may hold a mistake. */
  readonly kept: readonly ShipName[];
}

function soleOf(names: readonly ShipName[]): ShipName | undefined {
  return names.length === 1 ? names[0] : undefined;
}

/** With no name line, the first square or the kind of order usually shows which ship is meant. */
function unnamedShip(
  view: NavyView,
  clauses: readonly Clause[],
  picked: ShipName | null,
): ShipName | undefined {
  const first = clauses.find(({ verb }) => verb === 'move' || verb === 'scout')?.squares[0];
  const squareOf = (name: ShipName): Square => whereabouts(view, name).square;
  const isOn = (name: ShipName): boolean => squareOf(name) === first;
  const isBeside = (name: ShipName): boolean => headingOfStep(squareOf(name), first ?? '') !== null;
  const isRepair = clauses.some(({ verb }) => verb === 'repair');
  const able = view.commands.filter((name) => isArmed(name) !== isRepair);
  if (picked && !isRepair && isBeside(picked)) return picked;
  return (
    view.commands.find(isOn) ??
    (isRepair ? soleOf(able) : undefined) ??
    soleOf(view.commands.filter(isBeside)) ??
    picked ??
    soleOf(able) ??
    soleOf(view.commands)
  );
}

function whyNotCommanded(view: NavyView, side: Side, name: ShipName): Problem {
  if (SHIPS[name].side !== side) return { ship: name, message: 'It is an enemy ship.', rule: 3 };
  return view.sunk.includes(name)
    ? { ship: name, message: 'It has been sunk.', rule: 12 }
    : { ship: name, message: 'Another commander has it.', rule: 3 };
}

function byShip(
  view: NavyView,
  clauses: readonly Clause[],
  picked: ShipName | null,
): Map<ShipName | undefined, Clause[]> {
  const unnamed = unnamedShip(
    view,
    clauses.filter(({ ship }) => ship === null),
    picked,
  );
  return groupedBy(clauses, ({ ship }) => ship ?? unnamed);
}

/** A Move that names only where it is to end was meant as a Goto. */
function withGotoHint(problem: Problem, clauses: readonly Clause[], from: Square): Problem {
  const named = clauses.find(({ verb }) => verb === 'move')?.squares.filter((square) => square !== from);
  if (problem.rule !== 8 || named?.length !== 1) return problem;
  return { ...problem, message: `${problem.message} \`Goto ${named[0]}\` finds the path for you.` };
}

/** Finding a path takes a while, and a text may ask for the same one many times. */
function once<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const found = new Map<Key, Value>();
  return (key) => {
    const value = found.get(key) ?? find(key);
    found.set(key, value);
    return value;
  };
}

function draftFor(
  view: NavyView,
  name: ShipName,
  ship: Ship,
  clauses: readonly Clause[],
  standing: Order,
): Draft {
  const route = (goal: Square): Checked<readonly Square[]> =>
    isSquare(goal)
      ? allow(routeTo(view, name, goal))
      : refuse(`${goal} is off the chart, which runs from A1 to Y25.`, 1);
  const attack = (target: ShipName): Checked<Order> =>
    allow(
      isArmed(name) && SHIPS[target].side !== SHIPS[name].side
        ? engage(view, name, target)
        : // The rules say what is wrong with it.
          { path: [], task: { kind: 'fire', arc: 'ahead', target } },
    );
  const wasted = clauses.filter(
    ({ target, verb }) => target && verb !== 'ceasefire' && view.sunk.includes(target),
  );
  const useful = clauses.filter((clause) => !wasted.includes(clause));
  const draft = draftOrder(useful, { name, ship, route: once(route), attack: once(attack), standing });
  const problems = [
    ...wasted.map(({ target }) => ({ ship: name, message: `${target} has been sunk.`, rule: 12 })),
    ...draft.problems.map((problem) => withGotoHint(problem, useful, ship.square)),
  ];
  return { ...draft, problems };
}

/** Each ship is routed around the orders of those before it. In a form, a mistake costs a ship nothing that it had. */
function draftAll(
  start: NavyView,
  written: ReadonlyMap<ShipName, readonly Clause[]>,
  isWhole: boolean,
): Map<ShipName, Draft> {
  const drafts = new Map<ShipName, Draft>();
  let view = start;
  for (const [name, clauses] of written) {
    const ship = ownShip(view, name);
    if (!ship) continue;
    const draft = draftFor(view, name, ship, clauses, isWhole ? NO_ORDER : orderOf(view, name));
    const order = isWhole && draft.problems.length > 0 ? null : draft.order;
    drafts.set(name, { ...draft, order });
    if (order) view = withOrder(view, name, order);
  }
  return drafts;
}

/** Paths that the text replaces must not bend its new ones, or sending it twice would give other paths. */
function withoutPaths(view: NavyView, names: readonly ShipName[]): NavyView {
  const orders = mapShips(view.orders, (order, name) =>
    names.includes(name) ? { ...order, path: [] } : order,
  );
  return { ...view, orders };
}

/** An old letter may have been pasted by mistake. */
function checkHeading(view: NavyView, lines: readonly string[]): Problem[] {
  const [headed, turn] = [findHeadedTurn(lines), view.turn + 1];
  const message = `The heading says turn ${headed}, but this is turn ${turn}.`;
  return headed === null || headed === turn ? [] : [{ ship: null, message, rule: null }];
}

/** Reads a commander's orders as far as they are good. It takes the lines that the shared reader gives. */
export function readOrders(
  view: NavyView,
  side: Side,
  { lines, problems: leftOut }: OrderLines,
  { picked, shown }: Typing,
): TypedOrders {
  const { clauses, ready, people, spoilt, hidesName, ...read } = readClauses(lines, side, view.commands);
  const isWhole = shown !== null;
  const problems = [
    ...checkHeading(view, lines),
    ...leftOut.map(({ message }) => ({ ship: null, message, rule: 6 })),
    ...read.problems,
    ...read.bare.filter(({ ship }) => !ship || !shown?.includes(ship)),
  ];
  const written = new Map<ShipName, Clause[]>();
  const named = byShip(view, clauses, picked);
  for (const [name, own] of named) {
    const message = `Say which ship that is for, as in ${quote(`${view.commands[0]} (Sc)`)}.`;
    if (!name) problems.push({ ship: null, message, rule: 6 });
    else if (!view.commands.includes(name)) problems.push(whyNotCommanded(view, side, name));
    else if (!isWhole || !spoilt.has(name)) written.set(name, own);
  }

  const trial = draftAll(view, written, isWhole);
  const missing = (shown ?? []).filter(
    (name) => view.commands.includes(name) && view.orders[name] && !trial.get(name)?.order,
  );
  const hasStrayLines =
    hidesName ||
    leftOut.length > 0 ||
    [...named.keys()].some((name) => !name || !view.commands.includes(name));
  const isInDoubt = (name: ShipName): boolean =>
    hasStrayLines || spoilt.has(name) || (trial.get(name)?.problems.length ?? 0) > 0;
  const deleted = missing.filter((name) => !isInDoubt(name));
  const steered = [...trial].flatMap(([name, { order, course }]) =>
    order && (course || isWhole) ? [name] : [],
  );
  const drafts = draftAll(withoutPaths(view, [...steered, ...deleted]), written, isWhole);

  const orders: Partial<Record<ShipName, Order>> = Object.fromEntries(
    deleted.map((name) => [name, NO_ORDER]),
  );
  const goals: Partial<Record<ShipName, Square>> = {};
  for (const [name, { order, course, problems: faults }] of drafts) {
    problems.push(...faults);
    if (order) orders[name] = order;
    if (order && course?.verb === 'goto' && course.squares.length === 1) goals[name] = course.squares[0];
  }
  return { orders, goals, ready, problems, people, deleted, kept: missing.filter(isInDoubt) };
}
