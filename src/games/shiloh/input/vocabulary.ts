import { partition } from 'es-toolkit/array/partition';
import { takeWhile } from 'es-toolkit/array/takeWhile';
import { uniq } from 'es-toolkit/array/uniq';
import { memoize } from 'es-toolkit/function/memoize';
import { range } from 'es-toolkit/math/range';
import { mapValues } from 'es-toolkit/object/mapValues';
import { LRUCache } from 'lru-cache';
import { CORNERS, type Corner, DIRECTION_NAMES } from '../../../kit/hex/directions.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { hexLike } from '../../../kit/hex/parse.js';
import { plainWords } from '../../../kit/typed/letters.js';
import { bestMatches, type Named } from '../../../kit/typed/names.js';
import { oncePer } from '../../../lib/memo.js';
import { listOf } from '../../../lib/text.js';
import { findMiddleUnit } from '../rules/movement/slots.js';
import type { OrderKind } from '../rules/orders.js';
import { isTroops } from '../rules/units.js';
import { isUnit } from '../rules/view/types.js';
import type { KnownForces } from './commands.js';
import { splitLabel } from './labels.js';
import { matchTitles, mayBeginTitle, type Part, readPart } from './parts.js';

/** `cancel` takes a draft back. */
export type Verb = OrderKind | 'cancel';

const VERB_NAMES: Record<Exclude<Verb, 'rejoin'>, readonly string[]> = {
  hold: ['hold', 'stay', 'stand', 'halt', 'stop', 'defend', 'wait'],
  march: ['march', 'move', 'go', 'send', 'ride', 'sail', 'steam'],
  advance: ['advance', 'push'],
  assault: ['assault', 'attack', 'charge', 'storm', 'melee', 'take', 'capture'],
  retire: ['retire', 'retreat', 'withdraw', 'fall back', 'pull back'],
  rest: ['rest', 'rally'],
  cancel: ['cancel', 'undo', 'clear'],
};

/** These are matched apart from the other verbs, so that `re` and `de` go on meaning what they do. */
const UNIT_VERBS: readonly Named<'rejoin' | 'detach'>[] = [
  { value: 'rejoin', names: ['rejoin', 'reattach'] },
  { value: 'detach', names: ['detach'] },
];
const SHORTEST_UNIT_VERB = 3;
/** A refusal lists this many commands. */
const MOST_LISTED = 12;

export const FACING_WORDS = ['face', 'facing', 'faces'];
export const TARGET_WORDS = ['target', 'targeting', 'fire', 'firing', 'aim', 'shoot'];
export const READY_WORDS = ['ready', 'submit', 'done', 'end turn'];
export const PASS_WORDS = 'pass until contact';
export const EVERY_WORDS = ['all', 'everyone', 'everybody'];
/** After one of these, a command's name means the hex that it is in. */
export const GOAL_WORDS = ['to', 'toward', 'towards', 'into', 'onto', 'join', 'follow'];
/** These can stand anywhere in an order without changing it. `docs/shiloh/playing.md` lists them. */
export const SMALL_WORDS = ['the', 'and', 'then', 'at', 'on', 'hex', 'brigade', 'brigades', 'general', 'gen'];
/** These add nothing to their own verb, but would contradict another. */
export const AFTER_VERB: Partial<Record<Verb, readonly string[]>> = {
  hold: ['position'],
  rejoin: ['its', 'his', 'their', 'troops'],
  march: ['up', 'forward'],
  advance: ['up', 'forward'],
};

export type Meaning =
  | { readonly is: 'command'; readonly value: string }
  | { readonly is: 'verb'; readonly value: Verb }
  | { readonly is: 'hex'; readonly value: Hex };

type Sort = Meaning['is'];

export const LONGEST_PHRASE = 6;
/** A command's name has at most this many words. */
const LONGEST_NAME = 2;
/** The longest text that can be typed has about this many words. */
const WORDS_REMEMBERED = 1000;

/** What words can mean in one position. Every look-up takes plain words, with spaces between them. */
export interface Vocabulary {
  readonly forces: KnownForces;
  /** The commands on the map, as a refusal lists them. */
  readonly commandList: string;
  /** Every beginning of every word in the name of a command, a verb or a place. */
  readonly prefixes: ReadonlySet<string>;
  readonly matchPhrase: (phrase: string) => Readonly<Record<Sort, readonly Named<Meaning>[]>>;
  readonly matchEnemy: (word: string) => readonly Named<Hex>[];
  /** Finds the viewer's own units, or else the enemy's, by their names in history. */
  readonly matchTitle: (words: readonly string[], isOwn: boolean) => ReturnType<typeof matchTitles>;
  readonly readWord: (word: string) => {
    readonly facing: Corner | null;
    readonly hex: Hex | null;
    readonly unitVerb: 'rejoin' | 'detach' | null;
  };
}

