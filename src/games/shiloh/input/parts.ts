import { dropRightWhile } from 'es-toolkit/array/dropRightWhile';
import { takeWhile } from 'es-toolkit/array/takeWhile';
import { plainWords } from '../../../kit/typed/letters.js';
import { bestMatches, isMisspelt } from '../../../kit/typed/names.js';
import { oncePer } from '../../../lib/memo.js';
import { listOf } from '../../../lib/text.js';
import { RANKS } from '../rules/units.js';
import type { CommandView, Counter } from '../rules/view/types.js';
import { commandOf, type KnownForces, listUnitsOf } from './commands.js';

const GUN_WORDS = ['guns', 'gun', 'battery', 'batteries', 'artillery'];
const HIGHER_RANKS = RANKS.slice(1).map((value) => ({ value, names: [value] }));
/** Fewer letters could as well begin a place or another name. */
const SHORTEST_RANK = 3;

const ORDINAL = /^(\d+)(?:st|nd|rd|th|d)?$/;

/** A unit made of two, such as `17th and 25th Kentucky`, also answers to the name of either. */
const titlesOf = oncePer(({ title = '' }: Counter): string[][] => {
  const [first = [], second] = title.split(' and ').map(plainWords);
  if (!second) return [first];
  return [plainWords(title), first.length > 1 ? first : [...first, ...second.slice(1)], second];
});

/** What the words after a name make of it, as in `Cleburne 2`, `Cleburne guns` or `Bragg corps`. */
export interface Part {
  /** How many words those are. */
  readonly length: number;
  readonly names: readonly string[];
  /** Why they name nothing. */
  readonly fault?: string;
}

function isNumber(word: string): boolean {
  return /^\d+$/.test(word);
}

/** Gives the `2` or `guns` of each of a brigade's units. */
export function listUnitWords(forces: KnownForces, brigade: string): string[] {
  return listUnitsOf(forces, brigade).map(({ name }) => name.slice(brigade.length + 1));
}

function readUnits(
  forces: KnownForces,
  brigade: string,
  [word = '', next = '']: readonly string[],
): Part | null {
  const isGuns = GUN_WORDS.includes(word);
  if (!isGuns && !isNumber(word)) return null;
  const number = isGuns ? isNumber(next) && next : word;
  const length = isGuns && number ? 2 : 1;
  const isMeant = ({ kind, name }: CommandView): boolean =>
    kind === (isGuns ? 'battery' : 'regiment') && (!number || (/\d+$/.exec(name)?.[0] ?? '1') === number);
  const names = listUnitsOf(forces, brigade)
    .filter(isMeant)
    .map(({ name }) => name);
  // A brigade that has yet to arrive is refused for that.
  if (names.length > 0 || !commandOf(forces, brigade))
    return { length, names: names.length > 0 ? names : [brigade] };
  const missing = isGuns && !number ? 'guns' : `${isGuns ? 'battery' : 'regiment'} of that number`;
  const fault = `it has no ${missing} left to order. Its units are ${listOf(listUnitWords(forces, brigade))}.`;
  return { length, names: [brigade], fault };
}

function readHigher(
  forces: KnownForces,
  leader: string,
  rank: string,
  [word = '']: readonly string[],
): Part | null {
  const [typed] = word.length < SHORTEST_RANK ? [] : bestMatches(word, HIGHER_RANKS);
  if (!typed) return null;
  const name = `${leader} ${rank}`;
  if (typed.value !== rank)
    return { length: 1, names: [leader], fault: `to order all his troops, write "${name}".` };
  const fault = commandOf(forces, name) ? undefined : 'none of its brigades is on the map.';
  return { length: 1, names: [name], fault };
}

/** Null if the words after a command's name are no part of it. */
export function readPart(forces: KnownForces, name: string, words: readonly string[]): Part | null {
  const higher = forces.higherCommands.find((each) => each.name === name);
  if (higher) return readHigher(forces, name, higher.rank, words);
  const kind = forces.commands.find((each) => each.name === name)?.kind ?? 'brigade';
  return kind === 'brigade' ? readUnits(forces, name, words) : null;
}

/** Reads the `3` of `Cleburne 2 and 3`. `last` is the name before it. */
export function readNextUnit(
  forces: KnownForces,
  last: string | undefined,
  words: readonly string[],
): Part | null {
  const [word = ''] = words;
  const unit = isNumber(word) || GUN_WORDS.includes(word) ? commandOf(forces, last ?? null) : undefined;
  if ((unit?.kind !== 'regiment' && unit?.kind !== 'battery') || unit.superior === null) return null;
  const isNumberedBattery = unit.kind === 'battery' && isNumber(unit.name.slice(-1)) && isNumber(word);
  const part = readUnits(forces, unit.superior, isNumberedBattery ? ['guns', word] : words);
  return part && isNumberedBattery ? { ...part, length: 1 } : part;
}

/** Counts how many of a title's first words were typed, shortened or not. */
function countTitleWords(title: readonly string[], words: readonly string[]): number {
  const isTyped = (part: string, place: number): boolean => {
    const word = words[place] ?? '';
    // `2` and `2d` are both ways to write `2nd`.
    if (ORDINAL.test(part)) return ORDINAL.exec(word)?.[1] === ORDINAL.exec(part)?.[1];
    const isLongEnough = word.length >= (place === 1 ? 2 : 3);
    return word === part || (isLongEnough && part.startsWith(word)) || isMisspelt(word, part);
  };
  return dropRightWhile(takeWhile(title, isTyped), (part) => part === 'and').length;
}

export function mayBeginTitle(unit: Counter, word: string): boolean {
  return titlesOf(unit).some((title) => countTitleWords(title, [word]) > 0);
}

/** Finds the units whose name in history, such as `6th Mississippi`, the first two or more words give. A battery's captain is enough. */
export function matchTitles(
  units: readonly Counter[],
  words: readonly string[],
): { units: Counter[]; length: number } {
  const fits = units.flatMap((unit) =>
    titlesOf(unit).flatMap((title) => {
      const length = countTitleWords(title, words);
      const isSpeltRight = [title[0], title[0]?.replace(/s$/, '')].includes(words[0]);
      const isCaptain = isSpeltRight && title[1] === 'battery';
      // Bartlett's battery and Barrett's are each a slip for the other.
      const rank = 4 * length + 2 * Number(length === title.length) + Number(isCaptain);
      return length > 1 || isCaptain ? { unit, length, rank } : [];
    }),
  );
  const best = fits.filter(({ rank }) => fits.every((other) => other.rank <= rank));
  return { units: [...new Set(best.map(({ unit }) => unit))], length: best[0]?.length ?? 0 };
}

export function explainTitles(units: readonly Counter[]): string {
  return `that could be ${listOf(
    units.map(({ name, title }) => `${title} (${name})`),
    'or',
  )}.`;
}
