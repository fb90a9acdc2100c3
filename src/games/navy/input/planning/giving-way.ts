import { entriesOf, SHIPS, type ShipName } from '../../rules/fleets.js';
import { sail } from '../../rules/movement.js';
import type { Order, Orders } from '../../rules/orders.js';
import { distance, pointOf, stepsBetween } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { engage } from './courses.js';
import { aimsAt, foulsIn, plannedPose } from './forecast.js';
import { fleetOf, orderOf, withOrder } from './knowledge.js';
import { cheapest, voyagesOf } from './voyages.js';

/** A ship would sooner end this many steps from its place than lose its shot. */
const WORTH_OF_A_SHOT = 10;

/** It would be stopped by a friend, or would stop one. */
function isInTheWay(view: NavyView, name: ShipName): boolean {
  const without = sail({ ...fleetOf(view, SHIPS[name].side), [name]: undefined }, view.orders).stops;
  return entriesOf(foulsIn(view, name)).some(([stopped, { step }]) => without[stopped]?.step !== step);
}

function missesItsRepair(view: NavyView, name: ShipName): boolean {
  const { task } = orderOf(view, name);
  if (task?.kind !== 'repair' || view.ships[task.target]?.points === SHIPS[task.target].defence) return false;
  return distance(plannedPose(view, name).square, plannedPose(view, task.target).square) > 1;
}

/** A repair ship follows its patient. Any other ends as near as it can to where it meant to, with its guns laid again. */
function detour(view: NavyView, name: ShipName): Order {
  const { task } = orderOf(view, name);
  if (task?.kind === 'repair') return engage(view, name, task.target);
  const goal = pointOf(plannedPose(view, name).square);
  const shot = task?.kind === 'fire' ? task : null;
  const aimAlong = (path: Order['path']) =>
    shot && view.ships[shot.target]
      ? aimsAt(withOrder(view, name, { path, task: null }), name, shot.target).find(
          ({ gunfire }) => gunfire.outcome === 'hit',
        )
      : undefined;
  const { path } = cheapest(
    voyagesOf(view, name),
    (voyage) => stepsBetween(pointOf(voyage.square), goal) + (aimAlong(voyage.path) ? 0 : WORTH_OF_A_SHOT),
  );
  if (!shot) return { path, task: path.length === 0 ? task : null };
  return { path, task: { ...shot, arc: aimAlong(path)?.arc ?? shot.arc } };
}

/** New orders for those of the computer's ships that no longer fit the rest of the fleet's, once `given` are. */
export function givingWayTo(start: NavyView, given: Orders): Orders {
  let view: NavyView = { ...start, orders: { ...start.orders, ...given } };
  const altered: Partial<Record<ShipName, Order>> = {};
  for (const name of view.givingWay) {
    if (!isInTheWay(view, name) && !missesItsRepair(view, name)) continue;
    const order = detour(view, name);
    if (order.path.join() === orderOf(view, name).path.join()) continue;
    altered[name] = order;
    view = withOrder(view, name, order);
  }
  return altered;
}
