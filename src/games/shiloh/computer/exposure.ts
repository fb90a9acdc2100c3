import { isInArc } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import type { BoardUnit } from '../rules/board.js';
import { isDeployed, isRegiment } from '../rules/units.js';
import { estimateMeleeGain } from './estimates.js';
import type { Simulation } from './simulation.js';
import type { Situation } from './situation.js';
import { WEIGHTS } from './weights.js';

/** An enemy regiment within this many hexes can move up and melee in its next turn. */
export const THREAT_RANGE = 2;
/** About this many regiments can attack one hex. */
const MOST_ATTACKERS = 2;

function isVulnerableTo(unit: BoardUnit, enemy: BoardUnit): boolean {
  const isFormed = isDeployed(unit) || unit.formation === 'mounted';
  return !isFormed || !isInArc(unit.hex, unit.facing, enemy.hex);
}

/** Estimates what a brigade could lose to enemy assaults next turn. Each enemy regiment counts for one melee only. */
export function estimateExposure(
  { enemies, tables, side, turnsLeft }: Situation,
  { board, moves }: Simulation,
): number {
  if (turnsLeft === 1 && side === 'union') return 0;
  const able = enemies.filter((enemy) => isRegiment(enemy) && enemy.condition !== 'routed');
  const nearTo = (hex: Hex): BoardUnit[] => able.filter((enemy) => distance(enemy.hex, hex) <= THREAT_RANGE);
  const caught = sumOf(
    moves,
    ({ unit }) => nearTo(unit.hex).filter((enemy) => isVulnerableTo(unit, enemy)).length,
  );
  const threats = [...new Set(moves.map(({ unit }) => unit.hex))].map((hex) => {
    const attackers = nearTo(hex)
      .sort((one, other) => other.strength - one.strength)
      .slice(0, MOST_ATTACKERS);
    return { attackers, worth: estimateMeleeGain(board, tables, { hex, attackers, prize: WEIGHTS.hexWon }) };
  });
  const busy = new Set<BoardUnit>();
  let meleeLoss = 0;
  for (const { attackers, worth } of threats.sort((one, other) => other.worth - one.worth)) {
    if (worth <= 0) break;
    const free = attackers.filter((enemy) => !busy.has(enemy));
    meleeLoss += (worth * free.length) / attackers.length;
    for (const enemy of free) busy.add(enemy);
  }
  return WEIGHTS.flankThreat * caught + WEIGHTS.enemyAssaultShare * meleeLoss;
}
