import { type Refusal, refuse } from '../../../../lib/checked.js';
import type { Field } from '../field.js';
import { distance, neighbours, type Square } from '../map.js';
import { groundObstacle } from '../movement.js';
import type { Retreat } from '../position.js';
import { formatSquare, nameOf, opposite, type Unit, type UnitId } from '../units.js';

export const RETREAT_RULE = 15;
const RETREAT_LENGTH = 2;
/** Bounds the search for an order of retreats that saves every unit. */
const MOST_TRIES = 200;
/** Enemies further off than this do not affect the choice of a retreat. */
const SAFE_DISTANCE = 4;
const WORTH_OF_CITY = 1;
const WORTH_OF_SAFETY = 2;
const WORTH_OF_HOMEWARD_STEP = 0.25;

function obstacleAt(field: Field, unit: Unit, from: Square, to: Square): string | null {
  if (distance(from, to) !== 1) return `it is not next to ${formatSquare(from)}`;
  return (
    groundObstacle(field, unit, from, to) ??
    (field.isInContact(unit.side, to) ? 'it is next to an enemy' : null)
  );
}

export function whyNotRetreat(field: Field, unit: Unit, [via, to]: Retreat['path']): Refusal | null {
  const cannot = (square: Square, why: string | null): Refusal | null =>
    why === null
      ? null
      : refuse(`${nameOf(unit)} cannot retreat to ${formatSquare(square)}: ${why}.`, RETREAT_RULE);
  return (
    cannot(to, distance(unit.at, to) === RETREAT_LENGTH ? null : 'a retreat ends two squares away') ??
    cannot(via, obstacleAt(field, unit, unit.at, via)) ??
    cannot(to, obstacleAt(field, unit, via, to))
  );
}

/** Every legal retreat. Several may end on the same square. */
export function findRetreats(field: Field, unit: Unit): Retreat[] {
  const isOpen = (from: Square, to: Square): boolean =>
    field.isEmpty(to) &&
    !field.isInContact(unit.side, to) &&
    field.theatre.stepCost(unit.type, from, to) < Infinity;
  return neighbours(unit.at)
    .filter((via) => isOpen(unit.at, via))
    .flatMap((via) =>
      neighbours(via)
        .filter((to) => distance(unit.at, to) === RETREAT_LENGTH && isOpen(via, to))
        .map((to): Retreat => ({ unit: unit.id, path: [via, to] })),
    );
}

/** One retreat for each square that the unit can end on, best first: away from the enemy and towards home. */
export function rankRetreats(field: Field, unit: Unit): Retreat[] {
  const { map } = field.theatre;
  const enemies = field
    .unitsOf(opposite(unit.side))
    .filter(({ at }) => distance(at, unit.at) <= SAFE_DISTANCE + RETREAT_LENGTH);
  const homes = field.theatre.cities.filter(({ index }) => field.owners[index] === unit.side);
  const wouldCapture = (square: Square): boolean => {
    const city = map.cityAt(square);
    return city !== null && field.owners[city.index] !== unit.side;
  };
  const worthOf = ({ path: [via, to] }: Retreat): number => {
    const safety = Math.min(SAFE_DISTANCE, ...enemies.map(({ at }) => distance(at, to)));
    const wayHome = homes.length > 0 ? Math.min(...homes.map(({ centre }) => distance(centre, to))) : 0;
    const cities = Number(map.cityAt(to) !== null) + Number(wouldCapture(via) || wouldCapture(to));
    return safety * WORTH_OF_SAFETY + cities * WORTH_OF_CITY - wayHome * WORTH_OF_HOMEWARD_STEP;
  };
  const ranked = findRetreats(field, unit)
    .map((retreat) => ({ retreat, worth: worthOf(retreat) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ retreat }) => retreat);
  return ranked.filter(({ path }, index) => ranked.findIndex((other) => other.path[1] === path[1]) === index);
}

/** Searches for the order of retreats that saves the most units. The field is left as it was. */
export function defaultRetreats(field: Field, ids: readonly UnitId[]): Retreat[] {
  let best: Retreat[] = [];
  let tries = 0;
  const search = (made: readonly Retreat[], waiting: readonly Unit[]): void => {
    if (made.length > best.length) best = [...made];
    const fewestOptionsFirst = waiting
      .map((unit) => ({ unit, room: findRetreats(field, unit).length }))
      .filter(({ room }) => room > 0)
      .sort((one, other) => one.room - other.room);
    for (const { unit } of fewestOptionsFirst) {
      for (const retreat of rankRetreats(field, unit)) {
        if (best.length === ids.length || tries++ >= MOST_TRIES) return;
        field.put({ ...unit, at: retreat.path[1] });
        search(
          [...made, retreat],
          waiting.filter((other) => other !== unit),
        );
        field.put(unit);
      }
    }
  };
  search([], field.listed(ids));
  return best;
}
