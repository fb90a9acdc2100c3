import { sumOf } from '../../../lib/numbers.js';
import { resultAtLimit } from '../rules/ending.js';
import type { Field } from '../rules/field.js';
import type { City } from '../rules/map.js';
import { factorOf, SIDES, type Side, type Unit, type UnitType } from '../rules/units.js';

/** Of a unit, over its factor, for going where others cannot. */
const PREMIUMS: Record<UnitType, number> = { INF: 0, ARM: 0, AIR: 0.3, MRN: 0.1 };
const AIM_CITY = 2.5;
/** In a scenario that is won by the count of cities. */
const COUNTED_CITY = 0.3;
const OTHER_CITY = 0.2;
const PORT = 0.1;
/** Shared among the last home cities of a side, which would lose the war with them. */
const LAST_REFUGE = 8;
/** By the side's turns still to come after this one: how much more the deciding cities are worth. */
const FINAL_PUSH = [5, 3, 2, 1.5];
/** How far the side that is behind has stopped minding its losses by the last turn. */
const DESPERATION = 0.5;

export const worthOfUnit = (unit: Pick<Unit, 'type'>): number => factorOf(unit) + PREMIUMS[unit.type];

export function worthOfUnits(units: readonly Unit[]): number {
  return sumOf(units, worthOfUnit);
}

/** What matters to one side at this point of the match. */
export interface Stakes {
  /** By city index. */
  readonly cities: readonly number[];
  /** The cities by which the match is decided. */
  readonly aims: readonly City[];
  /** The weight of its own losses against the enemy's. */
  readonly care: number;
  /** It would not win if the limit came now. */
  readonly isBehind: boolean;
  readonly isLastTurn: boolean;
  /** The enemy moves again after this turn. */
  readonly hasReply: boolean;
}

export function stakesOf(field: Field, side: Side, turn: number): Stakes {
  const { map, cities, scenario } = field.theatre;
  const turnsToCome = scenario.turnLimit * SIDES.length - turn - 1;
  const ownToCome = Math.floor(turnsToCome / SIDES.length);
  const aims = cities.filter(({ index }) => scenario.aims?.cities.includes(index) ?? true);
  const homesLeft = (owner: Side): number =>
    cities.filter(({ index }) => scenario.owners[index] === owner && field.owners[index] === owner).length;
  const worthOf = (city: City): number => {
    const first = scenario.owners[city.index];
    const refuge = first ? LAST_REFUGE / (1 + homesLeft(first)) ** 2 : 0;
    const deciding = (scenario.aims ? AIM_CITY : COUNTED_CITY) * (FINAL_PUSH[ownToCome] ?? 1);
    return (aims.includes(city) ? deciding : OTHER_CITY) + (city.ports.length > 0 ? PORT : 0) + refuge;
  };
  const isBehind = resultAtLimit(field).winner !== side;
  return {
    cities: map.cities.map(worthOf),
    aims,
    care: isBehind ? 1 - DESPERATION / (1 + ownToCome / 2) : 1,
    isBehind,
    isLastTurn: ownToCome === 0,
    hasReply: turnsToCome > 0,
  };
}