const FACINGS = new Map(
  CORNERS.flatMap((corner) =>
    [corner, DIRECTION_NAMES[corner]].map((name) => [plainWords(name).join(''), corner] as const),
  ),
);

/** The shared reader asks about the same words many times over, so each answer is worked out once. */
function remember<Answer extends object>(answer: (text: string) => Answer): (text: string) => Answer {
  return memoize(answer, { cache: new LRUCache<string, Answer>({ max: WORDS_REMEMBERED }) });
}

function splitName(name: string): string[] {
  return name.toLowerCase().split(' ');
}

/** Lists each two letters that stand side by side. A pair is the same either way round. */
function listLetterPairs(word: string): string[] {
  return range(1, word.length).map((at) => {
    const [first, second] = [word.charAt(at - 1), word.charAt(at)];
    return first < second ? first + second : second + first;
  });
}

/**
 * Makes a matcher that tries only the names that could fit, since most of a long text fits none. A shortened or
 * misspelt word keeps at least one pair of its name's letters. Several words name one thing only if each begins a
 * word of its name, so that no word is dropped as a misspelling.
 */
function createMatcher<Value>(choices: readonly Named<Value>[]): (phrase: string) => Named<Value>[] {
  const entries = choices.flatMap((choice) =>
    choice.names.map((name) => ({
      choice,
      parts: splitName(name),
      pairs: new Set(listLetterPairs(plainWords(name).join(''))),
    })),
  );
  return (phrase) => {
    const words = phrase.split(' ');
    const typedPairs = listLetterPairs(phrase);
    const candidates = entries.filter(({ parts, pairs }) =>
      words.length > 1
        ? words.every((word) => parts.some((part) => part.startsWith(word)))
        : typedPairs.some((pair) => pairs.has(pair)),
    );
    return candidates.length > 0 ? bestMatches(phrase, uniq(candidates.map(({ choice }) => choice))) : [];
  };
}

/** A name that is written out means itself, however well the phrase fits a name of another sort. */
function createPhraseMatcher(choices: Record<Sort, Named<Meaning>[]>): Vocabulary['matchPhrase'] {
  const matchers = mapValues(choices, createMatcher);
  const isCalled = ({ names }: Named<Meaning>, phrase: string): boolean =>
    names.some((name) => name.toLowerCase() === phrase);
  const fullNames = new Set(
    Object.values(choices).flatMap((some) =>
      some.flatMap(({ names }) => names.map((name) => name.toLowerCase())),
    ),
  );
  return (phrase) =>
    fullNames.has(phrase)
      ? mapValues(choices, (some) => some.filter((choice) => isCalled(choice, phrase)).slice(0, 1))
      : mapValues(matchers, (match) => match(phrase));
}

/** Those that have yet to arrive are included, so that a refusal can say so. A unit is named through its brigade. */
function listChoices({
  commands,
  awaited,
  setting,
  higherCommands,
}: KnownForces): Record<Sort, Named<Meaning>[]> {
  const named = [...commands.filter((command) => !isUnit(command)), ...awaited, ...higherCommands];
  const names = uniq(named.map(({ name }) => name));
  // `wagon` will do for `Union wagon`, but `Wallace` is never `Lew Wallace` while there is a Wallace.
  const shortNamesOf = (name: string): string[] =>
    [name.slice(name.indexOf(' ') + 1)].filter((short) => !names.includes(short));
  return {
    command: names.map((value) => ({
      value: { is: 'command', value },
      names: [value, ...shortNamesOf(value)],
    })),
    verb: Object.entries(VERB_NAMES).map(([verb, synonyms]) => ({
      value: { is: 'verb', value: verb as Verb },
      names: synonyms,
    })),
    hex: Object.entries(setting.field.places).map(([value, name]) => ({
      value: { is: 'hex', value },
      names: [name],
    })),
  };
}

/** An enemy brigade's name means the middle of its visible units. With none in sight, it means its leader's hex. */
function listEnemies({ units, leaders }: KnownForces): Named<Hex>[] {
  const troops = units.filter((counter) => !counter.own && (isTroops(counter) || counter.kind === 'gunboat'));
  const hexes = new Map<string, Hex>();
  for (const { own, name, hex } of leaders) if (!own && name) hexes.set(name, hex);
  for (const { command, hex } of troops)
    if (command)
      hexes.set(command, findMiddleUnit(troops.filter((each) => each.command === command))?.hex ?? hex);
  return [...hexes].map(([name, value]) => ({ value, names: [name] }));
}

