import type { Hex } from '../../../../kit/hex/hex.js';
import {
  type Battle,
  type Board,
  type BoardLeader,
  type BoardUnit,
  DIE,
  leadersAt,
  unitsAt,
} from '../board.js';
import { logFate } from '../event-log.js';
import type { Casualty, Fate } from '../events.js';
import type { Side } from '../sides.js';
import { RANKS, valueOfRating } from '../units.js';

const POINTS_FACTOR: Record<Casualty['fate'], number> = { wounded: 0.5, killed: 1, captured: 2 };
const FATE_BY_ROLL: Readonly<Record<number, Casualty['fate']>> = { 2: 'killed', 3: 'wounded' };

/** Returns the points that were really lost. A unit with no strength left stays on the board until `removeUnit`. */
export function loseStrength(board: Board, unit: BoardUnit, points: number): number {
  const lost = Math.min(points, unit.strength);
  unit.strength -= lost;
  board.lost[unit.side] += lost;
  return lost;
}

export function removeUnit(board: Board, unit: BoardUnit, fate: Fate): void {
  logFate(board, unit, fate);
  loseStrength(board, unit, unit.strength);
  board.units = board.units.filter((other) => other !== unit);
}

export function loseLeader(board: Board, leader: BoardLeader, fate: Casualty['fate']): void {
  const ratings = valueOfRating(leader.commandRating) + valueOfRating(leader.leadership);
  const worth = Math.floor(ratings * (RANKS.indexOf(leader.rank) + 1) * POINTS_FACTOR[fate]);
  const { side, name } = leader;
  board.casualties.push({
    side,
    name,
    fate,
    turn: board.turn,
    points: board.options['leader-points'] ? worth : 0,
  });
  logFate(board, leader, fate);
  board.leaders = board.leaders.filter((other) => other !== leader);
  board.vacancies.push(leader);
}

/** Captures whatever a side still has in a hex that its enemy has entered. */
export function captureAll(board: Board, hex: Hex, side: Side): void {
  for (const unit of unitsAt(board, hex)) if (unit.side === side) removeUnit(board, unit, 'captured');
  for (const leader of leadersAt(board, hex, side)) loseLeader(board, leader, 'captured');
}

/** A leader rolls only the first time in a turn that his hex takes losses. */
export function rollLeaderCasualties(battle: Battle, hex: Hex, side: Side): void {
  for (const leader of leadersAt(battle, hex, side)) {
    if (battle.leadersRolled.has(leader)) continue;
    battle.leadersRolled.add(leader);
    const fate = FATE_BY_ROLL[battle.roll('fight', DIE) + battle.roll('fight', DIE)];
    if (fate) loseLeader(battle, leader, fate);
  }
}

/** A Fixed brigade is free once the enemy has attacked any of it. */
export function releaseBrigade(board: Board, unit: BoardUnit): void {
  const rest = board.awaited.filter(({ name }) => name !== unit.command);
  if (rest.length === board.awaited.length) return;
  board.awaited = rest;
  logFate(board, { ...unit, name: unit.command }, 'released');
}
