import type { Hex } from '../../../../kit/hex/hex.js';
import { type Board, computeZoneOfControl, troopsOf } from '../board.js';
import { logFate } from '../event-log.js';
import { enemyOf, SIDES, type Side } from '../sides.js';
import { isPassable } from '../terrain.js';

export const SUPPLY_RANGE = 5;

/** Finds every hex within `steps` of a source. A hex that is not open can be reached, but not passed through. */
function findReachable(
  board: Board,
  sources: readonly Hex[],
  isOpen: (hex: Hex) => boolean,
  steps: number,
): Set<Hex> {
  const reached = new Set(sources);
  let frontier = sources;
  for (let step = 0; step < steps && frontier.length > 0; step++) {
    const next: Hex[] = [];
    for (const from of frontier) {
      for (const hex of board.grid.neighbours(from)) {
        if (reached.has(hex)) continue;
        reached.add(hex);
        if (isOpen(hex)) next.push(hex);
      }
    }
    frontier = next;
  }
  return reached;
}

/**
 * A hex is open if it is passable and outside enemy troops and their zones of control. Zones do not count in
 * `despite`.
 */
function createOpenTest(
  board: Board,
  side: Side,
  despite: ReadonlySet<Hex> = new Set(),
): (hex: Hex) => boolean {
  const enemies = troopsOf(board, enemyOf(side));
  const [held, zone] = [new Set(enemies.map(({ hex }) => hex)), computeZoneOfControl(board.grid, enemies)];
  return (hex) =>
    !held.has(hex) && (!zone.has(hex) || despite.has(hex)) && isPassable(board.setting.field, hex);
}

/** Flags both sides' troops, so that surrounding a unit has its effect in the very next turn. */
export function checkIsolation(board: Board): void {
  if (!board.options.isolation) return;
  for (const side of SIDES) {
    const troops = troopsOf(board, side);
    const isOpen = createOpenTest(board, side, new Set(troops.map(({ hex }) => hex)));
    const edges = board.grid.hexes.filter((hex) => board.grid.isEdge(hex) && isOpen(hex));
    const connected = findReachable(board, edges, isOpen, Infinity);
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
  const supplied = findReachable(board, wagons, createOpenTest(board, side), SUPPLY_RANGE);
  for (const unit of short) {
    const isReached =
      unit.kind === 'artillery' ? !unit.isIsolated && board.pools[side] > 0 : supplied.has(unit.hex);
    if (!isReached) continue;
    unit.ammunition = 'full';
    logFate(board, unit, 'resupplied');
  }
}
