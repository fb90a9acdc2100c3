import { LRUCache } from 'lru-cache';
import { bestMatches } from '../../../../kit/typed/names.js';
import { SHIP_NAMES, SHIPS, type ShipName, type Side, shortName } from '../../rules/fleets.js';

const NICKNAMES: Readonly<Record<string, readonly string[]>> = {
  Philadelphia: ['philly'],
  'Patrick Henry': ['patrick', 'henry', 'phenry', 'ph'],
  Independence: ['indy'],
  'Repair Ship': ['repair', 'rs'],
};

/** Names are written without their space, because `ship` alone would also match `skip` and `shop`. */
const SPELLINGS = [...new Set(SHIP_NAMES.map(shortName))].map((short) => ({
  value: SHIP_NAMES.filter((name) => shortName(name) === short),
  names: [short.replace(' ', ''), ...(NICKNAMES[short] ?? [])],
}));

interface ShipMatch {
  /** Both repair ships for their shared name, and otherwise one ship. */
  readonly ships: readonly ShipName[];
  readonly isExact: boolean;
}

/** One text is tokenized several times over, and forgiving typos is the slowest part of that. */
const matchesByWord = new LRUCache<string, readonly ShipMatch[]>({ max: 1000 });

export function matchShipName(word: string): ShipMatch | null {
  // No ship's name is one letter or holds a digit, which spares the search for every square and count.
  if (word.length < 2 || /\d/.test(word)) return null;
  let matches = matchesByWord.get(word);
  if (!matches) {
    matches = bestMatches(word, SPELLINGS).map(({ value, isExact }) => ({ ships: value, isExact }));
    matchesByWord.set(word, matches);
  }
  return matches.length === 1 ? (matches[0] ?? null) : null;
}

/** Only the repair ships share a name, so only there does `side` decide. */
export function shipOf(ships: readonly ShipName[], side: Side | null): ShipName | undefined {
  return ships.length === 1 ? ships[0] : ships.find((name) => SHIPS[name].side === side);
}
