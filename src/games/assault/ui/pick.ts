import { type Hex, opposite, type Side } from '../rules/board.js';
import { fightBetween, PIECES, type PieceType } from '../rules/pieces.js';
import type { BattleView } from '../rules/view.js';
import type { UiState } from './state.js';

export interface PickedPiece {
  readonly hex: Hex;
  readonly type: PieceType;
}

const ATTACK_RESULTS = { attacker: 'you win', defender: 'you lose', both: 'both fall' };

/** A piece that attacked and lost leaves the pick on a hex that is no longer the player's. */
export function pickOf(view: BattleView, side: Side, { picked }: UiState): PickedPiece | null {
  const type = picked && view.pieces[side][picked];
  return picked && type && !view.result ? { hex: picked, type } : null;
}

/** Says how an attack would go, if the enemy's type is known. */
export function describeAttackResult(
  view: BattleView,
  side: Side,
  { type }: PickedPiece,
  target: Hex,
): string[] {
  const enemy = view.pieces[opposite(side)][target];
  return enemy
    ? [`${PIECES[enemy].name} on ${target}: ${ATTACK_RESULTS[fightBetween(type, enemy).survivor ?? 'both']}.`]
    : [];
}
