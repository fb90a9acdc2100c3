import { countOf } from '../plural.js';
import { entriesOf, SIDE_NAMES, SIDES } from './rules/board.js';
import type { AssaultView } from './rules/view.js';
import { describeLastMove, explainEnding } from './words.js';

export function plainText(view: AssaultView): string {
  if (view.stage === 'placement') return 'The armies are being placed.';
  const { result, toMove, ply } = view;
  const winner = result?.winner ? `${SIDE_NAMES[result.winner]} wins` : 'A draw';
  const standing = toMove
    ? `${SIDE_NAMES[toMove]} is to move`
    : `${winner} ${explainEnding(result?.reason ?? '')}`;
  const armies = SIDES.flatMap((side) => [
    `${SIDE_NAMES[side]}: ${
      entriesOf(view.pieces[side])
        .map(([hex, type]) => `${hex} ${type ?? '?'}`)
        .join(', ') || (view.viewer === 'all' ? 'none' : 'none in sight')
    }`,
    `${SIDE_NAMES[side]} has lost: ${view.lost[side].join(' ') || 'nothing'}`,
  ]);
  const last = describeLastMove(view)?.replaceAll('**', '');
  return [`After ${countOf(ply, 'move')}. ${standing}.`, ...(last ? [last] : []), ...armies].join('\n');
}
