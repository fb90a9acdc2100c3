import { readLines } from '../../kit/typed/reader.js';
import { allow, type Checked, refuse } from '../rules.js';
import type { CompanyAction } from './rules/orders.js';
import { type Clause, parseLine } from './typed/line.js';
import { lacksUnit, type Reading } from './typed/names.js';
import { splitWords } from './typed/words.js';

export function splitLines(reading: Reading, typed: string): Checked<string[]> {
  return readLines(typed, { lacksUnit: (text) => lacksUnit(reading, splitWords(text)) });
}

/** Reads orders as `formatOrder` writes them, and as people do. There is at least one clause or refusal. */
export function parseClauses(reading: Reading, typed: string): Checked<Clause>[] {
  const lines = splitLines(reading, typed);
  if (!lines.ok) return [lines];
  if (lines.value.length === 0)
    return [refuse('No orders were given. Write one a line, or put ; between them.')];
  return lines.value.flatMap((line) => parseLine(reading, line));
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
