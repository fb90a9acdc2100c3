import type { Hex } from '../../../kit/hex/hex.js';
import { type Board, troopsOf, zoneOf } from './board.js';
import { tellFate } from './journal.js';
import { enemyOf, SIDES, type Side } from './sides.js';
import { isPassable } from './terrain.js';

export const SUPPLY_RANGE = 5;

/** Every hex within so many steps of a source. A hex that is not open can be reached, but not passed through. */
function spread(
  board: Board,
  sources: readonly Hex[],
  isOpen: (hex: Hex) => boolean,
  steps: number,
): Set<Hex> {
  const reached = new Set(sources);
  let front = sources;
  for (let step = 0; step < steps && front.length > 0; step++) {
    const next: Hex[] = [];
    for (const from of front) {
      for (const hex of board.grid.neighbours(from)) {
        if (reached.has(hex)) continue;
        reached.add(hex);
        if (isOpen(hex)) next.push(hex);
      }
    }
    front = next;
  }
  return reached;
}

/** Tests for hexes that are passable, and free of enemy troops and of their zones outside `despite`. */
function openTo(board: Board, side: Side, despite: ReadonlySet<Hex> = new Set()): (hex: Hex) => boolean {
  const foes = troopsOf(board, enemyOf(side));
  const [held, zone] = [new Set(foes.map(({ hex }) => hex)), zoneOf(board.grid, foes)];
  return (hex) =>
    !held.has(hex) && (!zone.has(hex) || despite.has(hex)) && isPassable(board.setting.field, hex);
}

/** Flags both sides' troops, so that a ring closed in one turn tells in the next. */
export function checkIsolation(board: Board): void {
  if (!board.options.isolation) return;
  for (const side of SIDES) {
    const troops = troopsOf(board, side);
    const isOpen = openTo(board, side, new Set(troops.map(({ hex }) => hex)));
    const edges = board.grid.hexes.filter((hex) => board.grid.isEdge(hex) && isOpen(hex));
    const connected = spread(board, edges, isOpen, Infinity);
    for (const unit of troops) unit.isIsolated = !connected.has(unit.hex);
  }
}

export function resupply(board: Board, side: Side): void {
  const short = troopsOf(board, side).filter(
    (unit) => unit.ammunition !== 'full' && unit.condition !== 'routed',
  );
  if (short.length === 0) return;
  const wagons = board.units
    .filter((unit) => unit.side === side && unit.kind === 'wagon')
    .map(({ hex }) => hex);
  const supplied = spread(board, wagons, openTo(board, side), SUPPLY_RANGE);
  for (const unit of short) {
    const isReached =
      unit.kind === 'artillery' ? !unit.isIsolated && board.pools[side] > 0 : supplied.has(unit.hex);
    if (!isReached) continue;
    unit.ammunition = 'full';
    tellFate(board, unit, 'resupplied');
  }
}
