import type { Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import { worthOfUnit } from '../priorities.js';
import type { Threat } from '../threat.js';
import type { TurnPlan } from '../turn-plan.js';

/** Contesting a city, and adding a second unit to its garrison, earn these shares of its worth. */
const CONTESTING = 0.6;
const SECOND_GARRISON = 0.15;
/** A city that is taken and left empty may be lost again, so taking it earns only this share of its worth. */
const TAKING = 0.6;
/** A city square worth this much is filled before any attack is planned. */
const VITAL = 1.2;
/** Tying a unit to a post costs this share of what it is worth over an infantry division. */
const COST_OF_WASTE = 0.2;
const COST_OF_POINT = 0.002;

/** The worth of having `unit` on this square rather than outside any city. */
export function worthOfHolding(
  { field, side, priorities }: TurnPlan,
  threat: Threat,
  square: Square,
  unit: Unit,
  stays: (friend: Unit) => boolean = () => true,
): number {
  const city = field.theatre.map.cityAt(square);
  if (!city) return 0;
  const worth = priorities.cities[city.index] ?? 0;
  const others = city.squares
    .flatMap((each) => field.unitAt(each) ?? [])
    .filter((other) => other.id !== unit.id && (other.side !== side || stays(other)));
  const openness = priorities.enemyMovesAgain ? threat.needOfGarrison(square) : 0;
  if (others.some((other) => other.side === side))
    return worth * openness * (priorities.isLastTurn ? CONTESTING : SECOND_GARRISON);
  if (others.length > 0) return worth * CONTESTING;
  if (field.owners[city.index] === side) return worth * openness;
  return priorities.enemyMovesAgain ? worth * (TAKING + openness * (1 - TAKING)) : worth;
}

/** The worth that is lost if a unit leaves its city or its post. */
export function costOfLeaving(plan: TurnPlan, threat: Threat, unit: Unit): number {
  // Only the cheapest of a garrison is counted on to stay, or each would leave the city to the other.
  const stays = (friend: Unit): boolean =>
    (worthOfUnit(friend) - worthOfUnit(unit) || friend.id - unit.id) < 0;
  return worthOfHolding(plan, threat, unit.at, unit, stays) + (plan.postWorths.get(unit.id) ?? 0);
}

/** The cost of tying a unit to a square within its reach. */
export function costOfSending(plan: TurnPlan, threat: Threat, unit: Unit, square: Square): number {
  const effort = plan.cachedReach(unit).effortTo(square) * COST_OF_POINT;
  const leaving = plan.field.isInContact(unit.side, unit.at) ? 0 : costOfLeaving(plan, threat, unit);
  return leaving + (worthOfUnit(unit) - 1) * COST_OF_WASTE + effort;
}

/** Sends the unit that can best be spared into each vital city square that is empty and out of contact. */
export function claimVitalCities(plan: TurnPlan, threat: Threat): void {
  const { field, side, priorities } = plan;
  const dearestFirst = field.theatre.cities.toSorted(
    (one, other) => (priorities.cities[other.index] ?? 0) - (priorities.cities[one.index] ?? 0),
  );
  for (const square of dearestFirst.flatMap(({ squares }) => squares)) {
    if (!field.isEmpty(square) || field.isInContact(side, square)) continue;
    const bids = plan.freeUnits.flatMap((unit) => {
      const gain = worthOfHolding(plan, threat, square, unit);
      if (gain < VITAL || !plan.cachedReach(unit).has(square)) return [];
      const worth = gain - costOfSending(plan, threat, unit, square);
      return worth > VITAL / 2 ? [{ unit, worth }] : [];
    });
    bids.sort((one, other) => other.worth - one.worth).some(({ unit }) => plan.send(unit, square));
  }
}
