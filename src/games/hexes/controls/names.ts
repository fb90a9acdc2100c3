import { bestMatches, type Named } from '../../../kit/typed/names.js';
import { quote } from '../../quote.js';
import { allow, type Checked, refuse } from '../../rules.js';
import { listOf } from '../../text.js';
import type { Field } from '../field.js';
import type { Hex } from '../hex.js';
import { hexLike, parseHex } from '../parse.js';

const MOST_LISTED = 12;

function choiceOf(choices: readonly Named<unknown>[]): string {
  const names = choices.slice(0, MOST_LISTED).map(({ names }) => names[0] ?? '');
  if (choices.length > MOST_LISTED) names.push('another');
  return listOf(names, 'or');
}

/** Forgives case, punctuation, shortening and small slips. `what` reads on from "is not", as in `one of your brigades`. */
export function matchName<Value>(
  typed: string,
  choices: readonly Named<Value>[],
  what: string,
): Checked<Value> {
  const matches = bestMatches(typed, choices);
  const [match] = matches;
  if (matches.length > 1) return refuse(`${quote(typed)} could be ${choiceOf(matches)}.`);
  if (match) return allow(match.value);
  return refuse(`${quote(typed)} is not ${what}.${choices.length > 0 ? ` Try ${choiceOf(choices)}.` : ''}`);
}

/** Reads a hex, or the name of one of the field's places. */
export function parsePlace(field: Field, typed: string): Checked<Hex> {
  const places = Object.entries(field.places).map(([value, name]) => ({ value, names: [name] }));
  if (hexLike(typed) !== null || places.length === 0) return parseHex(field, typed);
  return matchName(typed, places, 'a hex, such as C4, or a place on this map');
}
