// "All attack": enough ships to sink the target, allowing for misses, and the rest on other enemies.

import { maxBy } from 'es-toolkit/array/maxBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { mostPointsAt } from '../../rules/condition.js';
import { entriesOf, isArmed, type ShipName } from '../../rules/fleets.js';
import type { NavyView } from '../../rules/view.js';
import { planEngagement } from './courses.js';
import { forecastShots } from './forecast.js';
import { enemiesOf, lastKnownOf, orderOf, withOrder } from './knowledge.js';

/** A shot that needs a step first misses if its target sails the wrong way. */
const LATER_HIT_CHANCE = 0.6;
/** One certain shot reaches this, and so do two that may miss. */
const SURE_ENOUGH = 0.8;

interface ExpectedShot {
  readonly by: ShipName;
  readonly damage: number;
  readonly chance: number;
}

/** Nothing if the ship's order would not hit that enemy where it lies. */
function expectShot(view: NavyView, by: ShipName, target: ShipName): ExpectedShot[] {
  const { task } = orderOf(view, by);
  if (task?.kind !== 'fire' || task.target !== target || !view.ships[target]) return [];
  const gunfire = forecastShots(view, by, target).find(({ arc }) => arc === task.arc)?.gunfire;
  if (gunfire?.outcome !== 'hit') return [];
  return [{ by, damage: gunfire.damage, chance: gunfire.moment === 0 ? 1 : LATER_HIT_CHANCE }];
}

function chanceToDeal(points: number, [shot, ...rest]: readonly ExpectedShot[]): number {
  if (points <= 0) return 1;
  if (!shot) return 0;
  const ifMissed = chanceToDeal(points, rest);
  return ifMissed + shot.chance * (chanceToDeal(points - shot.damage, rest) - ifMissed);
}

/** The chance that the fleet's orders, apart from one ship's, sink the enemy. Teammates' orders count. */
function chanceToSink(view: NavyView, target: ShipName, without: ShipName): number {
  const shots = entriesOf(view.orders).flatMap(([by]) =>
    by === without ? [] : expectShot(view, by, target),
  );
  return chanceToDeal(mostPointsAt(target, lastKnownOf(view, target).percent), shots);
}

function withAttack(view: NavyView, name: ShipName, target: ShipName): NavyView {
  return withOrder(view, name, planEngagement(view, name, target));
}

/** Sends the ship against another enemy in sight, if its target sinks without it. */
function redirectIfSpare(view: NavyView, name: ShipName, target: ShipName): NavyView {
  const chanceWithout = chanceToSink(view, target, name);
  if (chanceWithout < SURE_ENOUGH) return view;
  const options = enemiesOf(view, name)
    .filter((other) => other !== target && view.ships[other] && chanceToSink(view, other, name) < SURE_ENOUGH)
    .map((other) => {
      const planned = withAttack(view, name, other);
      const chance = sumBy(expectShot(planned, name, other), (shot) => shot.chance);
      return { planned, chance, other };
    })
    // A shot that may still be needed is given up only for one that would hit.
    .filter(({ chance }) => chance > 0 || chanceWithout === 1);
  // The likeliest hit, where a repair ship counts half, and then the most damaged ship.
  const best = maxBy(
    options,
    ({ chance, other }) => 1000 * chance * (isArmed(other) ? 1 : 0.5) - lastKnownOf(view, other).percent,
  );
  return best?.planned ?? view;
}

/** `names` have been ordered to attack one enemy. The heaviest guns that it does not need are sent against others. */
export function spreadFire(start: NavyView, names: readonly ShipName[], target: ShipName): NavyView {
  const damageOf = (name: ShipName): number => sumBy(expectShot(start, name, target), ({ damage }) => damage);
  return names
    .toSorted((one, other) => damageOf(other) - damageOf(one))
    .reduce((view, name) => redirectIfSpare(view, name, target), start);
}
