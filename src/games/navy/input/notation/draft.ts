import { allow, type Checked, type Refusal, refuse } from '../../../../lib/checked.js';
import type { Ship } from '../../rules/condition.js';
import type { Fleets, ShipName } from '../../rules/fleets.js';
import { checkOrder, FIRE_VERBS, NO_ORDER, type Order, SCOUT, type Task } from '../../rules/orders.js';
import { type Heading, isSquare, type Square, stepFrom } from '../../rules/sea.js';
import type { Clause, OrderProblem } from './clauses.js';
import { isFireVerb, isMovement, type Verb } from './tokens.js';

interface DraftContext {
  readonly fleets: Fleets;
  readonly name: ShipName;
  readonly ship: Ship;
  /** The order that the clauses amend. */
  readonly current: Order;
  /** If this is given, Goto and Attack are refused with it. */
  readonly planningRefusal?: Refusal;
}

/** Replaces the path. A scouting ship cannot move, so this cancels scouting. */
export function withPath({ task }: Order, path: readonly Square[]): Order {
  return { path, task: task?.kind === 'scout' ? null : task };
}

/** Rule 7: checks that an order can be combined with the others under the same name line. */
function checkTogether(verb: Verb, others: readonly Verb[]): Checked<null> {
  if (cancelsOrders(verb) || others.length === 0) return allow(null);
  if (verb === 'scout' || others.includes('scout')) return refuse('Sc stands alone, with no other order.', 7);
  if (verb === 'attack' || others.includes('attack'))
    return refuse('Attack chooses both the path and the guns. To choose either, use Move and Fire.', 7);
  if (!others.some((each) => isMovement(each) === isMovement(verb))) return allow(null);
  return refuse(`A ship has only one ${isMovement(verb) ? 'Move' : 'fire or Repair order'} a turn.`, 7);
}

function cancelsOrders(verb: Verb): boolean {
  return verb === 'hold' || verb === 'stay' || verb === 'ceasefire';
}

function followDirections(steps: readonly Heading[], start: Square): Checked<readonly Square[]> {
  const path: Square[] = [];
  for (const heading of steps) {
    const from = path.at(-1) ?? start;
    const to = stepFrom(from, heading);
    if (!to) return refuse(`The chart ends ${heading} of ${from}.`, 1);
    path.push(to);
  }
  return allow(path);
}

/** The square that a Goto names. A Goto with several squares is a Move. */
export function goalOf(clause: Clause | null): Square | undefined {
  return clause?.verb === 'goto' && clause.squares.length === 1 ? clause.squares[0] : undefined;
}

function readPath(clause: Clause, { ship, planningRefusal }: DraftContext): Checked<readonly Square[]> {
  const { squares, steps } = clause;
  if (steps.length > 0) return followDirections(steps, ship.square);
  if (squares.length === 0) return refuse('It needs the squares to sail through, as in Move B8,C8.', 6);
  const goal = goalOf(clause);
  if (!goal) return allow(squares[0] === ship.square ? squares.slice(1) : squares);
  if (planningRefusal) return planningRefusal;
  return isSquare(goal) ? allow([]) : refuse(`${goal} is off the chart, which runs from A1 to Y25.`, 1);
}

function readTask({ verb, target }: Clause): Checked<Task> {
  if (target)
    return allow(isFireVerb(verb) ? { kind: 'fire', arc: verb, target } : { kind: 'repair', target });
  const written = isFireVerb(verb) ? FIRE_VERBS[verb] : verb === 'attack' ? 'Attack' : 'Repair';
  return refuse(`${written} needs a ship's name.`, 6);
}

function amend(order: Order, clause: Clause, context: DraftContext): Checked<Order> {
  const { verb, squares, target } = clause;
  const { square } = context.ship;
  if (verb === 'ceasefire') return allow(order.task?.kind === 'scout' ? order : { ...order, task: null });
  if (verb === 'hold') return allow(NO_ORDER);
  if (verb === 'stay') return allow({ ...order, path: [] });
  if (verb === 'scout') {
    const isHere = squares.length <= 1 && squares.every((each) => each === square);
    return isHere ? allow(SCOUT) : refuse(`It can scout only from its own square, ${square}.`, 6);
  }
  if (isMovement(verb)) {
    const path = readPath(clause, context);
    return path.ok ? allow(withPath(order, path.value)) : path;
  }
  if (verb === 'attack' && target)
    return context.planningRefusal ?? allow({ path: [], task: { kind: 'fire', arc: 'ahead', target } });
  const task = readTask(clause);
  return task.ok ? allow({ ...order, task: task.value }) : task;
}

/** Whether the clause only states the ship's own square, as in "Hancock at A8". */
function isPosition({ tokens, squares }: Clause, { square }: Ship): boolean {
  return tokens[0]?.kind === 'square' && squares.join() === square;
}

/** In "fire Victory and hold", `hold` only keeps the ship still. In "move B8 and stop", `stop` is ignored. */
function interpretHold(clause: Clause, given: readonly Clause[]): Clause | null {
  const [word] = clause.tokens;
  const beside = given.filter(({ tokens }) => tokens[0]?.line === word?.line);
  if (beside.length === 0 || !/^(?:hold(?! fire)|stop|stay)/.test(word?.text ?? '')) return clause;
  return given.some(({ verb }) => setsPath(verb)) ? null : { ...clause, verb: 'stay' };
}

function setsPath(verb: Verb): boolean {
  return !isFireVerb(verb) && verb !== 'repair' && verb !== 'ceasefire';
}

function setsTask(verb: Verb): boolean {
  return !isMovement(verb) && verb !== 'stay';
}

/**
 * A ship's order, with an empty path for a Goto or an Attack and any arc for an Attack. Planning those is slow and
 * never fails, so the caller does it afterwards, and only for the clauses that were not overridden.
 */
export interface Draft {
  /** This is null if no clause was taken. */
  readonly order: Order | null;
  /** The last clause taken that sets the path. */
  readonly pathClause: Clause | null;
  /** The last clause taken that sets the shot, the repair or scouting. */
  readonly taskClause: Clause | null;
  readonly problems: OrderProblem[];
}

/** Applies one ship's clauses in turn, so that a later one overrides an earlier. An illegal clause is left out. */
export function draftOrder(clauses: readonly Clause[], context: DraftContext): Draft {
  const { name, ship } = context;
  const problems: OrderProblem[] = [];
  let order: Order | null = null;
  let pathClause: Clause | null = null;
  let taskClause: Clause | null = null;
  let given: Clause[] = [];
  for (const written of clauses.filter((each) => !isPosition(each, ship))) {
    if (written.address !== given[0]?.address) given = [];
    const clause = interpretHold(written, given);
    if (!clause) continue;
    const { verb } = clause;
    const together = checkTogether(
      verb,
      given.map((each) => each.verb),
    );
    const next: Checked<Order> = together.ok ? amend(order ?? context.current, clause, context) : together;
    const legal = next.ok ? checkOrder(context.fleets, name, ship, next.value) : next;
    if (!legal.ok) problems.push({ ship: name, message: legal.message, rule: legal.rule });
    else if (next.ok) {
      order = next.value;
      if (setsPath(verb)) pathClause = clause;
      if (setsTask(verb)) taskClause = clause;
      given = cancelsOrders(verb) ? [] : [...given, clause];
    }
  }
  return { order, pathClause, taskClause, problems };
}
