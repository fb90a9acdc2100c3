import { z } from 'zod';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { SQUARE_COUNT, type Square } from '../rules/map.js';
import type { Battle, KoreaAction, Move, Position, Retreat } from '../rules/position.js';
import { idOf, nameOfId, opposite, type Side, type UnitId } from '../rules/units.js';
import { squareOf } from './typed/places.js';
import { normaliseText, Scanner } from './typed/scanner.js';
import { readSteps } from './typed/steps.js';

export const squareSchema = z.int().min(0).lt(SQUARE_COUNT);
export const idSchema = z.int().min(1);
const ids = z.array(idSchema);

export const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('march'), unit: idSchema, path: z.array(squareSchema) }),
  z.object({ kind: z.literal(['sail', 'fly']), unit: idSchema, to: squareSchema }),
  z.object({ kind: z.literal('attack'), unit: idSchema, target: idSchema }),
]);

export const actionSchema: z.ZodType<KoreaAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), moves: z.array(moveSchema) }),
  z.object({ type: z.literal('cancel'), count: z.int() }),
  z.object({ type: z.literal('done'), moves: z.array(moveSchema).optional() }),
  z.object({ type: z.literal('divide'), battles: z.array(z.object({ attackers: ids, defenders: ids })) }),
  z.object({ type: z.literal('fight'), battle: z.int() }),
  z.object({
    type: z.literal('retreat'),
    retreats: z.array(z.object({ unit: idSchema, path: z.tuple([squareSchema, squareSchema]) })),
  }),
  z.object({ type: z.literal('lose'), units: ids }),
  z.object({ type: z.literal('fight-all') }),
  z.object({ type: z.literal('accept') }),
  z.object({ type: z.literal('pass') }),
]);

/** Reads items separated by semicolons, to the end of the text. */
function readList<T>(scanner: Scanner, readItem: () => Checked<T>): Checked<T[]> {
  const items: T[] = [];
  while (!scanner.isDone) {
    const item = readItem();
    if (!item.ok) return item;
    items.push(item.value);
    if (!scanner.take(/^(?:;|$)/)) return scanner.expected('a semicolon');
  }
  return allow(items);
}

function readIds(scanner: Scanner, side: Side): UnitId[] {
  const [list] = scanner.take(/^\d{1,2}(?: ?, ?\d{1,2})*\b/) ?? [];
  return list?.split(',').map((number) => idOf(side, Number(number))) ?? [];
}

function readMove(scanner: Scanner, side: Side, squares: Map<UnitId, Square>): Checked<Move> {
  const [number] = scanner.take(/^\d{1,2}\b/) ?? [];
  if (!number) return scanner.expected("a unit's number");
  const unit = idOf(side, Number(number));
  const from = squares.get(unit);
  if (from === undefined) return refuse(`${nameOfId(unit)} is not in the field.`);
  const attack = scanner.take(/^attack (\d{1,2})\b/);
  if (attack) return allow({ kind: 'attack', unit, target: idOf(opposite(side), Number(attack[1])) });
  const transfer = scanner.take(/^(sail|fly) (\d+) ?, ?(\d+)/);
  if (transfer) {
    const to = squareOf(Number(transfer[2]), Number(transfer[3]));
    if (!to.ok) return to;
    squares.set(unit, to.value);
    return allow({ kind: transfer[1] === 'fly' ? 'fly' : 'sail', unit, to: to.value });
  }
  const path = readSteps(scanner, from);
  if (!path.ok) return path;
  squares.set(unit, path.value.at(-1) ?? from);
  return allow({ kind: 'march', unit, path: path.value });
}

function retreatOf(move: Checked<Move>): Checked<Retreat> {
  if (!move.ok) return move;
  const [via, to, beyond] = move.value.kind === 'march' ? move.value.path : [];
  return via !== undefined && to !== undefined && beyond === undefined
    ? allow({ unit: move.value.unit, path: [via, to] })
    : refuse(`The retreat of ${nameOfId(move.value.unit)} must be two steps.`);
}

function readBattle(scanner: Scanner, side: Side): Checked<Battle> {
  const attackers = readIds(scanner, side);
  if (!scanner.take(/^vs?\b/)) return scanner.expected('a battle, such as `1,2 v 7`');
  return allow({ attackers, defenders: readIds(scanner, opposite(side)) });
}

function readAction(scanner: Scanner, position: Position, side: Side): Checked<KoreaAction> {
  const squares = new Map(position.units.map(({ id, at }) => [id, at]));
  const plain = (['fight-all', 'accept', 'pass'] as const).find((type) => scanner.rest === type);
  if (plain && scanner.take(/^.+/)) return allow({ type: plain });
  const counted = scanner.take(/^(cancel|fight) (\d{1,5})\b/);
  if (counted) {
    const count = Number(counted[2]);
    return allow(counted[1] === 'cancel' ? { type: 'cancel', count } : { type: 'fight', battle: count - 1 });
  }
  const [type] = scanner.take(/^(?:move|done|divide|retreat|lose)\b/) ?? [];
  if (type === 'lose') return allow({ type, units: readIds(scanner, side) });
  if (type === 'move' || type === 'done') {
    const moves = readList(scanner, () => readMove(scanner, side, squares));
    return moves.ok ? allow({ type, moves: moves.value }) : moves;
  }
  if (type === 'retreat') {
    const retreats = readList(scanner, () => retreatOf(readMove(scanner, side, squares)));
    return retreats.ok ? allow({ type, retreats: retreats.value }) : retreats;
  }
  if (type !== 'divide') return scanner.expected('an action');
  const battles = readList(scanner, () => readBattle(scanner, side));
  return battles.ok ? allow({ type, battles: battles.value }) : battles;
}

/** Reads what `formatAction` writes. It says nothing of whether the action is legal. */
export function parseAction(written: string, position: Position, side: Side): Checked<KoreaAction> {
  const scanner = new Scanner(normaliseText(written));
  const action = readAction(scanner, position, side);
  return action.ok && !scanner.isDone ? scanner.expected('nothing more') : action;
}
