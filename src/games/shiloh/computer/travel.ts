import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { oncePerKey } from '../../../lib/memo.js';
import { cheapestWays } from '../../../lib/paths.js';
import type { Battlefield } from '../rules/scenario.js';
import { stepCost } from '../rules/terrain.js';

/** Movement points to a hex of forest. */
const USUAL_STEP = 3;
/** What stands for the way from a hex that is cut off. */
const NO_WAY = 99;

const chartOf = oncePerKey((field: Battlefield, goal: Hex) =>
  cheapestWays<Hex>([goal], {
    stepsFrom(to, step) {
      for (const from of gridOf(field).neighbours(to)) {
        // Part of any journey is made in column, and part in line.
        const cost = (stepCost(field, from, to, 'line') + stepCost(field, from, to, 'column')) / 2;
        if (cost < Infinity) step(from, cost / USUAL_STEP);
      }
    },
  }),
);

/** How far it is by the best way, in hexes of forest. Troops cover about two a turn. */
export function legsBetween(field: Battlefield, from: Hex, goal: Hex): number {
  return chartOf(field, goal).get(from)?.cost ?? NO_WAY;
}

/** The hex so many steps along the best way, or the goal if that is nearer. */
export function waypoint(field: Battlefield, from: Hex, goal: Hex, steps: number): Hex {
  const next = steps > 0 ? chartOf(field, goal).get(from)?.from : null;
  return next ? waypoint(field, next, goal, steps - 1) : from;
}
