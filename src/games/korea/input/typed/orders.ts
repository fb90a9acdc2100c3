import { isDeepStrictEqual } from 'node:util';
import { refuseAll } from '../../../../kit/typed/left-out.js';
import { allow, type Checked, type Refusal, refuse } from '../../../../lib/checked.js';
import type { UnitId } from '../../rules/units.js';
import { type Order, without } from '../orders/order.js';
import { type OrderContext, REST, readGroup, SOME_UNITS, skipUnits } from './groups.js';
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
  /** The last word of the text may ask to skip the preview. */
  readonly ending: 'confirm' | 'done' | null;
  /** Why parts of the text were left out. */
  readonly problems: readonly Refusal[];
}

/** Whether units come next, and then a task. Such text begins a new order, even if it has a mistake. */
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

/** Collects the orders of one text. Each is accepted or refused by itself. */
class OrderList implements TypedOrders {
  orders: Order[] = [];
  readonly halted: UnitId[] = [];
  ending: TypedOrders['ending'] = null;
  readonly problems: Refusal[];
  count = 0;
  /** The units that the text has given an order so far, even one that was left out. */
  readonly #named: UnitId[] = [];
  /** Becomes false once an order is left out whose units are unknown. */
  #isRestKnown: boolean;

  constructor(
    private readonly context: OrderContext,
    problems: readonly Refusal[],
  ) {
    this.problems = [...problems];
    this.#isRestKnown = problems.length === 0;
  }

  /** Orders may be separated by commas, `and` or `then`, or by nothing at all. */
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
    const context = this.#contextFor(start, isFirst);
    const read = readOrder(scanner, context, isFirst);
    const problem = read.ok ? this.#whyUnfinished(scanner, read.value) : read;
    const text = scanner.readSince(start);
    this.count++;
    if (problem) this.#skipOrder(scanner, start, context, problem);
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
  #contextFor(start: Scanner, isFirst: boolean): OrderContext {
    const { context } = this;
    if (!REST.test(start.rest)) return context;
    const trial = readOrder(start.copy(), { ...context, ordered: this.#named }, isFirst);
    const order = trial.ok ? trial.value.order : null;
    const alike = (context.pending ?? []).flatMap((each) =>
      order && isSameTask(each, order) ? each.units : [],
    );
    return { ...context, ordered: [...context.ordered.filter((id) => !alike.includes(id)), ...this.#named] };
  }

  /** Whatever follows an order and is not another order may be a condition on it. */
  #whyUnfinished(scanner: Scanner, { units }: TypedOrder): Refusal | null {
    const next = scanner.copy();
    const isParted = next.take(SEPARATOR) !== null;
    if (next.isDone || isEnding(next) || seesOrder(next, isParted)) return null;
    if (readOrder(next.copy(), { ...this.context, ordered: [] }, false).ok) return null;
    return refusedTo(
      units,
      refuse(`I did not understand ${next.quote()}. An order has one goal and no conditions.`),
    );
  }

  /** Reading goes on after the next comma only if that clearly ends this order and begins another. */
  #skipOrder(scanner: Scanner, start: Scanner, context: OrderContext, problem: Refusal): void {
    const hadTask = SOME_TASK.test(scanner.readSince(start));
    const [unread = ''] = scanner.take(/^(?:(?:and )?then\b|[^,]*)/) ?? [];
    const order = start.copy(scanner.readSince(start));
    scanner.take(SEPARATOR);
    const isWhole = seesOrder(order, true) && !SOME_UNITS.test(unread);
    const hasEnded = isWhole && (scanner.isDone || isEnding(scanner) || seesOrder(scanner, true));
    const group = readGroup(order, context);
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
  context: OrderContext,
): Checked<TypedOrders> {
  const list = new OrderList(context, problems);
  for (const sentence of sentences) list.readSentence(sentence.copy());
  if (list.count > MOST_ORDERS)
    return refuse(`That is too many orders: the limit is ${MOST_ORDERS} in one go.`);
  const isEmpty = list.orders.length + list.halted.length === 0;
  return isEmpty && list.problems.length > 0 ? refuseAll(list.problems) : allow(list);
}

export function parseOrders(typed: string, context: OrderContext): Checked<TypedOrders> {
  const text = readSentences(typed, lacksUnit);
  return text.ok ? readOrders(text.value, context) : text;
}
