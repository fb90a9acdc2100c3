import { distance, type Hex } from '../../../kit/hex/hex.js';
import { roundOf } from '../../../kit/sides.js';
import { type Battle, type Board, PERCENT, troopsOf, unitsAt } from './board.js';
import { tell } from './journal.js';
import { captureAll, remove } from './losses.js';
import { rout } from './morale.js';
import { muster } from './muster.js';
import type { ArmyPlan } from './scenario.js';
import { enemyOf, type Side } from './sides.js';
import { isTroops } from './units.js';

const PROTECTED_RANGE = 2;

function clearEntry(board: Board, entry: Hex, enemy: Side): void {
  for (const unit of unitsAt(board, entry))
    if (unit.side === enemy && isTroops(unit)) remove(board, unit, 'destroyed');
  captureAll(board, entry, enemy);
}

function scatterFrom(board: Board, entry: Hex, enemy: Side): void {
  for (const unit of troopsOf(board, enemy))
    if (unit.condition !== 'routed' && distance(unit.hex, entry) <= PROTECTED_RANGE)
      rout(board, unit, 'scattered');
}

/** Rolls for each of a side's arrivals and releases that is due. */
export function bringUp(battle: Battle, side: Side, army: ArmyPlan): void {
  const due = battle.awaited.filter(
    (brigade) => brigade.side === side && brigade.turn <= roundOf(battle.turn),
  );
  for (const brigade of due) {
    const { name, hex, chance, kind } = brigade;
    const plan = army.brigades.find((each) => each.name === name);
    if (!plan || (chance < PERCENT && battle.roll(side, PERCENT) > chance)) continue;
    battle.awaited = battle.awaited.filter((other) => other !== brigade);
    const who = { side, kind: plan.arm, hex, name };
    tell(battle, { type: 'fate', who, fate: kind === 'arrival' ? 'arrived' : 'released' }, [side, 'all']);
    if (kind === 'release') continue;
    clearEntry(battle, hex, enemyOf(side));
    muster(battle, side, army, plan);
    scatterFrom(battle, hex, enemyOf(side));
  }
}
