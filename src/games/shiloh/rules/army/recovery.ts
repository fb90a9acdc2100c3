import { distance } from '../../../../kit/hex/hex.js';
import { type Battle, type Board, DIE, isNight, PERCENT, troopsOf } from '../board.js';
import { logFate } from '../event-log.js';
import { enemyOf, SIDES, type Side } from '../sides.js';
import { FATIGUE, type Leader, type Unit, valueOfRating } from '../units.js';
import { orderOf } from './commands.js';
import { commanderOf } from './leadership.js';

const IDLE_CHANCE = 15;
const FASTER = { low: 5, medium: 3 } as const;

/** Whether something that a unit last did in turn `when` falls in the last turn of either side. */
export function isRecent(when: number | null, turn: number): boolean {
  return when !== null && when >= turn - SIDES.length;
}

function computeRallyNumber(board: Board, unit: Unit): number {
  const helps = ({ side, hex, rank }: Leader): boolean => {
    const reach = !isNight(board) && (rank === 'corps' || rank === 'army') ? 1 : 0;
    return side === unit.side && distance(hex, unit.hex) <= reach;
  };
  const ratings = [unit.quality, ...board.leaders.filter(helps).map(({ leadership }) => leadership)];
  const best = Math.max(...ratings.map(valueOfRating));
  return isNight(board) ? Math.ceil(best / 2) : best;
}

/** Nobody rallies with enemy troops in the next hex, so a rout gives up its ground. */
function isNextToEnemy(board: Board, { side, hex }: Unit): boolean {
  return troopsOf(board, enemyOf(side)).some((enemy) => distance(hex, enemy.hex) === 1);
}

/** The chance is a percentage. */
function computeRestChance(board: Board, { command, fatigue }: Unit): number {
  const chance = orderOf(board, command).kind === 'rest' ? PERCENT : IDLE_CHANCE;
  if (!board.options['faster-recovery'] || fatigue >= FATIGUE.high) return chance;
  return chance * (fatigue >= FATIGUE.medium ? FASTER.medium : FASTER.low);
}

export function recover(battle: Battle, side: Side): void {
  for (const unit of troopsOf(battle, side)) {
    if (unit.condition === 'disrupted') {
      if (battle.roll(side, DIE) <= (commanderOf(battle.leaders, unit)?.adjusted ?? 1)) {
        unit.condition = 'good';
        logFate(battle, unit, 'reformed');
      }
    } else if (
      unit.condition === 'routed' &&
      !isNextToEnemy(battle, unit) &&
      battle.roll(side, DIE) <= computeRallyNumber(battle, unit)
    ) {
      unit.condition = 'disrupted';
      logFate(battle, unit, 'rallied');
    }
    const wasIdle = !isRecent(unit.movedOn, battle.turn) && !isRecent(unit.foughtOn, battle.turn);
    if (unit.fatigue > 0 && wasIdle && battle.roll(side, PERCENT) <= computeRestChance(battle, unit))
      unit.fatigue -= 1;
  }
}
