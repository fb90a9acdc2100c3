import type { TextPage } from '../../../kit/ui/panel.js';
import type { ShilohView } from '../rules/view/types.js';
import { accountLines, enemyLines, ownUnitLines, scoreLines } from './lists.js';
import { describeWorking, listFights } from './workings.js';

/** These suit any viewer at any step, a finished battle included. */
export function pagesOf(view: ShilohView): TextPage[] {
  const workings = listFights(view.events)
    .filter(({ turn }) => turn === view.turn - 1)
    .map((fight) => describeWorking(fight).join('\n'));
  return [
    { title: 'Account', lines: accountLines(view) },
    { title: 'Workings', lines: workings.length > 0 ? workings : ['There are no dice to show.'] },
    { title: 'Units', lines: [...ownUnitLines(view), ...(view.viewer === 'all' ? [] : enemyLines(view))] },
    { title: 'Score', lines: scoreLines(view) },
  ];
}
