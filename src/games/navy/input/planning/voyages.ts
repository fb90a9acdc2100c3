import { least } from '../../../../lib/numbers.js';
import { powersAt } from '../../rules/condition.js';
import { entriesOf, SHIPS, type ShipName } from '../../rules/fleets.js';
import { MOST_STEPS } from '../../rules/movement.js';
import { HEADINGS, type Pose, type Square, stepFrom } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { orderOf, whereabouts } from './knowledge.js';

/** A path, and where it leaves the ship. */
export interface Voyage extends Pose {
  readonly path: readonly Square[];
}

/** Where every other ship in sight will be at each moment. Enemies, and friends with no path, are taken to stay. */
function trafficAround(view: NavyView, name: ShipName): Square[][] {
  return entriesOf(view.ships)
    .filter(([other]) => other !== name)
    .map(([other, { square }]) => {
      const track = [square, ...(SHIPS[other].side === SHIPS[name].side ? orderOf(view, other).path : [])];
      return Array.from({ length: MOST_STEPS + 1 }, (_, moment) => track[moment] ?? track.at(-1) ?? square);
    });
}

/**
 * The shortest way to each square and heading within the ship's speed that fouls no other ship,
 * shortest first. Staying put is offered too, unless a friend is bound through that square.
 */
export function voyagesOf(view: NavyView, name: ShipName): [Voyage, ...Voyage[]] {
  const { square, heading, percent } = whereabouts(view, name);
  const traffic = trafficAround(view, name);
  const isClear = (from: Square, to: Square, step: number): boolean =>
    traffic.every((track) => track[step] !== to && !(track[step] === from && track[step - 1] === to));
  const stay: Voyage = { square, heading, path: [] };
  const [found, reached, { speed }] = [[stay], new Set([square + heading]), powersAt(name, percent)];
  for (const { square: from, path } of found) {
    if (path.length === speed) break;
    for (const way of HEADINGS) {
      const to = stepFrom(from, way);
      if (!to || reached.has(to + way) || !isClear(from, to, path.length + 1)) continue;
      reached.add(to + way);
      found.push({ square: to, heading: way, path: [...path, to] });
    }
  }
  const [first = stay, ...rest] = found.filter((voyage) =>
    traffic.every((track) => !track.includes(voyage.square, voyage.path.length + 1)),
  );
  return [first, ...rest];
}

/** The first of those that cost least. */
export function cheapest<T>(items: readonly [T, ...T[]], costOf: (each: T) => number): T {
  return least(items, costOf) ?? items[0];
}