export const vocabularyOf = oncePer((forces: KnownForces): Vocabulary => {
  const choices = listChoices(forces);
  const words = Object.values(choices).flatMap((some) =>
    some.flatMap(({ names }) => names.flatMap(splitName)),
  );
  const names = forces.commands.map(({ name }) => name);
  const [own, enemy] = partition(
    forces.units.filter(({ title }) => title),
    (unit) => unit.own !== null,
  );
  // Most words begin no title, which is quick to remember.
  const listTitled = remember((word) =>
    [own, enemy].map((units) => units.filter((unit) => mayBeginTitle(unit, word))),
  );
  return {
    forces,
    commandList: listOf(
      names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), 'another'] : names,
      'or',
    ),
    prefixes: new Set(words.flatMap((word) => range(word.length).map((last) => word.slice(0, last + 1)))),
    matchPhrase: remember(createPhraseMatcher(choices)),
    matchEnemy: remember(createMatcher(listEnemies(forces))),
    matchTitle: (words, isOwn) => matchTitles(listTitled(words[0] ?? '')[isOwn ? 0 : 1] ?? [], words),
    readWord: remember((word) => ({
      facing: FACINGS.get(word) ?? null,
      hex: /\d/.test(word) ? hexLike(word) : null,
      unitVerb: word.length < SHORTEST_UNIT_VERB ? null : (bestMatches(word, UNIT_VERBS)[0]?.value ?? null),
    })),
  };
});

/**
 * Finds what the first few words could mean, and how many they are. A shortened or misspelt name is tried as
 * each of `likely` in turn.
 */
export function readPhrase(
  { matchPhrase, prefixes }: Vocabulary,
  words: readonly string[],
  likely: readonly Sort[],
): { readonly matches: readonly Named<Meaning>[]; readonly length: number } {
  const longest = takeWhile(words, (word) => prefixes.has(word)).length;
  for (let length = Math.max(1, longest); length > 0; length--) {
    const matches = matchPhrase(words.slice(0, length).join(' '));
    const sort = likely.find((each) => matches[each].length > 0);
    if (sort) return { matches: matches[sort], length };
  }
  return { matches: [], length: 1 };
}

/** Finds the command that the first few words name, with what the next make of it. `Cle4` is as on the map. */
export function readNamedPart({ forces, matchPhrase }: Vocabulary, words: readonly string[]): Part | null {
  const boats = /^(?:gun)?boats$/.test(words[0] ?? '')
    ? forces.commands.filter(({ kind }) => kind === 'gunboat')
    : [];
  if (boats.length > 0) return { length: 1, names: boats.map(({ name }) => name) };
  const [tag, number] = splitLabel(forces.units, words[0] ?? '');
  // An enemy's label is not a slip for a friend's name.
  if (tag && forces.units.some(({ own, name }) => !own && name?.toLowerCase() === `${tag} ${number}`))
    return null;
  const split = tag && number ? [tag, number] : words;
  for (let length = 1; length < split.length && length <= LONGEST_NAME; length++) {
    const [match, other] = matchPhrase(split.slice(0, length).join(' ')).command;
    const part = match && !other && readPart(forces, match.value.value, split.slice(length));
    if (part) return { ...part, length: tag ? 1 : length + part.length };
  }
  return null;
}

/** Whether a word is an enemy's whole name, and no friend's. It then beats a place or friend that it only resembles. */
export function isEnemyName({ forces, matchEnemy }: Vocabulary, word: string): boolean {
  const isWord = (name: string): boolean => name.toLowerCase() === word;
  return (
    matchEnemy(word).some(({ names }) => names.some(isWord)) &&
    !forces.commands.some(({ name }) => isWord(name))
  );
}

/** Finds the hex of the enemy that the first few words name, such as `Buckland`, `Buck 2` or `Buc2`, and counts those words. */
export function readEnemy(
  { forces, matchEnemy }: Vocabulary,
  [first = '', ...rest]: readonly string[],
): { readonly hex: Hex; readonly length: number } | null {
  const [tag, number] = splitLabel(forces.units, first);
  if (tag) {
    const names = matchEnemy(tag).map(({ names: [brigade] }) => `${brigade} ${number}`);
    const [unit, other] = forces.units.filter(({ name }) => name !== null && names.includes(name));
    return unit && !other ? { hex: unit.hex, length: 1 } : null;
  }
  const [enemy, ...others] = matchEnemy(first);
  if (!enemy || others.length > 0) return null;
  // A battery can take two more words, as in `Ruggles guns 2`. `Ruggles guns` is the first in sight.
  for (const more of [rest.slice(0, 2), rest.slice(0, 1)]) {
    const called = `${[...enemy.names, ...more].join(' ').toLowerCase()} `;
    const unit = forces.units.find(({ name }) => `${name} `.toLowerCase().startsWith(called));
    if (unit && more.length > 0) return { hex: unit.hex, length: 1 + more.length };
  }
  return { hex: enemy.value, length: 1 };
}
