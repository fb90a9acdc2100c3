import { distance, type Hex } from '../../../kit/hex/hex.js';
import { oncePer } from '../../../lib/memo.js';
import { clamp, sumOf } from '../../../lib/numbers.js';
import { type Board, type BoardUnit, DIE, strongest, unitsAt } from '../rules/board.js';
import { FIRE_DIE, MODIFIER_WEIGHT } from '../rules/combat/fire.js';
import { computeMeleeOdds, overruns } from '../rules/combat/melee-odds.js';
import { computeMorale } from '../rules/combat/morale.js';
import { listRetreatHexes } from '../rules/combat/retreat.js';
import { computeFireFactor, isEnfiladed, listFireModifiers, MOST_FACTOR } from '../rules/combat/targeting.js';
import type { Tables } from '../rules/scenario.js';
import { isTroops, type Unit } from '../rules/units.js';
import { WEIGHTS } from './weights.js';

/** A gunner shot down scores nothing, but a few of them silence a battery. */
const CREW_WORTH = 1.2;
const USUAL_STRENGTH = 16;
/** Modifiers beyond this, either way, cannot change the roll. */
const WIDEST_SHIFT = FIRE_DIE / MODIFIER_WEIGHT;

interface AverageFire {
  readonly loss: number;
  readonly fatigueChance: number;
  /** The chance that it forces a morale check. */
  readonly checkChance: number;
}

/** Each factor has a row of `FIRE_DIE` places, by modifier. */
const averageFiresOf = oncePer((_: Tables) =>
  new Array<AverageFire | null>((MOST_FACTOR + 1) * FIRE_DIE).fill(null),
);

export function averageFireOf(tables: Tables, factor: number, modifier: number): AverageFire {
  const known = averageFiresOf(tables);
  const key = factor * FIRE_DIE + WIDEST_SHIFT + clamp(modifier, -WIDEST_SHIFT, WIDEST_SHIFT);
  known[key] ??= computeAverageFire(tables, factor, modifier);
  return known[key];
}

function computeAverageFire(tables: Tables, factor: number, modifier: number): AverageFire {
  const results = Array.from({ length: FIRE_DIE }, (_, index) =>
    tables.fire(factor, clamp(index + 1 + MODIFIER_WEIGHT * modifier, 1, FIRE_DIE)),
  );
  const losses = results.map((result) => (result === 'F' ? 0 : result));
  return {
    loss: sumOf(losses, (loss) => loss) / FIRE_DIE,
    fatigueChance: results.filter((result) => result !== 0).length / FIRE_DIE,
    checkChance: sumOf(losses, (loss) => loss / (loss + 1)) / FIRE_DIE,
  };
}

/** Disrupting a big regiment is worth more than disrupting a small one. */
function sizeFactorOf({ strength }: Unit): number {
  return (strength / USUAL_STRENGTH) ** WEIGHTS.sizeExponent;
}

/** Estimates what a morale check costs the unit's side. */
function estimateCheckCost(board: Board, unit: Unit, isFlanked: boolean): number {
  if (unit.condition === 'routed') return 0;
  const failing = clamp(1 - computeMorale(board, unit, isFlanked) / DIE, 0, 1);
  return failing * sizeFactorOf(unit) * (unit.condition === 'good' ? WEIGHTS.disruption : WEIGHTS.rout);
}

/** Estimates the damage, in victory points, that a unit does by firing once at a hex. */
export function estimateFireDamage(board: Board, tables: Tables, firer: Unit, hex: Hex): number {
  const target = strongest(unitsAt(board, hex).filter(isTroops));
  const { factor } = computeFireFactor(board, firer, distance(firer.hex, hex));
  if (!target || factor < 1) return 0;
  const modifier = sumOf(listFireModifiers(board, firer, hex, target), ({ value }) => value);
  const { loss, fatigueChance, checkChance } = averageFireOf(tables, factor, modifier);
  const worth = target.kind === 'artillery' ? CREW_WORTH : 1;
  return (
    loss * worth +
    fatigueChance * WEIGHTS.fatigue +
    checkChance * estimateCheckCost(board, target, isEnfiladed(target, firer.hex))
  );
}

/** Estimates the attackers' gain from a melee, less their cost. `prize` is the value of taking the hex. */
export function estimateMeleeGain(
  board: Board,
  tables: Tables,
  { hex, attackers, prize }: { hex: Hex; attackers: readonly BoardUnit[]; prize: number },
): number {
  const defenders = unitsAt(board, hex).filter(isTroops);
  const [first] = defenders;
  if (!first || attackers.length === 0) return 0;
  const { differential } = computeMeleeOdds(board, {
    hex,
    attackers,
    defenders,
    drivenBack: new Set(),
  });
  const disorder = (units: readonly Unit[]): number =>
    sumOf(
      units,
      (unit) =>
        2 * WEIGHTS.fatigue + (unit.condition === 'good' ? sizeFactorOf(unit) * WEIGHTS.disruption : 0),
    );
  const disorderGain = disorder(defenders) - WEIGHTS.attackerDisorder * disorder(attackers);
  if (overruns({ attackers, defenders }))
    return disorderGain + prize + sumOf(defenders, ({ strength }) => strength);

  const isTrapped = listRetreatHexes(board, hex, first.side, attackers).length === 0;
  const beaten = sumOf(defenders, (unit) =>
    isTrapped || unit.formation === 'unlimbered'
      ? unit.strength
      : estimateCheckCost(board, { ...unit, condition: 'disrupted' }, false),
  );
  let sum = 0;
  for (let roll = 2; roll <= 2 * DIE; roll++) {
    const { attackerLoss, defenderLoss, loser } = tables.melee(differential, roll);
    const ways = DIE - Math.abs(DIE + 1 - roll);
    sum += ways * (defenderLoss - attackerLoss + (loser === 'defender' ? prize + beaten : 0));
  }
  return disorderGain + sum / DIE ** 2;
}
