import type { Computer } from '../../computer.js';
import { distance } from '../../hexes/hex.js';
import { least } from '../rules/board.js';
import { type GivenOrder, HOLD, type ShilohAction } from '../rules/orders.js';
import type { CommandView, ShilohView } from '../rules/view-types.js';
import { atRandom } from './random.js';

const MARCHING_RANGE = 4;

function ordersFor(view: ShilohView, { name: command, kind, hex, isFixed }: CommandView): GivenOrder[] {
  const wanted = view.objectives.filter(({ holder }) => holder !== view.viewer);
  const goal = least(wanted, (objective) => distance(hex, objective.hex));
  if (isFixed || kind !== 'brigade' || !goal) return [];
  const isNear = view.units.some(
    (unit) => unit.side !== view.viewer && distance(unit.hex, hex) <= MARCHING_RANGE,
  );
  return [{ ...HOLD, command, kind: isNear ? 'assault' : 'march', hex: goal.hex }];
}

export const computer: Computer<ShilohAction, ShilohView> = {
  decide(views) {
    const view = views.at(-1);
    if (!view) throw new Error('The computer was given no view');
    return { type: 'submit', orders: view.commands.flatMap((command) => ordersFor(view, command)) };
  },
  atRandom,
};
