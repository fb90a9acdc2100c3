import { entriesOf, type Hex, hexesOf, hexMapOf, neighbours, type Side } from '../../rules/board.js';
import type { Forces } from '../../rules/moves.js';
import { forcesOf, type Sighting } from '../../rules/view.js';

/**
 * Gives a side's pieces and the enemies that touch them. A march uses only these: if it turned or stopped for
 * what only a scout sees, the opponent would learn where the scout is.
 */
export function forcesInContact(view: Sighting, side: Side): Forces {
  const { own, enemy } = forcesOf(view, side);
  return { own, enemy: hexMapOf(entriesOf(enemy).filter(([hex]) => touches(own, hex))) };
}

export function touches(pieces: Forces['own'], hex: Hex): boolean {
  return neighbours(hex).some((near) => pieces[near] !== undefined);
}

function listContacts(view: Sighting, side: Side): [own: Hex, enemy: Hex][] {
  const { own, enemy } = forcesOf(view, side);
  return hexesOf(enemy).flatMap((hex) =>
    neighbours(hex).flatMap((near): [Hex, Hex][] => (own[near] === undefined ? [] : [[near, hex]])),
  );
}

/** Finds an enemy that, after a move without a fight, touches a piece that it did not touch before. */
export function findNewContact(before: Sighting, after: Sighting, side: Side): Hex | null {
  const { last } = after;
  const earlier = (hex: Hex): Hex | null => (hex === last?.to ? last.from : hex);
  const known = listContacts(before, side);
  const fresh = listContacts(after, side).find(
    ([own, enemy]) => !known.some((pair) => pair[0] === earlier(own) && pair[1] === earlier(enemy)),
  );
  return fresh?.[1] ?? null;
}
