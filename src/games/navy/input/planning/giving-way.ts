import { minBy } from 'es-toolkit/array/minBy';
import { entriesOf, SHIPS, type ShipName } from '../../rules/fleets.js';
import { moveShips } from '../../rules/movement.js';
import type { Order, Orders } from '../../rules/orders.js';
import { coordsOf, distance, stepsBetween } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { planEngagement } from './courses.js';
import { forecastShots, forecastStops, plannedPose } from './forecast.js';
import { fleetOf, orderOf, withOrder } from './knowledge.js';
import { listRoutes } from './routes.js';

/** A ship will end up to this many steps from its planned square to keep its shot. */
const STEPS_WORTH_A_SHOT = 10;

/** Whether the ship would be stopped by a friend, or would stop one. */
function isInTheWay(view: NavyView, name: ShipName): boolean {
  const without = moveShips({ ...fleetOf(view, SHIPS[name].side), [name]: undefined }, view.orders).stops;
  return entriesOf(forecastStops(view, name)).some(([stopped, { step }]) => without[stopped]?.step !== step);
}

function missesItsRepair(view: NavyView, name: ShipName): boolean {
  const { task } = orderOf(view, name);
  if (task?.kind !== 'repair' || view.ships[task.target]?.points === SHIPS[task.target].defence) return false;
  return distance(plannedPose(view, name).square, plannedPose(view, task.target).square) > 1;
}

/**
 * A repair ship follows its target. Any other ship ends as near as it can to its planned square, and picks its arc
 * again.
 */
function planDetour(view: NavyView, name: ShipName): Order {
  const { task } = orderOf(view, name);
  if (task?.kind === 'repair') return planEngagement(view, name, task.target);
  const goal = coordsOf(plannedPose(view, name).square);
  const shot = task?.kind === 'fire' ? task : null;
  const findHitAlong = (path: Order['path']) =>
    shot && view.ships[shot.target]
      ? forecastShots(withOrder(view, name, { path, task: null }), name, shot.target).find(
          ({ gunfire }) => gunfire.outcome === 'hit',
        )
      : undefined;
  const { path } = minBy(
    listRoutes(view, name),
    (route) =>
      stepsBetween(coordsOf(route.square), goal) + (findHitAlong(route.path) ? 0 : STEPS_WORTH_A_SHOT),
  );
  if (!shot) return { path, task: path.length === 0 ? task : null };
  return { path, task: { ...shot, arc: findHitAlong(path)?.arc ?? shot.arc } };
}

/** Gives new orders to those of the computer's ships whose orders would clash with `given`. */
export function planGivingWay(start: NavyView, given: Orders): Orders {
  let view: NavyView = { ...start, orders: { ...start.orders, ...given } };
  const altered: Partial<Record<ShipName, Order>> = {};
  for (const name of view.givingWay) {
    if (!isInTheWay(view, name) && !missesItsRepair(view, name)) continue;
    const order = planDetour(view, name);
    if (order.path.join() === orderOf(view, name).path.join()) continue;
    altered[name] = order;
    view = withOrder(view, name, order);
  }
  return altered;
}
