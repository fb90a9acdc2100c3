import { allow, type Checked, refuse } from '../../rules.js';
import { LONGEST_ORDERS, plainLetters } from '../../typed.js';

/**
 * One order for each line or `;`, in plain characters, without blank lines or the marks of a pasted list.
 * Where units are known by number, `keepsNumbers` leaves a leading `1.` alone.
 */
export function splitOrders(typed: string, { keepsNumbers = false } = {}): Checked<string[]> {
  if (typed.length > LONGEST_ORDERS) {
    return refuse(`Orders can be at most ${LONGEST_ORDERS} characters long, and these are ${typed.length}.`);
  }
  const listMark = keepsNumbers ? /^\s*[•>\p{Pd}]/u : /^\s*(?:[•>\p{Pd}]|\d+[.)]\s)/u;
  const orders = typed
    .normalize('NFKC')
    .replace(/```\w*$|[`*\p{Cf}]/gmu, '')
    .split(/[;\r\n\u2028\u2029]/)
    .map((line) => line.replace(listMark, '').replace(/\s+/g, ' ').trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return orders.length > 0
    ? allow(orders)
    : refuse('No orders were given. Write one a line, or put ; between them.');
}

/** An order's words in lower case, without punctuation. `G 4` and `north east` each count as one word. */
export function wordsOf(order: string): string[] {
  return plainLetters(order)
    .replace(/['’ʼ]s\b/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(?<=^| )(\p{L}) (\d{1,2})(?= |$)/gu, '$1$2')
    .replace(/\b(north|south) (east|west)\b/g, '$1$2')
    .split(' ')
    .filter(Boolean);
}
