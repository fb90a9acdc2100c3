import { type Hex, opposite, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { fightBetween } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import type { PickedPiece, UiState } from './state.js';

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
): string | null {
  const enemy = view.pieces[opposite(side)][target];
  return enemy ? ATTACK_RESULTS[fightBetween(type, enemy).survivor ?? 'both'] : null;
}

/** One line for all of the picked piece's targets whose type is known. */
export function describeAttacks(view: BattleView, side: Side, pick: PickedPiece): string | null {
  const results = destinations(forcesOf(view, side), pick.hex).flatMap((hex) => {
    const result = describeAttackResult(view, side, pick, hex);
    return result ? [`${hex}: ${result}`] : [];
  });
  return results.length > 0 ? `-# Attack ${results.join(' · ')}` : null;
}
