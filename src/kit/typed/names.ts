import { distance as editsBetween } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { isEnglishWord } from './english.js';
import { plainWords } from './letters.js';
import { isEverydayWord } from './words.js';

const LONGEST_NAME = 60;
const NAMES_REMEMBERED = 2000;
const SHORTEST_ABBREVIATION = 2;
/** Of a word other than the first, such as `farm` in `East Farm`. */
const SHORTEST_LATER_ABBREVIATION = 3;
const LETTERS_FOR_ONE_TYPO = 4;
const LETTERS_FOR_TWO_TYPOS = 8;
/** With another first letter, a shorter word is more often a different word than a typo. */
const LETTERS_FOR_A_FIRST_LETTER_TYPO = 6;

/** Something that can be named. Its first name is the one that messages use. */
export interface Named<Value> {
  readonly value: Value;
  readonly names: readonly string[];
}

/** Letters added, dropped or changed. Two neighbours the wrong way round are one typo. */
function countTypos(typed: string, meant: string): number {
  const first = [...meant].findIndex((letter, index) => letter !== typed[index]);
  if (first < 0) return typed.length - meant.length;
  const swapped =
    typed.slice(0, first) + typed.charAt(first + 1) + typed.charAt(first) + typed.slice(first + 2);
  return Math.min(editsBetween(typed, meant), 1 + editsBetween(swapped, meant));
}

/** Infinity if they are too many to forgive. */
function countForgivenTypos(typed: string, meant: string): number {
  const length = Math.max(typed.length, meant.length);
  const allowed = length >= LETTERS_FOR_TWO_TYPOS ? 2 : Number(length >= LETTERS_FOR_ONE_TYPO);
  if (Math.abs(typed.length - meant.length) > allowed) return Infinity;
  const startsAlike = typed[0] === meant[0] || typed.slice(0, 2) === `${meant[1]}${meant[0]}`;
  if (!startsAlike && length < LETTERS_FOR_A_FIRST_LETTER_TYPO) return Infinity;
  // A wrong digit names something else, and is no typo.
  if (typed.replace(/\D/g, '') !== meant.replace(/\D/g, '')) return Infinity;
  const typos = countTypos(typed, meant);
  // A real word is no typo: `change` is not `charge`.
  return typos === 0 || (typos <= allowed && !isEnglishWord(typed)) ? typos : Infinity;
}

/** Whether `typed` is `word` with a typo or two. Both are in plain lower case. */
export function isMisspelt(typed: string, word: string): boolean {
  return typed !== word && !isEverydayWord(typed) && countForgivenTypos(typed, word) < Infinity;
}

interface NameParts {
  /** The whole name without spaces, then the same from each later word on. */
  readonly tails: readonly string[];
  /** This holds the tails and the name's single words. */
  readonly parts: readonly string[];
}

/** Every typed word is tried against every name, so each name is taken apart once. */
const nameParts = new LRUCache<string, NameParts>({ max: NAMES_REMEMBERED });

function splitName(name: string): NameParts {
  const words = plainWords(name);
  const tails = words.map((_, start) => words.slice(start).join(''));
  const split = { tails, parts: [...new Set([...tails, ...words])] };
  nameParts.set(name, split);
  return split;
}

/** 0 for the name itself, 1 for its beginning, 2 for one of its later words, and more for each typo. */
function distanceTo(wanted: string, name: string): number {
  const { tails, parts } = nameParts.get(name) ?? splitName(name);
  const [whole = ''] = tails;
  if (whole === wanted) return 0;
  if (isEverydayWord(wanted)) return Infinity;
  if (wanted.length >= SHORTEST_ABBREVIATION && whole.startsWith(wanted)) return 1;
  if (wanted.length >= SHORTEST_LATER_ABBREVIATION && tails.some((tail) => tail.startsWith(wanted))) return 2;
  return 2 + Math.min(...parts.map((part) => countForgivenTypos(wanted, part)));
}

export interface NameMatch<Value> extends Named<Value> {
  /** One of its names was written out in full, with no typo. */
  readonly isExact: boolean;
}

/**
 * The one rule for matching a name or a keyword. It forgives case, punctuation, shortening and small typos.
 * Gives those that fit best: none, one, or several that fit as well as each other.
 */
export function bestMatches<Value>(typed: string, choices: readonly Named<Value>[]): NameMatch<Value>[] {
  const wanted = typed.length > LONGEST_NAME ? '' : plainWords(typed).join('');
  if (!wanted) return [];
  const distances = choices.map(({ names }) => Math.min(...names.map((name) => distanceTo(wanted, name))));
  const best = Math.min(...distances);
  return choices
    .filter((_, index) => best < Infinity && distances[index] === best)
    .map((choice) => ({ ...choice, isExact: best === 0 }));
}
