import { chanceFrom } from '../../../kit/chance.js';
import type { Computer } from '../../../kit/computer.js';
import type { ShilohAction } from '../rules/orders.js';
import { sideOf } from '../rules/sides.js';
import type { ShilohView } from '../rules/view-types.js';
import { library } from '../scenarios/index.js';
import { ordersFor } from './general.js';
import { atRandom } from './random.js';
import { situationOf } from './situation.js';
import { TEMPERS } from './temper.js';

/** It weighs a short list of orders for each brigade, which takes far less than any budget. */
export const computer: Computer<ShilohAction, ShilohView> = {
  decide(views, { level, seed }) {
    const view = views.at(-1);
    const side = view && sideOf(view.viewer);
    if (!view || !side) throw new Error('The computer needs the view of a side');
    const mind = {
      side,
      temper: TEMPERS[level],
      tables: library.tables(),
      chance: chanceFrom(seed, view.turn),
    };
    return { type: 'submit', orders: ordersFor(situationOf(view, views.slice(0, -1), mind)) };
  },
  atRandom,
};
