import { gridOf } from '../../../kit/hex/grid.js';
import { cellOf, distance, type Hex } from '../../../kit/hex/hex.js';
import { leastBy } from '../../../lib/numbers.js';
import { cheapestWays, type Way } from '../../../lib/paths.js';
import { canEnter, moveCost } from './ground.js';
import type { Battlefield } from './scenario.js';
import type { Kind } from './troops.js';

type Costs = ReadonlyMap<Hex, Way<Hex>>;

/** What it costs to reach `goal` from each hex. */
function costsTo(field: Battlefield, kind: Kind, goal: Hex, avoided: readonly Hex[]): Costs {
  const grid = gridOf(field);
  return cheapestWays([goal], {
    stepsFrom(hex, step) {
      const cost = moveCost(field, kind, hex);
      for (const neighbour of grid.neighbours(hex))
        if (canEnter(field, kind, neighbour) && !avoided.includes(neighbour)) step(neighbour, cost);
    },
  });
}

/** Of equally cheap ways, the straightest, so that neither side's routes lean north or west. */
function descend(field: Battlefield, kind: Kind, costs: Costs, from: Hex, goal: Hex): Hex[] | null {
  if (!costs.has(from)) return null;
  const route: Hex[] = [];
  for (let at: Hex | null = from; at !== goal && at !== null; ) {
    at = leastBy(gridOf(field).neighbours(at), (next) => [
      moveCost(field, kind, next) + (costs.get(next)?.cost ?? Infinity),
      distance(next, goal),
      Math.abs(cellOf(next).across - cellOf(goal).across),
    ]);
    if (at !== null) route.push(at);
  }
  return route;
}

/** Enough for every route of a match, and for a computer's guesses, without holding a route for each pair of hexes. */
const ROUTES_REMEMBERED = 4000;
const openRoutes = new WeakMap<Battlefield, Map<string, readonly Hex[]>>();

/** The cheapest way, without its first hex. It goes round the avoided hexes if it can, though never round its goal. */
export function routeBetween(
  field: Battlefield,
  kind: Kind,
  from: Hex,
  goal: Hex,
  avoided: readonly Hex[] = [],
): readonly Hex[] {
  if (from === goal) return [];
  const routes = openRoutes.get(field) ?? new Map<string, readonly Hex[]>();
  openRoutes.set(field, routes);
  const search = (blocked: readonly Hex[]): readonly Hex[] => {
    const key = `${kind} ${from} ${goal} ${blocked}`;
    const known = routes.get(key);
    if (known) return known;
    const route =
      descend(field, kind, costsTo(field, kind, goal, blocked), from, goal) ??
      (blocked.length > 0 ? search([]) : []);
    if (routes.size >= ROUTES_REMEMBERED) routes.clear();
    routes.set(key, route);
    return route;
  };
  const open = search([]);
  return open.some((hex) => hex !== goal && avoided.includes(hex)) ? search(avoided) : open;
}
