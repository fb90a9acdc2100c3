import { distance, entriesOf, type Hex, hexMapOf, neighbours, pointOf } from '../../rules/board.js';
import { destinations, type Forces } from '../../rules/moves.js';
import { touches } from './contact.js';

export function withPieceMoved(forces: Forces, from: Hex, to: Hex): Forces {
  const own = hexMapOf(entriesOf(forces.own).map(([hex, type]) => [hex === from ? to : hex, type]));
  return { ...forces, own };
}

/** Counts each hex's steps to the goal, going round every piece but the one that marches. */
function countStepsTo(
  { own, enemy }: Forces,
  marcher: Hex,
  goal: Hex,
  avoid: readonly Hex[],
): Map<Hex, number> {
  const isFree = (hex: Hex): boolean =>
    hex === marcher || (own[hex] === undefined && enemy[hex] === undefined);
  const steps = new Map<Hex, number>(isFree(goal) ? [[goal, 0]] : []);
  for (const [hex, count] of steps) {
    for (const near of neighbours(hex))
      if (!steps.has(near) && isFree(near) && (near === marcher || !avoid.includes(near)))
        steps.set(near, count + 1);
  }
  return steps;
}

/** The squared straight-line distance breaks ties between equally short routes as a person would. */
function squaredDistance(a: Hex, b: Hex): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return 3 * (from.x - to.x) ** 2 + (from.y - to.y) ** 2;
}

/**
 * Gives the hexes that a piece would end its moves on, or null if there is no route. Each is next to one of
 * the side's own pieces when it is entered, and so is seen to be empty: a march never attacks.
 */
export function findRoute(forces: Forces, from: Hex, goal: Hex, avoid: readonly Hex[] = []): Hex[] | null {
  const steps = countStepsTo(forces, from, goal, avoid);
  if (!steps.has(from)) return null;
  const stepsFrom = (hex: Hex): number => steps.get(hex) ?? Infinity;
  const route: Hex[] = [];
  for (let [at, now] = [from, forces]; at !== goal; ) {
    const [next] = destinations(now, at)
      .filter((hex) => stepsFrom(hex) < stepsFrom(at) && touches(now.own, hex))
      .sort(
        (a, b) =>
          stepsFrom(a) - stepsFrom(b) ||
          distance(at, a) - distance(at, b) ||
          squaredDistance(a, goal) - squaredDistance(b, goal),
      );
    if (!next) return null;
    route.push(next);
    [at, now] = [next, withPieceMoved(now, at, next)];
  }
  return route;
}
