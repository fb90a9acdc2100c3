import type { TextPage } from '../../../kit/ui/panel.js';
import { listing, present } from '../../../lib/text.js';
import { SIDE_NAMES, SIDES, type Side } from '../rules/board.js';
import { ARMY, countLeft, PIECE_TYPES, type PieceType } from '../rules/pieces.js';
import type { AssaultView, BattleView } from '../rules/view.js';
import { describeFight, listTypes } from './words.js';

function describeFights({ last, earlierFight, fightSites, ply, viewer }: BattleView): string[] {
  if (fightSites.length === 0) return ['There has been no fight yet.'];
  return present([
    last?.fight && `Move ${ply} ${describeFight(last, last.fight, viewer)}`,
    earlierFight && `Move ${earlierFight.ply} ${describeFight(earlierFight, earlierFight.fight, viewer)}`,
    ...listing('Every fight, from the first', fightSites),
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
