import { quote } from '../../quote.js';
import { allow, type Checked, refuse } from '../../rules.js';
import type { Ship } from '../rules/condition.js';
import type { ShipName } from '../rules/fleets.js';
import { checkOrder, FIRE_VERBS, NO_ORDER, type Order, SCOUT, type Task } from '../rules/orders.js';
import { type Heading, type Square, stepFrom } from '../rules/sea.js';
import type { Clause, Problem } from './clauses.js';
import { isFireVerb, isMovement, type Verb } from './tokens.js';

interface Drafting {
  readonly name: ShipName;
  readonly ship: Ship;
  /** What the clauses amend. */
  readonly standing: Order;
  /** Finds the path for a Goto. */
  route(goal: Square): Checked<readonly Square[]>;
  /** Finds the whole order for an Attack. */
  attack(target: ShipName): Checked<Order>;
}

/** Scouting gives way to any other order. */
export function withPath({ task }: Order, path: readonly Square[]): Order {
  return { path, task: task?.kind === 'scout' ? null : task };
}

function checkCompany(verb: Verb, earlier: readonly Verb[]): Checked<null> {
  const others = earlier.filter((each) => each !== 'hold');
  if (verb === 'hold' || others.length === 0) return allow(null);
  if (verb === 'scout' || others.includes('scout')) return refuse('Sc stands alone, with no other order.', 7);
  if (verb === 'attack' || others.includes('attack'))
    return refuse('Attack chooses both the path and the guns. To choose either, use Move and Fire.', 7);
  if (!others.some((each) => isMovement(each) === isMovement(verb))) return allow(null);
  return refuse(`A ship has only one ${isMovement(verb) ? 'Move' : 'fire or Repair order'} a turn.`, 7);
}

function pathBy(steps: readonly Heading[], start: Square): Checked<readonly Square[]> {
  const path: Square[] = [];
  for (const heading of steps) {
    const from = path.at(-1) ?? start;
    const to = stepFrom(from, heading);
    if (!to) return refuse(`The chart ends ${heading} of ${from}.`, 1);
    path.push(to);
  }
  return allow(path);
}

function pathOf(
  { verb, squares, steps, stray }: Clause,
  { ship, route }: Drafting,
): Checked<readonly Square[]> {
  const [first, ...rest] = squares;
  if (stray)
    return refuse(`${quote(stray)} is not a square. Write the row and then the column, as in B8.`, 6);
  if (steps.length > 0) return pathBy(steps, ship.square);
  if (!first) return refuse('It needs the squares to sail through, as in Move B8,C8.', 6);
  if (verb === 'goto' && rest.length === 0) return route(first);
  return allow(first === ship.square ? rest : squares);
}

function taskOf({ verb, target, stray }: Clause): Checked<Task> {
  if (target)
    return allow(isFireVerb(verb) ? { kind: 'fire', arc: verb, target } : { kind: 'repair', target });
  const written = isFireVerb(verb) ? FIRE_VERBS[verb] : verb === 'attack' ? 'Attack' : 'Repair';
  return refuse(
    stray
      ? `${written} needs a ship, and none is called ${quote(stray)}.`
      : `${written} needs a ship's name.`,
    6,
  );
}

function amended(order: Order, clause: Clause, drafting: Drafting, isFirst: boolean): Checked<Order> {
  const { verb, squares, stray } = clause;
  const { square } = drafting.ship;
  if (verb === 'ceasefire') return allow({ ...order, task: null });
  if (verb === 'hold') return allow(isFirst ? NO_ORDER : order);
  if (verb === 'scout') {
    const isHere = !stray && squares.length <= 1 && squares.every((each) => each === square);
    return isHere ? allow(SCOUT) : refuse(`It can scout only from its own square, ${square}.`, 6);
  }
  if (isMovement(verb)) {
    const path = pathOf(clause, drafting);
    return path.ok ? allow(withPath(order, path.value)) : path;
  }
  if (verb === 'attack' && clause.target) return drafting.attack(clause.target);
  const task = taskOf(clause);
  return task.ok ? allow({ ...order, task: task.value }) : task;
}

/** Applies one ship's clauses in turn. A bad one is left out, and the order is null if all were. */
export function draftOrder(
  clauses: readonly Clause[],
  drafting: Drafting,
): { order: Order | null; problems: Problem[] } {
  const { name, ship } = drafting;
  const [taken, problems]: [Verb[], Problem[]] = [[], []];
  let order = drafting.standing;
  for (const clause of clauses) {
    const company = checkCompany(clause.verb, taken);
    const next = company.ok ? amended(order, clause, drafting, taken.length === 0) : company;
    const legal = next.ok ? checkOrder(name, ship, next.value) : next;
    if (!legal.ok) problems.push({ ship: name, message: legal.message, rule: legal.rule });
    else if (next.ok) {
      order = next.value;
      taken.push(clause.verb);
    }
  }
  return { order: taken.length > 0 ? order : null, problems };
}
