import { outcomeOf } from '../../../kit/ui/wording.js';
import { countOf, withoutMarkup } from '../../../lib/text.js';
import { entriesOf, SIDE_NAMES, SIDES } from '../rules/board.js';
import type { AssaultView } from '../rules/view.js';
import { describeLastMove, explainEnding } from './words.js';

export function plainText(view: AssaultView): string {
  if (view.stage === 'placement') return 'The armies are being placed.';
  const { result, toMove, ply } = view;
  const status = result
    ? outcomeOf(result, SIDE_NAMES, explainEnding)
    : `${toMove && SIDE_NAMES[toMove]} is to move`;
  const armies = SIDES.flatMap((side) => [
    `${SIDE_NAMES[side]}: ${
      entriesOf(view.pieces[side])
        .map(([hex, type]) => `${hex} ${type ?? '?'}`)
        .join(', ') || (view.viewer === 'all' ? 'none' : 'none in sight')
    }`,
    `${SIDE_NAMES[side]} has lost: ${view.lost[side].join(' ') || 'nothing'}`,
  ]);
  const last = describeLastMove(view);
  return [
    `After ${countOf(ply, 'move')}. ${status}.`,
    ...(last ? [withoutMarkup(last)] : []),
    ...armies,
  ].join('\n');
}
