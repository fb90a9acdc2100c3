import { type Refusal, refuse } from '../../../lib/checked.js';
import type { Field } from './field.js';
import type { Square } from './map.js';
import { formatSquare, nameOf, type Side, type Unit } from './units.js';

const TRANSFERS_RULE = 10;
const CITIES_RULE = 11;

export type Transfer = 'sail' | 'fly';

export function isFriendlyPort(field: Field, side: Side, square: Square): boolean {
  const { map } = field.theatre;
  const city = map.cityAt(square);
  return city !== null && map.isPort(square) && field.controllerOf(city) === side;
}

function whyContested(field: Field, unit: Unit, square: Square): Refusal | null {
  const city = field.theatre.map.cityAt(square);
  return city && field.isContested(city)
    ? refuse(`${nameOf(unit)} cannot use the port of ${city.name} while the city is contested.`, CITIES_RULE)
    : null;
}

/** Gives null if the unit could set out, given somewhere to go. */
export function whyNotLeave(field: Field, unit: Unit, by: Transfer): Refusal | null {
  const cannot = (why: string): Refusal => refuse(`${nameOf(unit)} cannot ${by}: ${why}.`, TRANSFERS_RULE);
  if (by === 'fly' && unit.type !== 'AIR') return cannot('only air cavalry flies');
  if (by === 'sail' && unit.type === 'AIR') return cannot('air cavalry flies instead');
  if (unit.hasMoved) return cannot('it has already moved this turn');
  if (by === 'fly' || isFriendlyPort(field, unit.side, unit.at)) return null;
  return whyContested(field, unit, unit.at) ?? cannot('it is not on a friendly port square');
}

function obstacleAt(field: Field, { side, type }: Unit, by: Transfer, to: Square): string | null {
  const { theatre } = field;
  if (!theatre.isInPlay(to)) return 'it is not land in play';
  if (!field.isEmpty(to)) return 'it is occupied';
  if (by === 'fly') {
    if (theatre.map.terrain(to) !== 'open') return 'it is not open land';
  } else if (!(type === 'MRN' && theatre.map.isBeach(to)) && !isFriendlyPort(field, side, to)) {
    return type === 'MRN' ? 'it is neither a beach nor a friendly port' : 'it is not a friendly port';
  }
  return type !== 'MRN' && field.isBesideEnemy(side, to) ? 'only marines may land next to an enemy' : null;
}

export function canArrive(field: Field, unit: Unit, by: Transfer, to: Square): boolean {
  return obstacleAt(field, unit, by, to) === null;
}

export function whyNotArrive(field: Field, unit: Unit, by: Transfer, to: Square): Refusal | null {
  const obstacle = obstacleAt(field, unit, by, to);
  if (obstacle === null) return null;
  return (
    (by === 'sail' ? whyContested(field, unit, to) : null) ??
    refuse(`${nameOf(unit)} cannot ${by} to ${formatSquare(to)}: ${obstacle}.`, TRANSFERS_RULE)
  );
}
