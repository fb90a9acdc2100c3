import { HEADINGS, type Heading } from '../../rules/sea.js';
import type { Token } from './tokens.js';

const HEADINGS_BY_WORD = new Map<string, Heading>([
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

export interface Directions {
  readonly steps: readonly Heading[];
  /** The number of tokens that were read. */
  readonly length: number;
  /** At least one direction came with a number of steps. */
  readonly isCounted: boolean;
}

/** Reads a path at the start of `tokens`, such as "south 2 east", "2 down 1 left" or "up up". */
export function readDirections(tokens: readonly Token[]): Directions {
  const steps: Heading[] = [];
  let [length, isCounted] = [0, false];
  const textAt = (at: number): string => tokens[at]?.text ?? '';
  const afterCount = (at: number): number =>
    COUNT.test(textAt(at)) ? at + 1 + Number(UNIT.test(textAt(at + 1))) : at;
  const countsComeFirst = afterCount(0) > 0;
  for (;;) {
    const headingAt = countsComeFirst ? afterCount(length) : length;
    const heading = HEADINGS_BY_WORD.get(textAt(headingAt));
    if (!heading) return { steps, length, isCounted };
    const count = textAt(countsComeFirst ? length : headingAt + 1);
    isCounted ||= COUNT.test(count);
    steps.push(...new Array<Heading>(COUNT.test(count) ? Number(count) : 1).fill(heading));
    length = countsComeFirst ? headingAt + 1 : afterCount(headingAt + 1);
  }
}
