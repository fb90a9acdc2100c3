import type { TextPage } from '../../../kit/ui/panel.js';
import { listing, present } from '../../../lib/text.js';
import { SIDE_NAMES, SIDES, type Side } from '../rules/board.js';
import { ARMY, countLeft, PIECE_TYPES, type PieceType } from '../rules/pieces.js';
import type { AssaultView, BattleView } from '../rules/view.js';
import { describeEnding, describeFight, describeLastMove, listTypes } from './words.js';

/** How the match ended, if it has, the last move, and then every fight back to the first. */
function describeFights(view: BattleView): string[] {
  const { last, fights, ply, viewer } = view;
  return present([
    describeEnding(view),
    last && !last.fight && `Move ${ply}: ${describeLastMove(view)}`,
    ...fights.toReversed().map((each) => `Move ${each.ply} ${describeFight(each, each.fight, viewer)}`),
    fights.length === 0 && 'There has been no fight yet.',
  ]);
}

function describeArmy({ lost }: BattleView, side: Side): string[] {
  const left = PIECE_TYPES.flatMap((type) => Array<PieceType>(countLeft(type, lost[side])).fill(type));
  return [
    `**${SIDE_NAMES[side]}** has ${left.length} of ${ARMY.length} pieces.`,
    ...listing('Lost', listTypes(lost[side])),
    ...listing('Left', listTypes(left)),
  ];
}

export function pages(view: AssaultView): TextPage[] {
  if (view.stage !== 'battle') return [];
  return [
    { title: 'Fights', lines: describeFights(view) },
    { title: 'Losses', lines: SIDES.flatMap((side) => describeArmy(view, side)) },
  ];
}
