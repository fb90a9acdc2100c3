import type { Hex } from '../../../kit/hex/hex.js';
import { type Battle, type Board, DIE, leadersAt, type Officer, type Piece, unitsAt } from './board.js';
import type { Casualty, Fate } from './events.js';
import { tellFate } from './journal.js';
import type { Side } from './sides.js';
import { RANKS, valueOfRating } from './units.js';

const WORTH: Record<Casualty['fate'], number> = { wounded: 0.5, killed: 1, captured: 2 };
const FATE_BY_ROLL: Readonly<Record<number, Casualty['fate']>> = { 2: 'killed', 3: 'wounded' };

/** Gives what was really lost. A unit that is left with nothing stays on the board until `remove`. */
export function bleed(board: Board, unit: Piece, points: number): number {
  const lost = Math.min(points, unit.strength);
  unit.strength -= lost;
  board.lost[unit.side] += lost;
  return lost;
}

export function remove(board: Board, unit: Piece, fate: Fate): void {
  tellFate(board, unit, fate);
  bleed(board, unit, unit.strength);
  board.units = board.units.filter((other) => other !== unit);
}

export function loseLeader(board: Board, leader: Officer, fate: Casualty['fate']): void {
  const ratings = valueOfRating(leader.commandRating) + valueOfRating(leader.leadership);
  const worth = Math.floor(ratings * (RANKS.indexOf(leader.rank) + 1) * WORTH[fate]);
  const { side, name } = leader;
  board.casualties.push({
    side,
    name,
    fate,
    turn: board.turn,
    points: board.options['leader-points'] ? worth : 0,
  });
  tellFate(board, leader, fate);
  board.leaders = board.leaders.filter((other) => other !== leader);
  board.vacancies.push(leader);
}

/** Takes whatever a side still has in a hex that its enemy has won. */
export function captureAll(board: Board, hex: Hex, side: Side): void {
  for (const unit of unitsAt(board, hex)) if (unit.side === side) remove(board, unit, 'captured');
  for (const leader of leadersAt(board, hex, side)) loseLeader(board, leader, 'captured');
}

/** A leader rolls only the first time in a turn that his hex takes losses. */
export function riskLeaders(battle: Battle, hex: Hex, side: Side): void {
  for (const leader of leadersAt(battle, hex, side)) {
    if (battle.risked.has(leader)) continue;
    battle.risked.add(leader);
    const fate = FATE_BY_ROLL[battle.roll('fight', DIE) + battle.roll('fight', DIE)];
    if (fate) loseLeader(battle, leader, fate);
  }
}

/** A Fixed brigade is free once the enemy has attacked any of it. */
export function release(board: Board, unit: Piece): void {
  const rest = board.awaited.filter(({ name }) => name !== unit.command);
  if (rest.length === board.awaited.length) return;
  board.awaited = rest;
  tellFate(board, { ...unit, name: unit.command }, 'released');
}
