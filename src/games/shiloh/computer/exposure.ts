import { isInArc } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import type { Piece } from '../rules/board.js';
import { isDeployed, isRegiment } from '../rules/units.js';
import { stormWorthOf } from './fighting.js';
import type { Situation } from './situation.js';
import type { Trial } from './trial.js';
import { WEIGHTS } from './weights.js';

/** An enemy regiment this near can close and storm in its next turn. */
export const STRIKING_RANGE = 2;
/** About as many as can get at one hex. */
const MOST_STORMERS = 2;

function isCaughtOut(unit: Piece, foe: Piece): boolean {
  const isFormed = isDeployed(unit) || unit.formation === 'mounted';
  return !isFormed || !isInArc(unit.hex, unit.facing, foe.hex);
}

/** What a brigade risks from the enemy regiments that could close on it. Each of them can storm only once. */
export function exposureOf({ foes, tables, side, turnsLeft }: Situation, { board, errands }: Trial): number {
  if (turnsLeft === 1 && side === 'union') return 0;
  const able = foes.filter((foe) => isRegiment(foe) && foe.condition !== 'routed');
  const nearTo = (hex: Hex): Piece[] => able.filter((foe) => distance(foe.hex, hex) <= STRIKING_RANGE);
  const caught = sumOf(
    errands,
    ({ unit }) => nearTo(unit.hex).filter((foe) => isCaughtOut(unit, foe)).length,
  );
  const threats = [...new Set(errands.map(({ unit }) => unit.hex))].map((hex) => {
    const attackers = nearTo(hex)
      .sort((one, other) => other.strength - one.strength)
      .slice(0, MOST_STORMERS);
    return { attackers, worth: stormWorthOf(board, tables, { hex, attackers, prize: WEIGHTS.ground }) };
  });
  const busy = new Set<Piece>();
  let stormed = 0;
  for (const { attackers, worth } of threats.sort((one, other) => other.worth - one.worth)) {
    if (worth <= 0) break;
    const free = attackers.filter((foe) => !busy.has(foe));
    stormed += (worth * free.length) / attackers.length;
    for (const foe of free) busy.add(foe);
  }
  return WEIGHTS.unready * caught + WEIGHTS.exposure * stormed;
}
