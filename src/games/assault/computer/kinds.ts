import { fightBetween, PIECE_TYPES, PIECES, type PieceType } from '../rules/pieces.js';
import { adjacent, CELL_COUNT, canLeap, NONE, packMove, twoAway } from './grid.js';

/** A kind is a piece type's place in `PIECE_TYPES`. */
export const KIND_COUNT = PIECE_TYPES.length;
export const KINDS: readonly number[] = PIECE_TYPES.map((_, kind) => kind);
/** An enemy of unknown type has the number after the last kind. */
export const UNKNOWN: number = PIECE_TYPES.length;

export function kindOf(type: PieceType | null): number {
  return type === null ? UNKNOWN : PIECE_TYPES.indexOf(type);
}

export const TANK = kindOf('TK');
export const SCOUT = kindOf('SC');
export const SNIPER = kindOf('SN');
export const FULL_ARMY: readonly number[] = PIECE_TYPES.map((type) => PIECES[type].count);

const FIGHT_RESULTS = Int8Array.from(
  PIECE_TYPES.flatMap((kind) => PIECE_TYPES.map((other) => fightBetween(kind, other).survivor)),
  (survivor) => Number(survivor === 'attacker') - Number(survivor === 'defender'),
);

/** Gives 1 if `kind` survives a fight with `other`, -1 if `other` does, and 0 if both fall. */
export function fightResult(kind: number, other: number): number {
  return FIGHT_RESULTS[kind * KIND_COUNT + other] ?? 0;
}

export function listMoves(own: Int8Array, enemy: Int8Array): number[] {
  const moves: number[] = [];
  for (let from = 0; from < CELL_COUNT; from++) {
    if (own[from] === NONE) continue;
    for (const to of adjacent(from)) if (own[to] === NONE) moves.push(packMove(from, to));
    if (own[from] !== TANK) continue;
    for (const to of twoAway(from)) {
      if (own[to] === NONE && canLeap(own, enemy, from, to)) moves.push(packMove(from, to));
    }
  }
  return moves;
}

/** Marks with 1 every cell that the army sees. */
export function computeSight(army: Int8Array): Uint8Array {
  const sight = new Uint8Array(CELL_COUNT);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (army[cell] === NONE) continue;
    sight[cell] = 1;
    for (const other of adjacent(cell)) sight[other] = 1;
    if (army[cell] === SCOUT) for (const other of twoAway(cell)) sight[other] = 1;
  }
  return sight;
}
