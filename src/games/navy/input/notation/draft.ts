import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import type { Ship } from '../../rules/condition.js';
import type { ShipName } from '../../rules/fleets.js';
import { checkOrder, FIRE_VERBS, NO_ORDER, type Order, SCOUT, type Task } from '../../rules/orders.js';
import { type Heading, type Square, stepFrom } from '../../rules/sea.js';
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

/** Rule 7, for the orders under one name line. */
function checkTogether(verb: Verb, others: readonly Verb[]): Checked<null> {
  if (isRestraint(verb) || others.length === 0) return allow(null);
  if (verb === 'scout' || others.includes('scout')) return refuse('Sc stands alone, with no other order.', 7);
  if (verb === 'attack' || others.includes('attack'))
    return refuse('Attack chooses both the path and the guns. To choose either, use Move and Fire.', 7);
  if (!others.some((each) => isMovement(each) === isMovement(verb))) return allow(null);
  return refuse(`A ship has only one ${isMovement(verb) ? 'Move' : 'fire or Repair order'} a turn.`, 7);
}

/** It takes orders back, and gives none. */
function isRestraint(verb: Verb): boolean {
  return verb === 'hold' || verb === 'stay' || verb === 'ceasefire';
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

function pathOf({ verb, squares, steps }: Clause, { ship, route }: Drafting): Checked<readonly Square[]> {
  const [first, ...rest] = squares;
  if (steps.length > 0) return pathBy(steps, ship.square);
  if (!first) return refuse('It needs the squares to sail through, as in Move B8,C8.', 6);
  if (verb === 'goto' && rest.length === 0) return route(first);
  return allow(first === ship.square ? rest : squares);
}

function taskOf({ verb, target }: Clause): Checked<Task> {
  if (target)
    return allow(isFireVerb(verb) ? { kind: 'fire', arc: verb, target } : { kind: 'repair', target });
  const written = isFireVerb(verb) ? FIRE_VERBS[verb] : verb === 'attack' ? 'Attack' : 'Repair';
  return refuse(`${written} needs a ship's name.`, 6);
}

function amend(order: Order, clause: Clause, drafting: Drafting): Checked<Order> {
  const { verb, squares, target } = clause;
  const { square } = drafting.ship;
  if (verb === 'ceasefire') return allow(order.task?.kind === 'scout' ? order : { ...order, task: null });
  if (verb === 'hold') return allow(NO_ORDER);
  if (verb === 'stay') return allow({ ...order, path: [] });
  if (verb === 'scout') {
    const isHere = squares.length <= 1 && squares.every((each) => each === square);
    return isHere ? allow(SCOUT) : refuse(`It can scout only from its own square, ${square}.`, 6);
  }
  if (isMovement(verb)) {
    const path = pathOf(clause, drafting);
    return path.ok ? allow(withPath(order, path.value)) : path;
  }
  if (verb === 'attack' && target) return drafting.attack(target);
  const task = taskOf(clause);
  return task.ok ? allow({ ...order, task: task.value }) : task;
}

/** As in "Hancock at A8". */
function isPosition({ tokens, squares }: Clause, { square }: Ship): boolean {
  return tokens[0]?.kind === 'square' && squares.join() === square;
}

/** In "fire Victory and hold" it only keeps the ship still, and in "move B8 and stop" it adds nothing. */
function settleHold(clause: Clause, given: readonly Clause[]): Clause | null {
  const [word] = clause.tokens;
  const beside = given.filter(({ tokens }) => tokens[0]?.line === word?.line);
  if (beside.length === 0 || !/^(?:hold(?! fire)|stop|stay)/.test(word?.text ?? '')) return clause;
  return given.some(({ verb }) => setsCourse(verb)) ? null : { ...clause, verb: 'stay' };
}

function setsCourse(verb: Verb): boolean {
  return !isFireVerb(verb) && verb !== 'repair' && verb !== 'ceasefire';
}

export interface Draft {
  /** Null if no clause was taken. */
  readonly order: Order | null;
  /** The last clause taken that settles where the ship sails. */
  readonly course: Clause | null;
  readonly problems: Problem[];
}

/** Applies one ship's clauses in turn, so that a later one stands. A bad one is left out. */
export function draftOrder(clauses: readonly Clause[], drafting: Drafting): Draft {
  const { name, ship } = drafting;
  const problems: Problem[] = [];
  let [order, course, given]: [Order | null, Clause | null, Clause[]] = [null, null, []];
  for (const written of clauses.filter((each) => !isPosition(each, ship))) {
    if (written.address !== given[0]?.address) given = [];
    const clause = settleHold(written, given);
    if (!clause) continue;
    const { verb } = clause;
    const together = checkTogether(
      verb,
      given.map((each) => each.verb),
    );
    const next: Checked<Order> = together.ok ? amend(order ?? drafting.standing, clause, drafting) : together;
    const legal = next.ok ? checkOrder(name, ship, next.value) : next;
    if (!legal.ok) problems.push({ ship: name, message: legal.message, rule: legal.rule });
    else if (next.ok) {
      order = next.value;
      if (setsCourse(verb)) course = clause;
      given = isRestraint(verb) ? [] : [...given, clause];
    }
  }
  return { order, course, problems };
}
