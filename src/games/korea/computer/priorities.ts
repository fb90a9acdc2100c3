import { sumBy } from 'es-toolkit/math/sumBy';
import { resultAtLimit } from '../rules/ending.js';
import type { Field } from '../rules/field.js';
import type { City } from '../rules/map.js';
import { factorOf, SIDES, type Side, type Unit, type UnitType } from '../rules/units.js';

/** A unit is worth its factor, plus this for being able to go where others cannot. */
const MOBILITY_WORTHS: Record<UnitType, number> = { INF: 0, ARM: 0, AIR: 0.3, MRN: 0.1 };
const AIM_CITY = 2.5;
/** Each city is worth this in a scenario that is won by the count of cities. */
const COUNTED_CITY = 0.3;
const OTHER_CITY = 0.2;
const PORT = 0.1;
/** A side loses with its last home city, so those cities gain worth as they get fewer. */
const LAST_HOME_CITIES = 8;
/** These multiply the deciding cities' worth, indexed by how many turns the side has after this one. */
const ENDGAME_MULTIPLIERS = [5, 3, 2, 1.5];
/** By the last turn, a side that is behind discounts its own losses by this share. */
const LOSS_DISCOUNT_WHEN_BEHIND = 0.5;

export const worthOfUnit = (unit: Pick<Unit, 'type'>): number => factorOf(unit) + MOBILITY_WORTHS[unit.type];

export function worthOfUnits(units: readonly Unit[]): number {
  return sumBy(units, worthOfUnit);
}

/** What matters to one side at this point of the match. */
export interface Priorities {
  /** The worth of each city, by its index. */
  readonly cities: readonly number[];
  /** The cities that decide the match. */
  readonly aims: readonly City[];
  /** The weight of the side's own losses against the enemy's. */
  readonly lossWeight: number;
  /** The side would not win if the turn limit came now. */
  readonly isBehind: boolean;
  readonly isLastTurn: boolean;
  readonly enemyMovesAgain: boolean;
}

export function assessPriorities(field: Field, side: Side, turn: number): Priorities {
  const { map, cities, scenario } = field.theatre;
  const turnsToCome = scenario.turnLimit * SIDES.length - turn - 1;
  const ownToCome = Math.floor(turnsToCome / SIDES.length);
  const aims = cities.filter(({ index }) => scenario.aims?.cities.includes(index) ?? true);
  const homesLeft = (owner: Side): number =>
    cities.filter(({ index }) => scenario.owners[index] === owner && field.owners[index] === owner).length;
  const worthOf = (city: City): number => {
    const first = scenario.owners[city.index];
    const homeWorth = first ? LAST_HOME_CITIES / (1 + homesLeft(first)) ** 2 : 0;
    const deciding = (scenario.aims ? AIM_CITY : COUNTED_CITY) * (ENDGAME_MULTIPLIERS[ownToCome] ?? 1);
    return (aims.includes(city) ? deciding : OTHER_CITY) + (city.ports.length > 0 ? PORT : 0) + homeWorth;
  };
  const isBehind = resultAtLimit(field).winner !== side;
  return {
    cities: map.cities.map(worthOf),
    aims,
    lossWeight: isBehind ? 1 - LOSS_DISCOUNT_WHEN_BEHIND / (1 + ownToCome / 2) : 1,
    isBehind,
    isLastTurn: ownToCome === 0,
    enemyMovesAgain: turnsToCome > 0,
  };
}
