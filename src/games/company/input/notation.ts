import { type OrderLines, readOrderLines } from '../../../kit/typed/reader.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { sumOf } from '../../../lib/numbers.js';
import type { CompanyAction } from '../rules/orders.js';
import { lacksUnit, type ParseContext } from './names.js';
import { type Clause, classifyText, parseLine } from './parse-line.js';
import { splitWords } from './words.js';

/** A whole turn needs about 50 at most. The limit bounds the time that checking them against the rules takes. */
const MOST_ORDERS = 120;
const TOO_MANY_ORDERS = refuse(
  `At most ${MOST_ORDERS} orders can be given at once, so none of these was taken.`,
);

export function splitLines(context: ParseContext, typed: string): Checked<OrderLines> {
  return readOrderLines(typed, {
    shapeOf: (text) => classifyText(context, text),
    lacksUnit: (text) => lacksUnit(context, splitWords(text)),
  });
}

/** Reads orders as `formatOrder` writes them, and as people do. There is at least one clause or refusal. */
export function parseClauses(context: ParseContext, typed: string): Checked<Clause>[] {
  const read = splitLines(context, typed);
  if (!read.ok) return [read];
  const { lines, problems } = read.value;
  if (lines.length + problems.length === 0)
    return [refuse('No orders were given. Write one a line, or put ; between them.')];
  if (lines.length > MOST_ORDERS) return [TOO_MANY_ORDERS];
  const clauses = lines.flatMap((line) => parseLine(context, line));
  const count = sumOf(clauses, (clause) => (clause.ok ? clause.value.orders.length : 0));
  return count > MOST_ORDERS ? [TOO_MANY_ORDERS] : [...problems, ...clauses];
}

/** Refuses the whole text for any fault, as a record requires. */
export function parseOrders(context: ParseContext, typed: string): Checked<CompanyAction> {
  const clauses: Clause[] = [];
  for (const clause of parseClauses(context, typed)) {
    if (!clause.ok) return clause;
    clauses.push(clause.value);
  }
  const finish = clauses.findLast((clause) => clause.finish)?.finish;
  return allow({ orders: clauses.flatMap(({ orders }) => orders), ...(finish && { finish }) });
}
