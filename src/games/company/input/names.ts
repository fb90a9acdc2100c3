import type { PlatoonPlan, Scenario } from '../rules/scenario.js';
import type { Side } from '../rules/troops.js';
import { finishOf, keywordOf, mayBeListNumber, supportOf } from './words.js';

/** Parsing needs only public facts. */
export interface ParseContext {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly isSetup: boolean;
  /** An order that names no platoon is for this one. */
  readonly defaultPlatoon?: PlatoonPlan | undefined;
}

export function findPlatoonNamed({ scenario, side }: ParseContext, word = ''): PlatoonPlan | undefined {
  const name = word === 'tank' ? 'tanks' : word.replace(/^p(?=\d)|\.$/, '');
  return scenario.forces[side].platoons.find(({ id }) => id === name);
}

export function findPlatoonWithSection(
  { scenario, side }: ParseContext,
  section = '',
): PlatoonPlan | undefined {
  return scenario.forces[side].platoons.find(({ sections }) => sections.some(({ id }) => id === section));
}

/** A bare number counts even if there is no such platoon, so that it is refused by name. */
export function namesUnit(context: ParseContext, word = ''): boolean {
  return (
    /^\d+\.?$/.test(word) || Boolean(findPlatoonNamed(context, word) ?? findPlatoonWithSection(context, word))
  );
}

/**
 * Says whether the first order needs a platoon and names none, in which case a number before it must be the platoon.
 */
export function lacksUnit(context: ParseContext, words: readonly string[]): boolean {
  if (context.defaultPlatoon) return false;
  const start = words.findIndex((word) => namesUnit(context, word) || finishOf(word) || keywordOf(word));
  if (start < 0) return true;
  const [first, second] = words.slice(start);
  if (namesUnit(context, first) || finishOf(first) || supportOf(keywordOf(first))) return false;
  return (
    !(findPlatoonNamed(context, second) ?? findPlatoonWithSection(context, second)) ||
    mayBeListNumber(second ?? '')
  );
}
