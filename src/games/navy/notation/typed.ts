import { groupedBy } from '../../lists.js';
import { quote } from '../../quote.js';
import { allow, type Checked, refuse } from '../../rules.js';
import { engage, routeTo } from '../plotting/courses.js';
import { orderOf, whereabouts, withOrder } from '../plotting/knowledge.js';
import { isArmed, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { NO_ORDER, type Order, type Orders } from '../rules/orders.js';
import { headingOfStep, isSquare, type Square } from '../rules/sea.js';
import { type NavyView, ownShip } from '../rules/view.js';
import { type Clause, type Problem, readClauses } from './clauses.js';
import { draftOrder } from './draft.js';
import { isReadiness } from './tokens.js';

interface Typing {
  /** The ship meant when none is named. */
  readonly picked: ShipName | null;
  /** The text stands for the whole of each named ship's orders, and does not amend them. */
  readonly isWhole: boolean;
}

interface TypedOrders {
  readonly orders: Orders;
  /** Where each Goto was bound. */
  readonly goals: Partial<Record<ShipName, Square>>;
  /** Null unless Ready or Not ready was written. */
  readonly ready: boolean | null;
  readonly problems: readonly Problem[];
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

/** Reads a commander's orders as far as they are good. */
export function readOrders(
  start: NavyView,
  side: Side,
  typed: string,
  { picked, isWhole }: Typing,
): TypedOrders {
  const { clauses, problems } = readClauses(typed, side, start.commands);
  const orders: Partial<Record<ShipName, Order>> = {};
  const goals: TypedOrders['goals'] = {};
  let view = start;
  for (const [name, written] of byShip(
    view,
    clauses.filter(({ verb }) => !isReadiness(verb)),
    picked,
  )) {
    const ship = name && view.commands.includes(name) ? ownShip(view, name) : undefined;
    if (!name || !ship) {
      const message = `Say which ship that is for, as in ${quote(`${view.commands[0]} (Sc)`)}.`;
      problems.push(name ? whyNotCommanded(view, side, name) : { ship: null, message, rule: 6 });
      continue;
    }
    const route = (goal: Square): Checked<readonly Square[]> => {
      if (!isSquare(goal)) return refuse(`${goal} is off the chart, which runs from A1 to Y25.`, 1);
      goals[name] = goal;
      return allow(routeTo(view, name, goal));
    };
    const attack = (target: ShipName): Checked<Order> =>
      allow(
        isArmed(name) && SHIPS[target].side !== side
          ? engage(view, name, target)
          : // The rules say what is wrong with it.
            { path: [], task: { kind: 'fire', arc: 'ahead', target } },
      );
    const wasted = written.filter(({ target }) => target && view.sunk.includes(target));
    problems.push(
      ...wasted.map(({ target }) => ({ ship: name, message: `${target} has been sunk.`, rule: 12 })),
    );
    const useful = written.filter((clause) => !wasted.includes(clause));
    const amended = draftOrder(useful, { name, ship, route, attack, standing: orderOf(view, name) });
    problems.push(...amended.problems.map((problem) => withGotoHint(problem, useful, ship.square)));
    // A mistake must not cost the ship the order that it had.
    const isReplaced = isWhole && !problems.some((problem) => problem.ship === name);
    const { order } = isReplaced
      ? draftOrder(useful, { name, ship, route, attack, standing: NO_ORDER })
      : amended;
    if (!order) continue;
    orders[name] = order;
    view = withOrder(view, name, order);
  }
  const said = clauses.findLast(({ verb }) => isReadiness(verb));
  return { orders, goals, ready: said ? said.verb === 'ready' : null, problems };
}
