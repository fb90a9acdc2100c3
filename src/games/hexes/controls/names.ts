import { distance as editsBetween } from 'fastest-levenshtein';
import { quote } from '../../quote.js';
import { allow, type Checked, refuse } from '../../rules.js';
import { listOf } from '../../text.js';
import { plainLetters } from '../../typed.js';
import type { Field } from '../field.js';
import type { Hex } from '../hex.js';
import { hexLike, parseHex } from '../parse.js';

const LONGEST_NAME = 60;
const LETTERS_TO_A_SLIP = 4;
const MOST_LISTED = 12;

/** Something that can be named. Its first name is the one that messages use. */
export interface Named<Value> {
  readonly value: Value;
  readonly names: readonly string[];
}

function wordsIn(text: string): string[] {
  return plainLetters(text)
    .replace(/['’ʼ]s\b/g, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** 0 for the name itself, then its beginning, one of its later words, and slips of the finger. */
function remoteness(wanted: string, name: string): number {
  const words = wordsIn(name);
  const tails = words.map((_, start) => words.slice(start).join(''));
  const [whole = ''] = tails;
  if (whole === wanted) return 0;
  if (whole.startsWith(wanted)) return 1;
  if (wanted.length > 2 && tails.some((tail) => tail.startsWith(wanted))) return 2;
  // A wrong digit names something else, and is no slip.
  if (whole.replace(/\D/g, '') !== wanted.replace(/\D/g, '')) return Infinity;
  const slips = Math.min(...[...tails, ...words].map((part) => editsBetween(wanted, part)));
  return slips <= Math.floor(wanted.length / LETTERS_TO_A_SLIP) ? 2 + slips : Infinity;
}

/** Those that fit the typed text best: none, one, or several that fit as well as each other. */
export function bestMatches<Value>(typed: string, choices: readonly Named<Value>[]): Named<Value>[] {
  const wanted = typed.length > LONGEST_NAME ? '' : wordsIn(typed).join('');
  if (!wanted) return [];
  const scores = choices.map(({ names }) => Math.min(...names.map((name) => remoteness(wanted, name))));
  const best = Math.min(...scores);
  return choices.filter((_, index) => best < Infinity && scores[index] === best);
}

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
