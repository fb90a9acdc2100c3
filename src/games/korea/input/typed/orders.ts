import { isDeepStrictEqual } from 'node:util';
import { refuseAll } from '../../../../kit/typed/left-out.js';
import { allow, type Checked, type Refusal, refuse } from '../../../../lib/checked.js';
import type { UnitId } from '../../rules/units.js';
import { type Order, without } from '../orders/order.js';
import { REST, type Roster, readGroup, SOME_UNITS, skipUnits } from './groups.js';
import type { Scanner } from './scanner.js';
import { readSentences, type Sentences } from './sentences.js';
import { CONFIRM, DONE, isEnding } from './shapes.js';
import { lacksUnit, readOrder, refusedTo, SOME_TASK, seesTask, type TypedOrder } from './tasks.js';

const MOST_ORDERS = 40;

const SEPARATOR = /^(?:[, ]|-(?: |$)|(?:and|then)\b)+/;

export interface TypedOrders {
  readonly orders: readonly Order[];
  /** Units whose standing orders are to be dropped. */
  readonly halted: readonly UnitId[];
  /** What the text ends by asking for, instead of a preview. */
  readonly ending: 'confirm' | 'done' | null;
  /** Why parts of the text were left out. */
  readonly problems: readonly Refusal[];
}

/** Whether units come next, and then a task. It may be an order with a fault, but it is no part of another. */
function seesOrder(scanner: Scanner, allowsStrayWord: boolean): boolean {
  const ahead = scanner.copy();
  ahead.take(/^(?:move|march|send)\b/);
  if (!skipUnits(ahead)) return false;
  if (allowsStrayWord && !seesTask(ahead)) ahead.take(/^[^ ,]+ /);
  return seesTask(ahead);
}

function isSameTask(one: Order, other: Order): boolean {
  const taskOf = ({ goal, by, stance }: Order): unknown => [goal, by, stance === 'attack'];
  return isDeepStrictEqual(taskOf(one), taskOf(other));
}

/** Collects the orders of one text. Each stands or falls alone. */
class OrderList implements TypedOrders {
  orders: Order[] = [];
  readonly halted: UnitId[] = [];
  ending: TypedOrders['ending'] = null;
  readonly problems: Refusal[];
  count = 0;
  /** The units that the text has given an order so far, even one that was left out. */
  readonly #named: UnitId[] = [];
  /** False once something is left out that may have been for any units. */
  #isRestKnown: boolean;

  constructor(
    private readonly roster: Roster,
    problems: readonly Refusal[],
  ) {
    this.problems = [...problems];
    this.#isRestKnown = problems.length === 0;
  }

  /** Its orders may be parted by commas, `and` or `then`, or by nothing at all. */
  readSentence(scanner: Scanner): void {
    scanner.take(SEPARATOR);
    for (let isFirst = true; !scanner.isDone && this.count <= MOST_ORDERS; isFirst = false) {
      if (scanner.take(DONE)) this.ending = 'done';
      else if (scanner.take(CONFIRM)) this.ending ??= 'confirm';
      else this.#readOrder(scanner, isFirst);
      scanner.take(SEPARATOR);
    }
  }

  #readOrder(scanner: Scanner, isFirst: boolean): void {
    const start = scanner.copy();
    const roster = this.#rosterFor(start, isFirst);
    const read = readOrder(scanner, roster, isFirst);
    const problem = read.ok ? this.#whyUnfinished(scanner, read.value) : read;
    const text = scanner.readSince(start);
    this.count++;
    if (problem) this.#skipOrder(scanner, start, roster, problem);
    else if (REST.test(text) && !this.#isRestKnown)
      this.problems.push(refuse(`${start.quote(text)} depends on whom the order that was left out is for.`));
    else if (read.ok) this.#add(read.value);
  }

  #add({ units, order }: TypedOrder): void {
    if (this.ending) this.problems.push(refuse(`\`${this.ending}\` must come after the last order.`));
    this.ending = null;
    this.#named.push(...units);
    this.orders = order ? [...this.orders, order] : without(this.orders, units);
    if (!order) this.halted.push(...units);
  }

  /** `rest` includes those that were just given this very task, so that a text means the same when it is sent again. */
  #rosterFor(start: Scanner, isFirst: boolean): Roster {
    const { roster } = this;
    if (!REST.test(start.rest)) return roster;
    const trial = readOrder(start.copy(), { ...roster, ordered: this.#named }, isFirst);
    const order = trial.ok ? trial.value.order : null;
    const alike = (roster.pending ?? []).flatMap((each) =>
      order && isSameTask(each, order) ? each.units : [],
    );
    return { ...roster, ordered: [...roster.ordered.filter((id) => !alike.includes(id)), ...this.#named] };
  }

  /** Whatever follows an order and is not another order may be a condition on it. */
  #whyUnfinished(scanner: Scanner, { units }: TypedOrder): Refusal | null {
    const next = scanner.copy();
    const isParted = next.take(SEPARATOR) !== null;
    if (next.isDone || isEnding(next) || seesOrder(next, isParted)) return null;
    if (readOrder(next.copy(), { ...this.roster, ordered: [] }, false).ok) return null;
    return refusedTo(
      units,
      refuse(`I did not understand ${next.quote()}. An order has one goal and no conditions.`),
    );
  }

  /** Reading goes on after the next comma only if that clearly ends this order and begins another. */
  #skipOrder(scanner: Scanner, start: Scanner, roster: Roster, problem: Refusal): void {
    const hadTask = SOME_TASK.test(scanner.readSince(start));
    const [unread = ''] = scanner.take(/^(?:(?:and )?then\b|[^,]*)/) ?? [];
    const order = start.copy(scanner.readSince(start));
    scanner.take(SEPARATOR);
    const isWhole = seesOrder(order, true) && !SOME_UNITS.test(unread);
    const hasEnded = isWhole && (scanner.isDone || isEnding(scanner) || seesOrder(scanner, true));
    const group = readGroup(order, roster);
    if (hasEnded && group.ok && seesTask(order)) this.#named.push(...group.value);
    else this.#isRestKnown = false;
    const [skipped = ''] = (hasEnded ? null : scanner.take(/^.*/)) ?? [];
    const hidesOrders = SOME_TASK.test(skipped) || (hadTask && SOME_TASK.test(unread));
    this.problems.push(
      hidesOrders ? refuse(`${problem.message} The rest of that line was not read.`, problem.rule) : problem,
    );
  }
}

/** Refuses only if there are too many orders, or if there are problems and no order at all. */
export function readOrders(
  { sentences, problems }: Pick<Sentences, 'sentences' | 'problems'>,
  roster: Roster,
): Checked<TypedOrders> {
  const list = new OrderList(roster, problems);
  for (const sentence of sentences) list.readSentence(sentence.copy());
  if (list.count > MOST_ORDERS)
    return refuse(`That is too many orders: the limit is ${MOST_ORDERS} in one go.`);
  const isEmpty = list.orders.length + list.halted.length === 0;
  return isEmpty && list.problems.length > 0 ? refuseAll(list.problems) : allow(list);
}

export function parseOrders(typed: string, roster: Roster): Checked<TypedOrders> {
  const text = readSentences(typed, lacksUnit);
  return text.ok ? readOrders(text.value, roster) : text;
}
