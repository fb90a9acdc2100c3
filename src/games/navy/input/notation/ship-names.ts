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

/** `ships` holds both repair ships for their shared name, and otherwise one ship. */
export function matchShipName(typed: string): { ships: readonly ShipName[]; isExact: boolean } | null {
  const [match, rival] = bestMatches(typed, SPELLINGS);
  return match && !rival ? { ships: match.value, isExact: match.isExact } : null;
}

/** Only the repair ships share a name, so only there does `side` decide. */
export function shipOf(ships: readonly ShipName[], side: Side | null): ShipName | undefined {
  return ships.length === 1 ? ships[0] : ships.find((name) => SHIPS[name].side === side);
}
