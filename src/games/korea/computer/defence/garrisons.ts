import { type City, distance } from '../../rules/map.js';
import type { TurnPlan } from '../turn-plan.js';

/** At most this share of an army stays in the rear. */
const MOST_GARRISONS = 0.07;
/** A city with an enemy within this many squares is left to the front. */
const FRONT_DEPTH = 6;
/** Air cavalry and marines are chosen last, as if they were this many movement points further off. */
const EFFORT_OF_RAIDER = 20;

/** Larger cities come first, and then ports, whose garrisons can sail to the front when they are wanted. */
const rankOf = ({ squares, ports }: City): number => squares.length * 2 + Number(ports.length > 0);

/**
 * Keeps a unit in each of the chief cities behind the front, while the enemy has raiders. In a scenario with aims
 * only those cities count, and they are held as vital.
 */
export function garrisonRearCities(plan: TurnPlan): void {
  const { field, side, priorities } = plan;
  if (field.theatre.scenario.aims || !priorities.enemyMovesAgain) return;
  if (!plan.enemies.some(({ type }) => type === 'AIR' || type === 'MRN')) return;
  const wanted = Math.round(field.unitsOf(side).length * MOST_GARRISONS);
  const rear = field
    .citiesOf(side)
    .filter(({ centre }) => plan.enemies.every(({ at }) => distance(at, centre) > FRONT_DEPTH));
  for (const { squares } of rear.sort((one, other) => rankOf(other) - rankOf(one))) {
    if (plan.garrisons.size >= wanted) return;
    const sent = plan.freeUnits
      .filter(({ type }) => type !== 'ARM')
      .flatMap((unit) => {
        const reach = plan.cachedReach(unit);
        const extra = unit.type === 'INF' ? 0 : EFFORT_OF_RAIDER;
        return squares
          .filter((square) => reach.has(square))
          .map((square) => ({ unit, square, effort: reach.effortTo(square) + extra }));
      })
      .sort((one, other) => one.effort - other.effort)
      .find(({ unit, square }) => plan.send(unit, square));
    if (sent) plan.garrisons.add(sent.unit.id);
  }
}
