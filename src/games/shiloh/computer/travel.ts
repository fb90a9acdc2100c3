import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { oncePerKey } from '../../../lib/memo.js';
import { cheapestWays } from '../../../lib/paths.js';
import type { Battlefield } from '../rules/scenario.js';
import { stepCost } from '../rules/terrain.js';

/** A hex of forest costs this many movement points. */
const USUAL_STEP = 3;
/** This is the distance from a hex that is cut off. */
const UNREACHABLE = 99;

const routesTo = oncePerKey((field: Battlefield, goal: Hex) =>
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

/** Measures the cheapest route in hexes of forest. Troops cover about two a turn. */
export function travelDistance(field: Battlefield, from: Hex, goal: Hex): number {
  return routesTo(field, goal).get(from)?.cost ?? UNREACHABLE;
}

/** Gives the hex that is `steps` along the cheapest route, or the goal if that is nearer. */
export function findWaypoint(field: Battlefield, from: Hex, goal: Hex, steps: number): Hex {
  const next = steps > 0 ? routesTo(field, goal).get(from)?.from : null;
  return next ? findWaypoint(field, next, goal, steps - 1) : from;
}
