import type { TextPage } from '../../../kit/ui/panel.js';
import { SIDE_ADJECTIVES, SIDES, sideOf } from '../rules/sides.js';
import type { ShilohView } from '../rules/view/types.js';
import { describeCounter, describeLeader } from './details.js';
import { accountLines, enemyLines, headingOfTurn, listTurnsTold, ownUnitLines, scoreLines } from './lists.js';
import { describeCheck } from './morale.js';
import { describeWorking, listFights } from './workings.js';

/** Each working is one entry, so that it is never split between two screens. */
export function workingLines(view: ShilohView): string[] {
  const lines = listTurnsTold(view).flatMap((turn) => {
    const checks = view.checks.filter((check) => check.turn === turn);
    const fights = listFights(view.events).filter((fight) => fight.turn === turn);
    const [first, ...rest] = [
      ...checks.filter(({ type }) => type === 'morale').map(describeCheck),
      ...fights.map(describeWorking),
      ...checks.filter(({ type }) => type !== 'morale').map(describeCheck),
    ].map(([title, ...figures]) => [title, ...figures.map((line) => `-# ${line}`)].join('\n'));
    return first ? [`${headingOfTurn(view, turn)}\n${first}`, ...rest] : [];
  });
  const secrets = view.options['extreme-fog'] ? 'fire and morale, and nobody the dice of a melee' : 'morale';
  return [
    ...(lines.length > 0 ? lines : ['There are no dice to show.']),
    ...(view.viewer === 'all' ? [] : [`-# Only a unit’s own side sees the figures of its ${secrets}.`]),
  ];
}

function rosterLines(view: ShilohView): string[] {
  if (sideOf(view.viewer)) return [...ownUnitLines(view), '__The enemy__', ...enemyLines(view)];
  return SIDES.flatMap((side) => {
    const lines = [
      ...view.units
        .filter((unit) => unit.side === side)
        .map((unit) => describeCounter(view, unit))
        .sort(),
      ...view.leaders.filter((leader) => leader.side === side).map(describeLeader),
    ];
    return [`__${SIDE_ADJECTIVES[side]} army__`, ...(lines.length > 0 ? lines : ['Nobody is in sight.'])];
  });
}

/** These suit any viewer at any step, a finished battle included. */
export function pagesOf(view: ShilohView): TextPage[] {
  return [
    { title: 'Account', lines: accountLines(view) },
    { title: 'Workings', lines: workingLines(view) },
    { title: 'Units', lines: rosterLines(view) },
    { title: 'Score', lines: scoreLines(view) },
  ];
}
