import { gridOf } from '../../../../kit/hex/grid.js';
import { cellOf, distance, type Hex } from '../../../../kit/hex/hex.js';
import { oncePer } from '../../../../lib/memo.js';
import { leastBy } from '../../../../lib/numbers.js';
import { cheapestWays, type Way } from '../../../../lib/paths.js';
import type { Battlefield } from '../scenario.js';
import type { Kind } from '../troops.js';
import { canEnter, moveCost } from './terrain.js';

type Costs = ReadonlyMap<Hex, Way<Hex>>;

/** Finds the cost of reaching `goal` from each hex. */
function findCostsTo(field: Battlefield, kind: Kind, goal: Hex, avoided: readonly Hex[]): Costs {
  const grid = gridOf(field);
  return cheapestWays([goal], {
    stepsFrom(hex, step) {
      const cost = moveCost(field, kind, hex);
      for (const neighbour of grid.neighbours(hex))
        if (canEnter(field, kind, neighbour) && !avoided.includes(neighbour)) step(neighbour, cost);
    },
  });
}

const openCostsOf = oncePer((_field: Battlefield) => new Map<string, Costs>());

function openCostsTo(field: Battlefield, kind: Kind, goal: Hex): Costs {
  const [known, key] = [openCostsOf(field), `${kind} ${goal}`];
  const costs = known.get(key) ?? findCostsTo(field, kind, goal, []);
  known.set(key, costs);
  return costs;
}

/** Takes the straightest of equally cheap steps, so that neither side's routes lean north or west. */
function chooseStep(field: Battlefield, kind: Kind, costs: Costs, from: Hex, goal: Hex): Hex | null {
  return leastBy(gridOf(field).neighbours(from), (next) => [
    moveCost(field, kind, next) + (costs.get(next)?.cost ?? Infinity),
    distance(next, goal),
    Math.abs(cellOf(next).across - cellOf(goal).across),
  ]);
}

function traceRoute(field: Battlefield, kind: Kind, costs: Costs, from: Hex, goal: Hex): Hex[] | null {
  if (!costs.has(from)) return null;
  const route: Hex[] = [];
  for (let at: Hex | null = from; at !== goal && at !== null; ) {
    at = chooseStep(field, kind, costs, at, goal);
    if (at !== null) route.push(at);
  }
  return route;
}

/** Finds the first hex of the cheapest route, if there is one. */
export function findFirstStep(field: Battlefield, kind: Kind, from: Hex, goal: Hex): Hex | null {
  const costs = openCostsTo(field, kind, goal);
  return from !== goal && costs.has(from) ? chooseStep(field, kind, costs, from, goal) : null;
}

/** This holds every route of a match and the computer's guesses, and is far fewer than the pairs of hexes. */
const ROUTES_REMEMBERED = 4000;
const routeCacheOf = oncePer((_field: Battlefield) => new Map<string, readonly Hex[]>());

/** Finds the cheapest route, without its first hex. It goes around the avoided hexes if it can, except for its goal. */
export function findRoute(
  field: Battlefield,
  kind: Kind,
  from: Hex,
  goal: Hex,
  avoided: readonly Hex[] = [],
): readonly Hex[] {
  if (from === goal) return [];
  const routes = routeCacheOf(field);
  const search = (blocked: readonly Hex[]): readonly Hex[] => {
    const key = `${kind} ${from} ${goal} ${blocked}`;
    const known = routes.get(key);
    if (known) return known;
    const costs =
      blocked.length > 0 ? findCostsTo(field, kind, goal, blocked) : openCostsTo(field, kind, goal);
    const route = traceRoute(field, kind, costs, from, goal) ?? (blocked.length > 0 ? search([]) : []);
    if (routes.size >= ROUTES_REMEMBERED) routes.clear();
    routes.set(key, route);
    return route;
  };
  const open = search([]);
  return open.some((hex) => hex !== goal && avoided.includes(hex)) ? search(avoided) : open;
}
