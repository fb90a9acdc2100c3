import { entriesOf, type Hex, type HexMap, neighbours, withinTwo } from './board.js';
import type { PieceType } from './pieces.js';

function seenFrom(hex: Hex, type: PieceType | null): readonly Hex[] {
  return type === 'SC' ? withinTwo(hex) : neighbours(hex);
}

/** Every hex that these pieces see, their own included. */
export function sightOf(pieces: HexMap<PieceType | null>): Set<Hex> {
  const seen = new Set<Hex>();
  for (const [hex, type] of entriesOf(pieces)) {
    seen.add(hex);
    for (const near of seenFrom(hex, type)) seen.add(near);
  }
  return seen;
}

/** Says whether the pieces see one hex, which is quicker than `sightOf` when few are asked about. */
export function sees(pieces: HexMap<PieceType | null>, hex: Hex): boolean {
  const watches = (near: Hex): boolean => {
    const type = pieces[near];
    return type !== undefined && seenFrom(near, type).includes(hex);
  };
  return pieces[hex] !== undefined || withinTwo(hex).some(watches);
}
