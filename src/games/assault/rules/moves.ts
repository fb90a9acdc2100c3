import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { distance, type Hex, type HexMap, hexesOf, neighbours, withinTwo } from './board.js';
import { PIECES, type PieceType } from './pieces.js';

export interface Move {
  readonly from: Hex;
  readonly to: Hex;
}

/** The pieces from the moving side's point of view. Only enemies beside its own pieces affect a move. */
export interface Forces {
  readonly own: HexMap<PieceType | null>;
  readonly enemy: HexMap<PieceType | null>;
}

export function checkMove({ own, enemy }: Forces, move: Move): Checked<Move> {
  const { from, to } = move;
  const type = own[from];
  if (!type) return refuse(`You have no piece on ${from}.`, 8);
  if (from === to) return refuse('A piece must end on another hex: there is no passing.', 8);

  const length = distance(from, to);
  if (type !== 'TK' && length > 1) {
    return refuse(`${to} does not touch ${from}, and the ${PIECES[type].name} moves one hex.`, 8);
  }
  if (length > 2) return refuse(`${to} is ${length} hexes from ${from}, and a tank moves at most two.`, 9);
  if (own[to] !== undefined) return refuse(`Your own piece stands on ${to}.`, 8);
  if (length === 1) return allow(move);

  const between = neighbours(from).filter((hex) => distance(hex, to) === 1);
  if (between.some((hex) => own[hex] === undefined && enemy[hex] === undefined)) return allow(move);
  const taken = `${between.join(' and ')} ${between.length > 1 ? 'are' : 'is'} taken`;
  return refuse(`A tank never passes through a piece, and ${taken}.`, 9);
}

export function destinations(forces: Forces, from: Hex): Hex[] {
  const reach = forces.own[from] === 'TK' ? withinTwo(from) : neighbours(from);
  // Wording a refusal costs more than the check, so the commonest is ruled out first.
  return reach.filter((to) => forces.own[to] === undefined && checkMove(forces, { from, to }).ok);
}

export function legalMoves(forces: Forces): Move[] {
  return hexesOf(forces.own).flatMap((from) => destinations(forces, from).map((to) => ({ from, to })));
}
