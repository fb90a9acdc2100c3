import { powersAt } from '../../rules/condition.js';
import { isArmed, type ShipName } from '../../rules/fleets.js';
import type { Order } from '../../rules/orders.js';
import {
  COMPASS,
  distance,
  type Heading,
  isInArc,
  type Point,
  pointOf,
  type Square,
} from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { aimsAt, plannedPose } from './forecast.js';
import { whereabouts, withOrder } from './knowledge.js';
import { cheapest, type Voyage, voyagesOf } from './voyages.js';

/** So little that it only settles ties. */
const TIE_BREAK = 0.001;
/** Near enough that the target cannot slip out of range with one step. */
const FIGHTING_DISTANCE = 2;

function lineTo({ square }: Voyage, goal: Point): number {
  const { row, column } = pointOf(square);
  return Math.hypot(goal.row - row, goal.column - column);
}

function pathToward(view: NavyView, name: ShipName, goal: Point): readonly Square[] {
  return cheapest(voyagesOf(view, name), (voyage) => {
    const isFacing = isInArc('ahead', pointOf(voyage.square), voyage.heading, goal);
    return lineTo(voyage, goal) + TIE_BREAK * Number(!isFacing);
  }).path;
}

/** To the square, or as near as this turn allows, clear of the ships in sight. */
export function routeTo(view: NavyView, name: ShipName, goal: Square): readonly Square[] {
  return pathToward(view, name, pointOf(goal));
}

export function fullSpeed(view: NavyView, name: ShipName, heading: Heading): readonly Square[] {
  const { square, percent } = whereabouts(view, name);
  const [from, step, { speed }] = [pointOf(square), COMPASS[heading], powersAt(name, percent)];
  return pathToward(view, name, {
    row: from.row + speed * step.row,
    column: from.column + speed * step.column,
  });
}

function closeTo(view: NavyView, name: ShipName, goal: Square, reach: number): readonly Square[] {
  return cheapest(voyagesOf(view, name), (voyage) =>
    distance(voyage.square, goal) <= reach ? 0 : lineTo(voyage, pointOf(goal)),
  ).path;
}

/** To a square that borders the one where a friend's orders leave it. */
export function routeAlongside(view: NavyView, name: ShipName, friend: ShipName): readonly Square[] {
  return closeTo(view, name, plannedPose(view, friend).square, 1);
}

/** An armed ship closes with its target and lays the guns that would bear first. A repair ship goes alongside its own. */
export function engage(view: NavyView, name: ShipName, target: ShipName): Order {
  if (!isArmed(name)) return { path: routeAlongside(view, name, target), task: { kind: 'repair', target } };
  const { range } = powersAt(name, whereabouts(view, name).percent);
  const path = closeTo(view, name, whereabouts(view, target).square, Math.min(range, FIGHTING_DISTANCE));
  const [aim] = aimsAt(withOrder(view, name, { path, task: null }), name, target);
  return { path, task: { kind: 'fire', arc: aim?.arc ?? 'ahead', target } };
}
