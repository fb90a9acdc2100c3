import type { Hex } from '../rules/board.js';
import { sideOf } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import type { PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';

/** A picked piece, and where it may go. */
export interface Choice {
  readonly from: Hex;
  readonly type: PieceType;
  readonly moves: readonly Hex[];
  readonly attacks: readonly Hex[];
}

/** Only a player can pick, only their own piece, and only while the battle lasts. */
export function choiceOf(view: BattleView, from: Hex | null): Choice | null {
  const side = sideOf(view.viewer);
  const type = side && from && view.pieces[side][from];
  if (!side || !from || !type || view.result) return null;
  const forces = forcesOf(view, side);
  const hexes = destinations(forces, from);
  return {
    from,
    type,
    moves: hexes.filter((hex) => forces.enemy[hex] === undefined),
    attacks: hexes.filter((hex) => forces.enemy[hex] !== undefined),
  };
}
