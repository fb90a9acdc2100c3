import type { Button } from '../../../kit/ui/panel.js';
import { capitalised } from '../../../lib/text.js';
import { formatMove } from '../input/notation.js';
import { opposite, pointOf, type Side } from '../rules/board.js';
import { checkMove, type Move } from '../rules/moves.js';
import { PIECES } from '../rules/pieces.js';
import { sees } from '../rules/sight.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { battleControls } from './controls.js';
import { describeAttackResult } from './pick.js';
import type { BattleScreen, PanelBody, PickedPiece } from './state.js';

/** Every two-hex move into fog counts, since asking only where an enemy stands would reveal that enemy. */
export function mayBeAttack(view: BattleView, side: Side, move: Move): boolean {
  const forces = forcesOf(view, side);
  if (view.toMove !== side || !checkMove(forces, move).ok) return false;
  return forces.enemy[move.to] !== undefined || !sees(forces.own, move.to);
}

export function confirmScreen({ view, side, news }: BattleScreen, pick: PickedPiece, move: Move): PanelBody {
  const { to } = move;
  const piece = `your **${PIECES[pick.type].name}** on ${pick.hex}`;
  const isSeen = view.pieces[opposite(side)][to] !== undefined;
  const result = describeAttackResult(view, side, pick, to);
  const question = isSeen
    ? `Attack ${to} with ${piece}?${result ? ` ${capitalised(result)}.` : ''}`
    : `Send ${piece} to ${to}? That hex is in fog, and if an enemy stands there it is an attack.`;
  const confirm: Button = {
    input: battleControls.id('confirm', formatMove(move)),
    label: `Confirm ${isSeen ? 'attack on' : 'move to'} ${to}`,
    tone: 'danger',
  };
  const back: Button = { input: battleControls.id('moves'), label: 'Back', anyStep: true };
  // A leap to the rear is asked for in the lowest row, so Confirm must not come up there.
  const isLeapToRear = pointOf(to, side).y < pointOf(pick.hex, side).y - 2;
  return {
    lines: [...news.quietMove, ...news.fights],
    warnings: [...news.dangers, `❓ ${question}`],
    rows: isLeapToRear ? [[confirm], [back]] : [[confirm, back]],
  };
}
