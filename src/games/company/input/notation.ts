import { type OrderLines, readOrderLines } from '../../../kit/typed/reader.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import type { CompanyAction } from '../rules/orders.js';
import { type Clause, parseLine, shapeOf } from './line.js';
import { lacksUnit, type Reading } from './names.js';
import { splitWords } from './words.js';

export function splitLines(reading: Reading, typed: string): Checked<OrderLines> {
  return readOrderLines(typed, {
    shapeOf: (text) => shapeOf(reading, text),
    lacksUnit: (text) => lacksUnit(reading, splitWords(text)),
  });
}

/** Reads orders as `formatOrder` writes them, and as people do. There is at least one clause or refusal. */
export function parseClauses(reading: Reading, typed: string): Checked<Clause>[] {
  const read = splitLines(reading, typed);
  if (!read.ok) return [read];
  const { lines, problems } = read.value;
  if (lines.length + problems.length === 0)
    return [refuse('No orders were given. Write one a line, or put ; between them.')];
  return [...problems, ...lines.flatMap((line) => parseLine(reading, line))];
}

/** For text that must be right throughout, such as a record's. */
export function parseOrders(reading: Reading, typed: string): Checked<CompanyAction> {
  const clauses: Clause[] = [];
  for (const clause of parseClauses(reading, typed)) {
    if (!clause.ok) return clause;
    clauses.push(clause.value);
  }
  const finish = clauses.findLast((clause) => clause.finish)?.finish;
  return allow({ orders: clauses.flatMap(({ orders }) => orders), ...(finish && { finish }) });
}
