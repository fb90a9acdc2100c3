import type { PlatoonPlan, Scenario } from '../rules/scenario.js';
import type { Side } from '../rules/troops.js';
import { finishOf, keywordOf, mayBeListNumber, supportOf } from './words.js';

/** What orders are read against. All of it is public. */
export interface Reading {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly isSetup: boolean;
  /** The platoon meant when none is named. */
  readonly usual?: PlatoonPlan | undefined;
}

export function platoonNamed({ scenario, side }: Reading, word = ''): PlatoonPlan | undefined {
  const name = word === 'tank' ? 'tanks' : word.replace(/^p(?=\d)|\.$/, '');
  return scenario.forces[side].platoons.find(({ id }) => id === name);
}

export function platoonOfSection({ scenario, side }: Reading, section = ''): PlatoonPlan | undefined {
  return scenario.forces[side].platoons.find(({ sections }) => sections.some(({ id }) => id === section));
}

/** A bare number counts even if there is no such platoon, so that it is refused by name. */
export function namesUnit(reading: Reading, word = ''): boolean {
  return /^\d+\.?$/.test(word) || Boolean(platoonNamed(reading, word) ?? platoonOfSection(reading, word));
}

/** Whether the first order in these words is for a platoon and does not say which, so that a number before it must. */
export function lacksUnit(reading: Reading, words: readonly string[]): boolean {
  if (reading.usual) return false;
  const start = words.findIndex((word) => namesUnit(reading, word) || finishOf(word) || keywordOf(word));
  if (start < 0) return true;
  const [first, second] = words.slice(start);
  if (namesUnit(reading, first) || finishOf(first) || supportOf(keywordOf(first))) return false;
  return (
    !(platoonNamed(reading, second) ?? platoonOfSection(reading, second)) || mayBeListNumber(second ?? '')
  );
}
