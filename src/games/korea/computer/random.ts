import type { Chance } from '../../../kit/chance.js';
import { anyOf } from '../../../kit/chance.js';
import { pathTo } from '../../../lib/paths.js';
import { transferOf } from '../input/orders/transport.js';
import { landingsFor } from '../input/routes/terrain-tables.js';
import { findRetreats } from '../rules/battles/retreats.js';
import type { Field } from '../rules/field.js';
import { makeMove, reachOf } from '../rules/movement.js';
import {
  type KoreaAction,
  type Move,
  moverOf,
  type PendingChoice,
  type Position,
} from '../rules/position.js';
import { canArrive, whyNotLeave } from '../rules/transfers.js';
import { factorOf, type Side, totalFactor, type Unit } from '../rules/units.js';

/** A unit that may sail, fly or attack across a river does so this often. */
const EVEN_CHANCE = 0.5;

function shuffled<T>(items: readonly T[], chance: Chance): T[] {
  return items
    .map((item) => ({ item, place: chance() }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}

function anyTransfer(field: Field, unit: Unit, chance: Chance): Move | null {
  const kind = transferOf(unit);
  if (whyNotLeave(field, unit, kind) || chance() < EVEN_CHANCE) return null;
  const open = landingsFor(field.theatre, unit.type).filter((square) => canArrive(field, unit, kind, square));
  const to = anyOf(open, chance);
  return to === undefined ? null : { kind, unit: unit.id, to };
}

function anyMarch(field: Field, unit: Unit, chance: Chance): Move | null {
  const ways = reachOf(field, unit);
  const path = pathTo(ways, anyOf([...ways.keys()], chance) ?? unit.at);
  return path?.length ? { kind: 'march', unit: unit.id, path } : null;
}

function anyAttack(field: Field, unit: Unit, chance: Chance): Move | null {
  const target = anyOf(field.enemiesBeside(unit.side, unit.at), chance);
  return target && chance() < EVEN_CHANCE ? { kind: 'attack', unit: unit.id, target: target.id } : null;
}

function anyMoves(field: Field, side: Side, chance: Chance): Move[] {
  const moves: Move[] = [];
  for (const { id } of shuffled(field.unitsOf(side), chance)) {
    for (const draw of [anyTransfer, anyMarch, anyAttack]) {
      const unit = field.unit(id);
      const move = unit && draw(field, unit, chance);
      if (move && makeMove(field, side, move).ok) moves.push(move);
    }
  }
  return moves;
}

function anyChoice(field: Field, choice: PendingChoice, chance: Chance): KoreaAction {
  const units = shuffled(field.listed(choice.units), chance);
  if (choice.kind === 'retreat') {
    const retreat = anyOf(
      units.flatMap((unit) => findRetreats(field, unit)),
      chance,
    );
    return retreat ? { type: 'retreat', retreats: [retreat] } : { type: 'accept' };
  }
  const losses: Unit[] = [];
  for (const unit of units) if (totalFactor(losses) < choice.owed) losses.push(unit);
  const spare = losses.find((unit) => totalFactor(losses) - factorOf(unit) >= choice.owed);
  return { type: 'lose', units: losses.filter((unit) => unit !== spare).map(({ id }) => id) };
}

/** Sends every unit to a random square within its reach, and makes every later choice at random. */
export function actAtRandom(field: Field, position: Position, chance: Chance): KoreaAction {
  if (position.phase === 'moves') return { type: 'done', moves: anyMoves(field, moverOf(position), chance) };
  if (position.choice) return anyChoice(field, position.choice, chance);
  // With enemies only across rivers, there may be no battle to fight.
  if (position.battles.length === 0) return { type: 'fight-all' };
  return { type: 'fight', battle: Math.floor(chance() * position.battles.length) };
}
