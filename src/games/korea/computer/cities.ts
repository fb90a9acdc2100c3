import type { Square } from '../rules/map.js';
import type { Unit } from '../rules/units.js';
import type { Draft } from './draft.js';
import { worthOfUnit } from './stakes.js';
import type { Threat } from './threat.js';

/** Of a city's worth: keeping the enemy from controlling it, and filling a square so that it cannot do so. */
const CONTESTING = 0.6;
const SECOND_GARRISON = 0.15;
/** A city that is taken and left empty may be lost again, so taking is only part of its worth. */
const TAKING = 0.6;
/** A city square worth this much is filled before the attacks have their pick of the units. */
const VITAL = 1.2;
/** For each division's worth, over the first, that is tied to a post. */
const COST_OF_WASTE = 0.2;
const COST_OF_POINT = 0.002;

/** What it is worth that `unit` stands on a square rather than outside any city. */
export function worthOfHolding(
  { field, side, stakes }: Draft,
  threat: Threat,
  square: Square,
  unit: Unit,
  stays: (comrade: Unit) => boolean = () => true,
): number {
  const city = field.theatre.map.cityAt(square);
  if (!city) return 0;
  const worth = stakes.cities[city.index] ?? 0;
  const others = city.squares
    .flatMap((each) => field.unitAt(each) ?? [])
    .filter((other) => other.id !== unit.id && (other.side !== side || stays(other)));
  const openness = stakes.hasReply ? threat.needOfGarrison(square) : 0;
  if (others.some((other) => other.side === side))
    return worth * openness * (stakes.isLastTurn ? CONTESTING : SECOND_GARRISON);
  if (others.length > 0) return worth * CONTESTING;
  if (field.owners[city.index] === side) return worth * openness;
  return stakes.hasReply ? worth * (TAKING + openness * (1 - TAKING)) : worth;
}

/** What is lost where a unit stands if it goes: its city, or its post in the line. */
export function costOfLeaving(draft: Draft, threat: Threat, unit: Unit): number {
  // Only the cheapest of a garrison is counted on to stay, or each would leave the city to the other.
  const stays = (comrade: Unit): boolean =>
    (worthOfUnit(comrade) - worthOfUnit(unit) || comrade.id - unit.id) < 0;
  return worthOfHolding(draft, threat, unit.at, unit, stays) + (draft.duties.get(unit.id) ?? 0);
}

/** Of tying a unit to a square within its reach. */
export function costOfSending(draft: Draft, threat: Threat, unit: Unit, square: Square): number {
  const effort = draft.likelyReach(unit).effortTo(square) * COST_OF_POINT;
  const leaving = draft.field.isInContact(unit.side, unit.at) ? 0 : costOfLeaving(draft, threat, unit);
  return leaving + (worthOfUnit(unit) - 1) * COST_OF_WASTE + effort;
}

/** Sends the unit that can best be spared into each vital city square that is empty and out of contact. */
export function claimVitalCities(draft: Draft, threat: Threat): void {
  const { field, side, stakes } = draft;
  const dearestFirst = field.theatre.cities.toSorted(
    (one, other) => (stakes.cities[other.index] ?? 0) - (stakes.cities[one.index] ?? 0),
  );
  for (const square of dearestFirst.flatMap(({ squares }) => squares)) {
    if (!field.isEmpty(square) || field.isInContact(side, square)) continue;
    const bids = draft.freeUnits.flatMap((unit) => {
      const gain = worthOfHolding(draft, threat, square, unit);
      if (gain < VITAL || !draft.likelyReach(unit).has(square)) return [];
      const worth = gain - costOfSending(draft, threat, unit, square);
      return worth > VITAL / 2 ? [{ unit, worth }] : [];
    });
    bids.sort((one, other) => other.worth - one.worth).some(({ unit }) => draft.send(unit, square));
  }
}
