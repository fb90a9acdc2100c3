import { distance } from '../../../../kit/hex/hex.js';
import { least } from '../../../../lib/numbers.js';
import { type Battle, type Board, DIE, troopsOf, unitsAt } from '../board.js';
import { logFate } from '../event-log.js';
import { chooseEscort } from '../movement/leaders.js';
import type { Side } from '../sides.js';
import { type Leader, RANKS, type Unit, valueOfRating } from '../units.js';
import { leaderOf } from './commands.js';

export const SENIOR_RANGE = 6;
export const BRIGADIER_RANGE = 3;
const DEPUTY_RATING = 'E';

/** Finds a unit's brigadier, if he is near enough to command it. */
export function commanderOf(leaders: readonly Leader[], unit: Unit): Leader | undefined {
  const brigadier = leaderOf(leaders, unit.command);
  return brigadier && distance(brigadier.hex, unit.hex) <= BRIGADIER_RANGE ? brigadier : undefined;
}

/** A deputy takes over with the troops nearest to where his chief fell. */
export function appointDeputies(board: Board, side: Side): void {
  const troops = troopsOf(board, side);
  for (const fallen of board.vacancies.filter((leader) => leader.side === side)) {
    const isBrigadier = fallen.rank === 'brigade';
    const escort = isBrigadier
      ? chooseEscort(
          troops.filter(({ command }) => command === fallen.command),
          fallen.hex,
        )
      : least(troops, ({ hex }) => distance(hex, fallen.hex));
    if (!escort) continue;
    const deputy: Leader = {
      ...fallen,
      name: `${fallen.command}’s deputy`,
      commandRating: DEPUTY_RATING,
      leadership: DEPUTY_RATING,
      hex: escort.hex,
      ridesWith: isBrigadier ? escort.id : null,
    };
    board.leaders.push(deputy);
    logFate(board, deputy, 'deputised');
  }
  board.vacancies = board.vacancies.filter((leader) => leader.side !== side);
}

export function testCommand(battle: Battle, side: Side): void {
  const bonusFrom = new Map<Leader, number>();
  const leaders = battle.leaders.filter((leader) => leader.side === side);
  for (const leader of leaders.sort((one, other) => RANKS.indexOf(other.rank) - RANKS.indexOf(one.rank))) {
    const chief = leader.superior === null ? undefined : leaderOf(leaders, leader.superior);
    const isCutOff = unitsAt(battle, leader.hex).some(({ isIsolated }) => isIsolated);
    const isInRange = chief && !isCutOff && distance(chief.hex, leader.hex) <= SENIOR_RANGE;
    const bonus = isInRange ? (bonusFrom.get(chief) ?? 0) : 0;
    leader.adjusted = valueOfRating(leader.commandRating) + bonus;
    leader.hasFailed = battle.roll(side, DIE) > leader.adjusted;
    bonusFrom.set(leader, leader.hasFailed ? 0 : bonus + 1);
  }
}
