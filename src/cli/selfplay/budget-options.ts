import { Option } from 'commander';
import { wholeNumber } from '../options.js';

/** About 20 ms of thought. */
export const USUAL_ITERATIONS = 2000;

export function thinkMsOption(description: string): Option {
  return new Option('--think-ms <ms>', description).argParser(wholeNumber(600_000));
}

export function iterationsOption(description: string): Option {
  return new Option('--iterations <number>', description).argParser(wholeNumber(10_000_000));
}

export function seedOption(description: string): Option {
  return new Option('--seed <number>', description).argParser(wholeNumber(2 ** 32 - 1));
}
