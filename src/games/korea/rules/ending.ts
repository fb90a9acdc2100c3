import type { Result } from '../../../kit/rules.js';
import type { Field } from './field.js';
import { defenderOf, moverOf, type Position, type TurnSummary } from './position.js';
import { bySide, opposite, SIDES, type Side, type UnitId, unmovedUnit } from './units.js';

function holdsEnemyCities(field: Field, side: Side): boolean {
  const { cities, scenario } = field.theatre;
  const wanted = cities.filter(({ index }) => scenario.owners[index] === opposite(side));
  return wanted.length > 0 && wanted.every((city) => field.controllerOf(city) === side);
}

function resultOfElimination(field: Field): Result<Side> | null {
  const [survivor, other] = SIDES.filter((side) => field.unitsOf(side).length > 0);
  if (other) return null;
  return survivor ? { winner: survivor, reason: 'elimination' } : { winner: null, reason: 'annihilation' };
}

/** How the match would end if the turn limit came now. */
export function resultAtLimit(field: Field): Result<Side> {
  const { aims } = field.theatre.scenario;
  if (aims) {
    const held = field.citiesOf(aims.side).filter(({ index }) => aims.cities.includes(index));
    return held.length >= aims.atLeast
      ? { winner: aims.side, reason: 'aims' }
      : { winner: opposite(aims.side), reason: 'denial' };
  }
  const { blue, red } = bySide((side) => field.citiesOf(side).length);
  return blue === red
    ? { winner: null, reason: 'tie' }
    : { winner: blue > red ? 'blue' : 'red', reason: 'cities' };
}

function resultOfTurn(field: Field, position: Position): Result<Side> | null {
  const waiting = defenderOf(position);
  if (position.holder === waiting && holdsEnemyCities(field, waiting))
    return { winner: waiting, reason: 'conquest' };
  return position.turn + 1 >= field.theatre.scenario.turnLimit * SIDES.length ? resultAtLimit(field) : null;
}

function summariseTurn(field: Field, { turn, made, fought, ownersAtStart }: Position): TurnSummary {
  const journeys = made.filter(({ move }) => move.kind !== 'attack');
  const origins = new Map<UnitId, number>(journeys.toReversed().map(({ before }) => [before.id, before.at]));
  return {
    turn,
    moved: [...origins],
    sailed: made.filter(({ move }) => move.kind === 'sail').length,
    flown: made.filter(({ move }) => move.kind === 'fly').length,
    fought,
    taken: field.owners.flatMap((by, city) => (by && by !== ownersAtStart[city] ? [{ city, by }] : [])),
  };
}

/** The fields of a position that each turn begins afresh. */
export const NEW_TURN = {
  phase: 'moves',
  made: [],
  battles: [],
  fought: [],
  choice: null,
  byDefault: [],
} as const;

export function endTurn(field: Field, position: Position): Position {
  const mover = moverOf(position);
  return {
    ...position,
    ...NEW_TURN,
    turn: position.turn + 1,
    units: field.units.map((unit) => (unit.hasMoved ? unmovedUnit(unit) : unit)),
    owners: field.owners,
    ownersAtStart: field.owners,
    holder: holdsEnemyCities(field, mover) ? mover : null,
    accounts: [...position.accounts.slice(-1), summariseTurn(field, position)],
    result: resultOfElimination(field) ?? resultOfTurn(field, position),
  };
}
