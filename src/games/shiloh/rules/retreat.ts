import { distance, type Hex } from '../../../kit/hex/hex.js';
import { least, sumOf } from '../../../lib/numbers.js';
import {
  type Board,
  fits,
  hexesOf,
  leadersAt,
  type Piece,
  roomFor,
  troopsOf,
  unitsAt,
  zoneOf,
} from './board.js';
import { type Trail, tellFate } from './journal.js';
import { bleed, remove } from './losses.js';
import { enemyOf, type Side } from './sides.js';
import { isPassable } from './terrain.js';
import { isTroops, type Unit } from './units.js';

/** The neighbours that are free of enemies and their empty zones of control, farthest from the attackers first. */
export function refugesFrom(board: Board, hex: Hex, side: Side, attackers: readonly Unit[]): Hex[] {
  const enemies = hexesOf(board, enemyOf(side));
  const zone = zoneOf(board.grid, troopsOf(board, enemyOf(side)));
  for (const friend of troopsOf(board, side)) zone.delete(friend.hex);
  const remoteness = (refuge: Hex): number => sumOf(attackers, (attacker) => distance(attacker.hex, refuge));
  return board.grid
    .neighbours(hex)
    .filter((next) => isPassable(board.setting.field, next) && !enemies.has(next) && !zone.has(next))
    .sort((one, other) => remoteness(other) - remoteness(one));
}

/** With partial retreats, a unit that fits nowhere sheds strength to fit where there is most room. */
function refugeFor(board: Board, unit: Piece, refuges: readonly Hex[]): Hex | undefined {
  const roomy = refuges.find((refuge) => fits(board, unit, refuge));
  if (roomy || !board.options['partial-retreats']) return roomy;
  const widest = least(refuges, (refuge) => -roomFor(board, unit, refuge));
  if (!widest || roomFor(board, unit, widest) <= 0) return undefined;
  bleed(board, unit, unit.strength - roomFor(board, unit, widest));
  tellFate(board, unit, 'thinned');
  return widest;
}

/** Drives beaten defenders out. Leaders go with them, and whatever is left behind is for the winners to take. */
export function retreat(board: Board, hex: Hex, side: Side, attackers: readonly Unit[]): Trail[] {
  const refuges = refugesFrom(board, hex, side, attackers);
  const gone: Piece[] = [];
  for (const unit of unitsAt(board, hex)) {
    if (unit.formation === 'unlimbered' || unit.isUncrewed) continue;
    const refuge = refugeFor(board, unit, refuges);
    if (refuge) {
      unit.hex = refuge;
      gone.push(unit);
    } else if (isTroops(unit)) remove(board, unit, 'trapped');
  }
  for (const leader of leadersAt(board, hex, side))
    leader.hex = (gone.find(({ id }) => id === leader.ridesWith) ?? gone[0])?.hex ?? refuges[0] ?? hex;
  return gone.map((who) => ({ who, cause: 'retreat', path: [hex, who.hex] }));
}
