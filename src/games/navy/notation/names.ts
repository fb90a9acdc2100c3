import { distance as editsBetween } from 'fastest-levenshtein';
import { SHIP_NAMES, SHIPS, type ShipName, type Side, shortName } from '../rules/fleets.js';

const SHORTEST_ABBREVIATION = 4;
/** A word this long may have two letters wrong. */
const LONG_WORD = 8;

const NICKNAMES: Readonly<Partial<Record<ShipName, readonly string[]>>> = {
  'U.S.S. Philadelphia': ['philly'],
  'C.S.S. Patrick Henry': ['patrick', 'henry', 'phenry', 'ph'],
  'C.S.S. Independence': ['indy'],
  'U.S.S. Repair Ship': ['rs'],
  'C.S.S. Repair Ship': ['rs'],
};

const SPELLINGS = SHIP_NAMES.flatMap((name) =>
  [shortName(name).toLowerCase().replace(' ', ''), ...(NICKNAMES[name] ?? [])].map((word) => ({
    name,
    word,
  })),
);

function sorted(word: string): string {
  return [...word].sort().join('');
}

/** One slip of the fingers, or two in a long word. */
export function isMisspelt(typed: string, word: string): boolean {
  if (word.length < SHORTEST_ABBREVIATION || Math.abs(typed.length - word.length) > 2) return false;
  const edits = editsBetween(typed, word);
  return edits <= (word.length >= LONG_WORD ? 2 : 1) || (edits === 2 && sorted(typed) === sorted(word));
}

interface Named {
  /** Two for a repair ship, and otherwise one. */
  readonly ships: readonly ShipName[];
  readonly isExact: boolean;
}

/** Takes lower-case letters with no spaces. */
export function shipsCalled(typed: string): Named | null {
  const exact = SPELLINGS.filter(({ word }) => word === typed);
  const isNear = (word: string): boolean =>
    (typed.length >= SHORTEST_ABBREVIATION && word.startsWith(typed)) || isMisspelt(typed, word);
  const found = exact.length > 0 ? exact : SPELLINGS.filter(({ word }) => isNear(word));
  const ships = [...new Set(found.map(({ name }) => name))];
  return new Set(ships.map(shortName)).size === 1 ? { ships, isExact: exact.length > 0 } : null;
}

/** Only the repair ships share a name, so only there does `side` decide. */
export function shipOf(ships: readonly ShipName[], side: Side | null): ShipName | undefined {
  return ships.length === 1 ? ships[0] : ships.find((name) => SHIPS[name].side === side);
}
