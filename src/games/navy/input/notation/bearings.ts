import { HEADINGS, type Heading } from '../../rules/sea.js';
import type { Token } from './tokens.js';

const WAYS = new Map<string, Heading>([
  ...HEADINGS.map((heading) => [heading, heading] as const),
  ['up', 'north'],
  ['right', 'east'],
  ['down', 'south'],
  ['left', 'west'],
  ['⬆', 'north'],
  ['➡', 'east'],
  ['⬇', 'south'],
  ['⬅', 'west'],
]);
const COUNT = /^[1-9]\d?$/;
const UNIT = /^(?:squares?|steps?)$/;

export interface Bearings {
  readonly steps: readonly Heading[];
  /** How many tokens they took. */
  readonly length: number;
  readonly isCounted: boolean;
}

/** A path as directions at the start of `tokens`: "south 2 east", "2 down 1 left" or "up up". */
export function bearingsOf(tokens: readonly Token[]): Bearings {
  const steps: Heading[] = [];
  let [length, isCounted] = [0, false];
  const textAt = (at: number): string => tokens[at]?.text ?? '';
  const afterCount = (at: number): number =>
    COUNT.test(textAt(at)) ? at + 1 + Number(UNIT.test(textAt(at + 1))) : at;
  const countsLead = afterCount(0) > 0;
  for (;;) {
    const wayAt = countsLead ? afterCount(length) : length;
    const way = WAYS.get(textAt(wayAt));
    if (!way) return { steps, length, isCounted };
    const count = textAt(countsLead ? length : wayAt + 1);
    isCounted ||= COUNT.test(count);
    steps.push(...Array.from({ length: COUNT.test(count) ? Number(count) : 1 }, () => way));
    length = countsLead ? wayAt + 1 : afterCount(wayAt + 1);
  }
}
