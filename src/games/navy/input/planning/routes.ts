import { statsAt } from '../../rules/condition.js';
import { entriesOf, SHIPS, type ShipName } from '../../rules/fleets.js';
import { MOST_STEPS } from '../../rules/movement.js';
import { HEADINGS, type Pose, type Square, stepFrom } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { lastKnownOf, orderOf } from './knowledge.js';

/** A path, with the square and heading that it leaves the ship in. */
export interface Route extends Pose {
  readonly path: readonly Square[];
}

/** Where every other ship in sight will be at each moment. Enemies are assumed to stay where they are. */
function tracksOfOthers(view: NavyView, name: ShipName): Square[][] {
  return entriesOf(view.ships)
    .filter(([other]) => other !== name)
    .map(([other, { square }]) => {
      const track = [square, ...(SHIPS[other].side === SHIPS[name].side ? orderOf(view, other).path : [])];
      return Array.from({ length: MOST_STEPS + 1 }, (_, moment) => track[moment] ?? track.at(-1) ?? square);
    });
}

/**
 * The shortest path to each square and heading that the ship can reach without meeting another ship, shortest
 * first. The empty path is included, unless a friend will sail through the ship's square.
 */
export function listRoutes(view: NavyView, name: ShipName): [Route, ...Route[]] {
  const { square, heading, percent } = lastKnownOf(view, name);
  const tracks = tracksOfOthers(view, name);
  const isClear = (from: Square, to: Square, step: number): boolean =>
    tracks.every((track) => track[step] !== to && !(track[step] === from && track[step - 1] === to));
  const stay: Route = { square, heading, path: [] };
  const [found, reached, { speed }] = [
    [stay],
    new Set([square + heading]),
    statsAt(view.fleets, name, percent),
  ];
  for (const { square: from, path } of found) {
    if (path.length === speed) break;
    for (const direction of HEADINGS) {
      const to = stepFrom(from, direction);
      if (!to || reached.has(to + direction) || !isClear(from, to, path.length + 1)) continue;
      reached.add(to + direction);
      found.push({ square: to, heading: direction, path: [...path, to] });
    }
  }
  const [first = stay, ...rest] = found.filter((route) =>
    tracks.every((track) => !track.includes(route.square, route.path.length + 1)),
  );
  return [first, ...rest];
}
