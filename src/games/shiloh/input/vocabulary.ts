import type { Hex } from '../../../kit/hex/hex.js';
import { bestMatches, type Named } from '../../../kit/typed/names.js';
import type { OwnForces } from '../rules/check-orders.js';
import type { OrderKind } from '../rules/orders.js';

/** `cancel` takes a draft back. */
export type Verb = OrderKind | 'cancel';

const VERB_NAMES: Record<Verb, readonly string[]> = {
  hold: ['hold', 'stay', 'stand', 'halt', 'stop', 'defend', 'wait'],
  march: ['march', 'move', 'go', 'send', 'ride'],
  advance: ['advance', 'push'],
  assault: ['assault', 'attack', 'charge', 'storm', 'take', 'capture'],
  retire: ['retire', 'retreat', 'withdraw', 'fall back', 'pull back'],
  rest: ['rest', 'rally'],
  cancel: ['cancel', 'undo', 'clear'],
};

export const FACING_WORDS = ['face', 'facing', 'faces'];
export const TARGET_WORDS = ['target', 'targeting', 'fire', 'firing', 'aim', 'shoot'];
export const READY_WORDS = ['ready', 'submit', 'done', 'end turn'];
export const EVERY_WORDS = ['all', 'everyone', 'everybody'];
/** After one of these, a command's name means the hex that it is in. */
export const GOAL_WORDS = ['to', 'toward', 'towards', 'into', 'onto', 'join', 'follow'];
/** These can stand anywhere in an order without changing it. `docs/shiloh/playing.md` lists them. */
export const SMALL_WORDS = ['the', 'and', 'then', 'at', 'on', 'hex', 'brigade', 'brigades', 'general', 'gen'];
/** These add nothing to their own verb, but would contradict another. */
export const AFTER_VERB: Partial<Record<Verb, readonly string[]>> = {
  hold: ['position'],
  march: ['up', 'forward'],
  advance: ['up', 'forward'],
};

export type Meaning =
  | { readonly is: 'command'; readonly value: string }
  | { readonly is: 'verb'; readonly value: Verb }
  | { readonly is: 'hex'; readonly value: Hex };

export type Vocabulary = Record<Meaning['is'], readonly Named<Meaning>[]>;

/** Brigades that have yet to arrive are included, so that a refusal can say so. */
export function createVocabulary({ commands, awaited, setting }: OwnForces): Vocabulary {
  const names = new Set([...commands, ...awaited].map(({ name }) => name));
  return {
    command: [...names].map((value) => ({
      value: { is: 'command', value },
      names: [value, ...(value.includes(' ') ? [value.slice(value.indexOf(' ') + 1)] : [])],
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

export const LONGEST_PHRASE = 4;

/** Several words name one thing only if each begins a word of its name, so that no word is dropped as a misspelling. */
function matchPhrase(phrase: readonly string[], choices: readonly Named<Meaning>[]): Named<Meaning>[] {
  const spells = (name: string): boolean =>
    phrase.every((word) =>
      name
        .toLowerCase()
        .split(' ')
        .some((part) => part.startsWith(word)),
    );
  return bestMatches(
    phrase.join(' '),
    phrase.length === 1 ? choices : choices.filter(({ names }) => names.some(spells)),
  );
}

/**
 * Finds what the first few words could mean, and how many they are. A word that is written out means itself; a
 * shortened or misspelt one is tried as each of `likely` in turn.
 */
export function readPhrase(
  words: readonly string[],
  vocabulary: Vocabulary,
  likely: readonly Meaning['is'][],
): { readonly matches: readonly Named<Meaning>[]; readonly length: number } {
  const everything = likely.flatMap((sort) => vocabulary[sort]);
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const phrase = words.slice(0, length);
    const exact = everything.find(({ names }) =>
      names.some((name) => name.toLowerCase() === phrase.join(' ')),
    );
    const matches = exact
      ? [exact]
      : likely.map((sort) => matchPhrase(phrase, vocabulary[sort])).find((some) => some.length > 0);
    if (matches) return { matches, length };
  }
  return { matches: [], length: 1 };
}
