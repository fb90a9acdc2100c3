import { entriesOf, type Hex, type HexMap, neighbours, withinTwo } from './board.js';
import type { PieceType } from './pieces.js';

/** Every hex that these pieces see, their own included. */
export function sightOf(pieces: HexMap<PieceType | null>): Set<Hex> {
  const seen = new Set<Hex>();
  for (const [hex, type] of entriesOf(pieces)) {
    seen.add(hex);
    for (const near of type === 'SC' ? withinTwo(hex) : neighbours(hex)) seen.add(near);
  }
  return seen;
}
