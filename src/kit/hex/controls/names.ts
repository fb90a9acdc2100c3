import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { listOf, quote } from '../../../lib/text.js';
import { plainWords } from '../../typed/letters.js';
import { bestMatches, type Named } from '../../typed/names.js';
import type { Field } from '../field.js';
import type { Hex } from '../hex.js';
import { hexLike, parseHex } from '../parse.js';

const MOST_LISTED = 12;

function listChoices(choices: readonly Named<unknown>[]): string {
  const names = choices.slice(0, MOST_LISTED).map(({ names }) => names[0] ?? '');
  if (choices.length > MOST_LISTED) names.push('another');
  return listOf(names, 'or');
}

/**
 * Matches a name, forgiving case, punctuation, shortening and small typos. `what` completes "… is not", as in `one
 * of your brigades`.
 */
export function matchName<Value>(
  typed: string,
  choices: readonly Named<Value>[],
  what: string,
): Checked<Value> {
  const matches = bestMatches(typed, choices);
  const [match] = matches;
  if (matches.length > 1) return refuse(`${quote(typed)} could be ${listChoices(matches)}.`);
  if (match) return allow(match.value);
  return refuse(
    `${quote(typed)} is not ${what}.${choices.length > 0 ? ` Try ${listChoices(choices)}.` : ''}`,
  );
}

/** A short extra word beside a long name could pass for a typo, so every word must match a word of the name. */
function usesEveryWord(words: readonly string[], place: Named<Hex>): boolean {
  const parts = [{ value: place.value, names: place.names.flatMap(plainWords) }];
  const isWhole = words.length === 1 || bestMatches(words.join(' '), [place])[0]?.isExact;
  return isWhole || words.every((word) => bestMatches(word, parts).length > 0);
}

/** Reads a hex, or the name of one of the field's places. */
export function parsePlace(field: Field, typed: string): Checked<Hex> {
  const places = Object.entries(field.places).map(([value, name]) => ({ value, names: [name] }));
  if (hexLike(typed) !== null || places.length === 0) return parseHex(field, typed);
  const name = typed.replace(/^\s*the\s+/i, '');
  const fitting = places.filter((place) => usesEveryWord(plainWords(name), place));
  const what = 'a hex, such as C4, or a place on this map';
  return fitting.length > 0
    ? matchName(name, fitting, what)
    : refuse(`${quote(typed)} is not ${what}. Try ${listChoices(places)}.`);
}
