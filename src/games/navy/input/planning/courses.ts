import { minBy } from 'es-toolkit/array/minBy';
import { statsAt } from '../../rules/condition.js';
import { isArmed, type ShipName } from '../../rules/fleets.js';
import type { Order } from '../../rules/orders.js';
import {
  COMPASS,
  type Coords,
  coordsOf,
  distance,
  type Heading,
  isInArc,
  type Square,
} from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { forecastShots, plannedPose } from './forecast.js';
import { lastKnownOf, withOrder } from './knowledge.js';
import { listRoutes, type Route } from './routes.js';

/** This cost is so small that it only settles ties. */
const TIE_BREAK = 0.001;
/** At this distance the target cannot leave range with one step. */
const FIGHTING_DISTANCE = 2;

function straightLineTo({ square }: Route, goal: Coords): number {
  const { row, column } = coordsOf(square);
  return Math.hypot(goal.row - row, goal.column - column);
}

function findPathToward(view: NavyView, name: ShipName, goal: Coords): readonly Square[] {
  return minBy(listRoutes(view, name), (route) => {
    const isFacing = isInArc('ahead', coordsOf(route.square), route.heading, goal);
    return straightLineTo(route, goal) + TIE_BREAK * Number(!isFacing);
  }).path;
}

/** Finds a path to the square, or as near as this turn allows, that avoids the ships in sight. */
export function findPathTo(view: NavyView, name: ShipName, goal: Square): readonly Square[] {
  return findPathToward(view, name, coordsOf(goal));
}

export function findFullSpeedPath(view: NavyView, name: ShipName, heading: Heading): readonly Square[] {
  const { square, percent } = lastKnownOf(view, name);
  const [from, step, { speed }] = [coordsOf(square), COMPASS[heading], statsAt(view.fleets, name, percent)];
  return findPathToward(view, name, {
    row: from.row + speed * step.row,
    column: from.column + speed * step.column,
  });
}

function findPathWithin(view: NavyView, name: ShipName, goal: Square, reach: number): readonly Square[] {
  return minBy(listRoutes(view, name), (route) =>
    distance(route.square, goal) <= reach ? 0 : straightLineTo(route, coordsOf(goal)),
  ).path;
}

/** Finds a path that ends beside the square where a friend's orders leave it. */
export function findPathBeside(view: NavyView, name: ShipName, friend: ShipName): readonly Square[] {
  return findPathWithin(view, name, plannedPose(view, friend).square, 1);
}

/** An armed ship approaches its target and uses the arc that would hit first. A repair ship goes beside its target. */
export function planEngagement(view: NavyView, name: ShipName, target: ShipName): Order {
  if (!isArmed(name)) return { path: findPathBeside(view, name, target), task: { kind: 'repair', target } };
  const { range } = statsAt(view.fleets, name, lastKnownOf(view, name).percent);
  const path = findPathWithin(
    view,
    name,
    lastKnownOf(view, target).square,
    Math.min(range, FIGHTING_DISTANCE),
  );
  const [forecast] = forecastShots(withOrder(view, name, { path, task: null }), name, target);
  return { path, task: { kind: 'fire', arc: forecast?.arc ?? 'ahead', target } };
}
