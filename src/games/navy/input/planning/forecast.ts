import { type ByShip, SHIPS, type ShipName } from '../../rules/fleets.js';
import { type Gunfire, gunfireOf } from '../../rules/gunnery.js';
import { type Stop, sail } from '../../rules/movement.js';
import { ARCS, type Arc, arcsOnto, type Pose, posesAlong } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { fleetOf, orderOf, whereabouts } from './knowledge.js';

/** Where the ship's path so far would leave it. */
export function plannedPose(view: NavyView, name: ShipName): Pose {
  const start = whereabouts(view, name);
  return posesAlong(start, orderOf(view, name).path).at(-1) ?? start;
}

/** The ships that their own fleet's orders would stop. */
export function foulsIn(view: NavyView, name: ShipName): ByShip<Stop> {
  return sail(fleetOf(view, SHIPS[name].side), view.orders).stops;
}

export interface Aim {
  readonly arc: Arc;
  readonly gunfire: Gunfire;
}

/** Where and how the ship would lie as it fired at a target in sight that stayed still, or else at the end of its path. */
export function firingPose(view: NavyView, name: ShipName): Pose {
  const { path, task } = orderOf(view, name);
  const isAimed = task?.kind === 'fire' && view.ships[task.target];
  const gunfire = isAimed
    ? aimsAt(view, name, task.target).find(({ arc }) => arc === task.arc)?.gunfire
    : null;
  const pose = gunfire?.outcome === 'hit' ? posesAlong(whereabouts(view, name), path)[gunfire.moment] : null;
  return pose ?? plannedPose(view, name);
}

/** What each arc would do along the ship's path, if the target stayed where it was last known. The likeliest is first. */
export function aimsAt(view: NavyView, name: ShipName, target: ShipName): Aim[] {
  const [fleet, mark] = [fleetOf(view, SHIPS[name].side), whereabouts(view, target)];
  const moments = sail(fleet, view.orders).moments.map((poses) => ({ ...poses, [target]: mark }));
  const facing = arcsOnto(plannedPose(view, name), mark.square);
  const aims = ARCS.map((arc): Aim => {
    const order = { path: orderOf(view, name).path, task: { kind: 'fire', arc, target } } as const;
    const gunfire = gunfireOf({ [name]: fleet[name] }, moments, { ...view.orders, [name]: order })[name];
    return { arc, gunfire: gunfire ?? { outcome: 'unsighted' } };
  });
  const delayOf = ({ arc, gunfire }: Aim): number =>
    gunfire.outcome === 'hit' ? gunfire.moment : moments.length + Number(!facing.includes(arc));
  return aims.sort((one, other) => delayOf(one) - delayOf(other));
}
