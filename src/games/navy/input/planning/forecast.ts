import { type ByShip, SHIPS, type ShipName } from '../../rules/fleets.js';
import { type Gunfire, resolveGunfire } from '../../rules/gunnery.js';
import { moveShips, type Stop } from '../../rules/movement.js';
import { ARCS, type Arc, arcsOnto, type Pose, posesAlong } from '../../rules/sea.js';
import type { NavyView } from '../../rules/view.js';
import { fleetOf, lastKnownOf, orderOf } from './knowledge.js';

/** Where the ship's path so far would leave it. */
export function plannedPose(view: NavyView, name: ShipName): Pose {
  const start = lastKnownOf(view, name);
  return posesAlong(start, orderOf(view, name).path).at(-1) ?? start;
}

/** The ships that their own fleet's orders would stop. */
export function forecastStops(view: NavyView, name: ShipName): ByShip<Stop> {
  return moveShips(fleetOf(view, SHIPS[name].side), view.orders).stops;
}

export interface ShotForecast {
  readonly arc: Arc;
  readonly gunfire: Gunfire;
}

/** Where the ship would fire from if its target is in sight and stays still. Otherwise, the end of its path. */
export function firingPose(view: NavyView, name: ShipName): Pose {
  const { path, task } = orderOf(view, name);
  const isAimed = task?.kind === 'fire' && view.ships[task.target];
  const gunfire = isAimed
    ? forecastShots(view, name, task.target).find(({ arc }) => arc === task.arc)?.gunfire
    : null;
  const pose = gunfire?.outcome === 'hit' ? posesAlong(lastKnownOf(view, name), path)[gunfire.moment] : null;
  return pose ?? plannedPose(view, name);
}

/** What a shot in each arc would do if the target stayed where it was last seen. The earliest hit comes first. */
export function forecastShots(view: NavyView, name: ShipName, target: ShipName): ShotForecast[] {
  const [fleet, targetPose] = [fleetOf(view, SHIPS[name].side), lastKnownOf(view, target)];
  const moments = moveShips(fleet, view.orders).moments.map((poses) => ({ ...poses, [target]: targetPose }));
  const facing = arcsOnto(plannedPose(view, name), targetPose.square);
  const forecasts = ARCS.map((arc): ShotForecast => {
    const order = { path: orderOf(view, name).path, task: { kind: 'fire', arc, target } } as const;
    const gunfire = resolveGunfire(view.fleets, { [name]: fleet[name] }, moments, {
      ...view.orders,
      [name]: order,
    })[name];
    return { arc, gunfire: gunfire ?? { outcome: 'unsighted' } };
  });
  const delayOf = ({ arc, gunfire }: ShotForecast): number =>
    gunfire.outcome === 'hit' ? gunfire.moment : moments.length + Number(!facing.includes(arc));
  return forecasts.sort((one, other) => delayOf(one) - delayOf(other));
}
