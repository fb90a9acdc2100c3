import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { cheapestWays, type Way } from '../../../lib/paths.js';
import { countOf } from '../../../lib/text.js';
import type { Field } from './field.js';
import { distance, neighbours, type Square } from './map.js';
import type { MadeMove, Move } from './position.js';
import { type Transfer, whyNotArrive, whyNotLeave } from './transfers.js';
import { formatSquare, nameOf, nameOfId, type Side, type Unit, type UnitId } from './units.js';

const NEIGHBOURS_RULE = 2;
const TURNS_RULE = 5;
const OBSTACLES_RULE = 7;
const CONTACT_RULE = 8;

/** Every square that a unit can march to with the points it has left, its own included. */
export function reachOf(field: Field, { at, side, type, left }: Unit): Map<Square, Way<Square>> {
  const { stepCost } = field.theatre;
  return cheapestWays([at], {
    budget: left,
    stepsFrom(from, step) {
      const isLeavingContact = field.isInContact(side, from);
      if (isLeavingContact && from !== at) return;
      for (const to of neighbours(from)) {
        if (field.isEmpty(to) && !(isLeavingContact && field.isInContact(side, to)))
          step(to, stepCost(type, from, to));
      }
    },
  });
}

/** Says why rule 7 bans a square whatever it costs, or gives null. */
export function groundObstacle(field: Field, unit: Unit, from: Square, to: Square): string | null {
  const { map, isInPlay, stepCost } = field.theatre;
  const occupant = field.unitAt(to);
  if (occupant && occupant.id !== unit.id) return `${nameOfId(occupant.id)} is there`;
  if (!isInPlay(to)) return map.terrain(to) === 'ocean' ? 'it is ocean' : "it is outside the scenario's area";
  return stepCost(unit.type, from, to) === Infinity ? 'armour enters mountains only along a road' : null;
}

function march(field: Field, unit: Unit, path: readonly Square[]): Refusal | null {
  if (path.length === 0) return refuse(`${nameOf(unit)} was given no step to take.`, TURNS_RULE);
  let { at: from, left } = unit;
  for (const [index, to] of path.entries()) {
    const cannot = (why: string, rule: number): Refusal =>
      refuse(`${nameOf(unit)} cannot enter ${formatSquare(to)}: ${why}.`, rule);
    if (distance(from, to) !== 1) return cannot(`it is not next to ${formatSquare(from)}`, NEIGHBOURS_RULE);
    const obstacle = groundObstacle(field, unit, from, to);
    if (obstacle) return cannot(obstacle, OBSTACLES_RULE);
    if (unit.target !== null) return cannot('its attack has ended its movement', CONTACT_RULE);
    if (field.isInContact(unit.side, from)) {
      if (index > 0 || unit.hasMoved)
        return cannot(`it met the enemy on ${formatSquare(from)}`, CONTACT_RULE);
      if (field.isInContact(unit.side, to)) return cannot('its first step must break contact', CONTACT_RULE);
    }
    const cost = field.theatre.stepCost(unit.type, from, to);
    if (cost > left)
      return cannot(`that costs ${cost}, and it has ${countOf(left, 'point')} left`, OBSTACLES_RULE);
    left -= cost;
    from = to;
  }
  field.travel({ ...unit, hasMoved: true, left: field.isInContact(unit.side, from) ? 0 : left }, path);
  return null;
}

function transfer(field: Field, unit: Unit, by: Transfer, to: Square): Refusal | null {
  const refusal = whyNotLeave(field, unit, by) ?? whyNotArrive(field, unit, by, to);
  if (refusal) return refusal;
  field.travel({ ...unit, hasMoved: true, left: field.isBesideEnemy(unit.side, to) ? 0 : unit.left }, [to]);
  return null;
}

function declareAttack(field: Field, unit: Unit, target: UnitId): Refusal | null {
  if (unit.target !== null)
    return refuse(`${nameOf(unit)} already attacks ${nameOfId(unit.target)}.`, CONTACT_RULE);
  if (!field.enemiesBeside(unit.side, unit.at).some(({ id }) => id === target))
    return refuse(
      `${nameOf(unit)} cannot attack ${nameOfId(target)}, which is no enemy next to it.`,
      CONTACT_RULE,
    );
  field.put({ ...unit, hasMoved: true, left: 0, target });
  return null;
}

function perform(field: Field, unit: Unit, move: Move): Refusal | null {
  if (move.kind === 'march') return march(field, unit, move.path);
  if (move.kind === 'attack') return declareAttack(field, unit, move.target);
  return transfer(field, unit, move.kind, move.to);
}

/** Makes the move on the field, or refuses it and leaves the field alone. */
export function makeMove(field: Field, side: Side, move: Move, batch = 0): Checked<MadeMove> {
  const before = field.unit(move.unit);
  if (!before) return refuse(`${nameOfId(move.unit)} is not in the field.`, TURNS_RULE);
  if (before.side !== side) return refuse(`${nameOf(before)} is not yours to move.`, TURNS_RULE);
  const { owners } = field;
  return (
    perform(field, before, move) ??
    allow({ move, before, owners: owners === field.owners ? null : owners, batch })
  );
}

/** Takes back the last move that was made on the field. */
export function cancelMove(field: Field, { before, owners }: MadeMove): void {
  field.put(before);
  field.owners = owners ?? field.owners;
}
