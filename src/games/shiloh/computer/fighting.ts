import { distance, type Hex } from '../../../kit/hex/hex.js';
import { clamp, sumOf } from '../../../lib/numbers.js';
import { factorOf, fireModifiers, isEnfiladed } from '../rules/aim.js';
import { type Board, DIE, type Piece, strongest, unitsAt } from '../rules/board.js';
import { FIRE_DIE, MODIFIER_WEIGHT } from '../rules/fire.js';
import { moraleOf } from '../rules/morale.js';
import { oddsOf, overruns } from '../rules/odds.js';
import { refugesFrom } from '../rules/retreat.js';
import type { Tables } from '../rules/scenario.js';
import { isTroops, type Unit } from '../rules/units.js';
import { WEIGHTS } from './weights.js';

/** A gunner shot down scores nothing, but a few of them silence a battery. */
const CREW_WORTH = 1.2;
const USUAL_STRENGTH = 16;
/** More modifiers than this either way change nothing. */
const WIDEST_SHIFT = FIRE_DIE / MODIFIER_WEIGHT;

/** What one volley does on average. */
interface Volley {
  readonly loss: number;
  readonly tires: number;
  /** The chance that it forces a morale check. */
  readonly shakes: number;
}

const volleys = new WeakMap<Tables, Map<number, Volley>>();

function volleyOf(tables: Tables, factor: number, modifier: number): Volley {
  const key = factor * FIRE_DIE + clamp(modifier, -WIDEST_SHIFT, WIDEST_SHIFT);
  const known = volleys.get(tables)?.get(key);
  if (known) return known;
  const results = Array.from({ length: FIRE_DIE }, (_, index) =>
    tables.fire(factor, clamp(index + 1 + MODIFIER_WEIGHT * modifier, 1, FIRE_DIE)),
  );
  const losses = results.map((result) => (result === 'F' ? 0 : result));
  const volley = {
    loss: sumOf(losses, (loss) => loss) / FIRE_DIE,
    tires: results.filter((result) => result !== 0).length / FIRE_DIE,
    shakes: sumOf(losses, (loss) => loss / (loss + 1)) / FIRE_DIE,
  };
  volleys.set(tables, (volleys.get(tables) ?? new Map()).set(key, volley));
  return volley;
}

/** A big regiment in disorder is a greater loss than a small one. */
function bulkOf({ strength }: Unit): number {
  return (strength / USUAL_STRENGTH) ** WEIGHTS.bulk;
}

/** What a morale check is likely to cost the unit's side. */
function checkCostOf(board: Board, unit: Unit, isFlanked: boolean): number {
  if (unit.condition === 'routed') return 0;
  const failing = clamp(1 - moraleOf(board, unit, isFlanked) / DIE, 0, 1);
  return failing * bulkOf(unit) * (unit.condition === 'good' ? WEIGHTS.disruption : WEIGHTS.rout);
}

/** The harm that a unit can expect to do by firing once at a hex. */
export function harmOf(board: Board, tables: Tables, firer: Unit, hex: Hex): number {
  const target = strongest(unitsAt(board, hex).filter(isTroops));
  const { factor } = factorOf(board, firer, distance(firer.hex, hex));
  if (!target || factor < 1) return 0;
  const modifier = sumOf(fireModifiers(board, firer, hex, target), ({ value }) => value);
  const { loss, tires, shakes } = volleyOf(tables, factor, modifier);
  const worth = target.kind === 'artillery' ? CREW_WORTH : 1;
  return (
    loss * worth +
    tires * WEIGHTS.fatigue +
    shakes * checkCostOf(board, target, isEnfiladed(target, firer.hex))
  );
}

/** What storming a hex is likely to gain, less what it is likely to cost. `prize` is for taking the hex. */
export function stormWorthOf(
  board: Board,
  tables: Tables,
  { hex, attackers, prize }: { hex: Hex; attackers: readonly Piece[]; prize: number },
): number {
  const defenders = unitsAt(board, hex).filter(isTroops);
  const [first] = defenders;
  if (!first || attackers.length === 0) return 0;
  const { differential } = oddsOf(board, {
    hex,
    attackers,
    defenders,
    drivenBack: new Set(),
  });
  const disorder = (units: readonly Unit[]): number =>
    sumOf(
      units,
      (unit) => 2 * WEIGHTS.fatigue + (unit.condition === 'good' ? bulkOf(unit) * WEIGHTS.disruption : 0),
    );
  const upset = disorder(defenders) - WEIGHTS.blown * disorder(attackers);
  if (overruns({ attackers, defenders })) return upset + prize + sumOf(defenders, ({ strength }) => strength);

  const isTrapped = refugesFrom(board, hex, first.side, attackers).length === 0;
  const beaten = sumOf(defenders, (unit) =>
    isTrapped || unit.formation === 'unlimbered'
      ? unit.strength
      : checkCostOf(board, { ...unit, condition: 'disrupted' }, false),
  );
  let sum = 0;
  for (let roll = 2; roll <= 2 * DIE; roll++) {
    const { attackerLoss, defenderLoss, loser } = tables.melee(differential, roll);
    const ways = DIE - Math.abs(DIE + 1 - roll);
    sum += ways * (defenderLoss - attackerLoss + (loser === 'defender' ? prize + beaten : 0));
  }
  return upset + sum / DIE ** 2;
}
