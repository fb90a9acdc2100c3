import { type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { type Battle, DIE, fits, type Piece, strongest, unitsAt } from './board.js';
import type { Errand } from './errand.js';
import { EVERYONE, partyOf, type Trail, tell, tellMoves } from './journal.js';
import { bleed, captureAll, release, remove, riskLeaders } from './losses.js';
import { checkMorale, type Shocks, shockOf, tire } from './morale.js';
import { oddsOf, overruns } from './odds.js';
import { retreat } from './retreat.js';
import type { MeleeResult } from './scenario.js';
import { enemyOf, type Side } from './sides.js';
import { stormsOf } from './storming.js';
import { isTroops, type Unit } from './units.js';
import { enter } from './walk.js';

const MELEE_FATIGUE = 2;

interface Storm {
  readonly battle: Battle;
  readonly side: Side;
  readonly shocks: Shocks;
  readonly drivenBack: Set<Unit>;
}

const strengthOf = (units: readonly Unit[]): number => sumOf(units, ({ strength }) => strength);
const isAlive = ({ strength }: Unit): boolean => strength > 0;

/** Each point comes off the unit that is then strongest. Gives the hexes that took losses. */
function shareLoss(battle: Battle, units: readonly Piece[], points: number): Set<Hex> {
  const struck = new Set<Hex>();
  for (let left = points; left > 0; left--) {
    const unit = strongest(units);
    if (unit && bleed(battle, unit, 1) > 0) struck.add(unit.hex);
  }
  return struck;
}

/** Rolls the melee and tells of it. Its losses are those that can really be taken. */
function decide(
  { battle, side, drivenBack }: Storm,
  hex: Hex,
  attackers: Piece[],
  defenders: Piece[],
): MeleeResult & { isOverrun: boolean } {
  const odds = oddsOf(battle, { hex, attackers, defenders, drivenBack });
  const isOverrun = overruns({ attackers, defenders });
  const roll = isOverrun ? null : battle.roll('fight', DIE) + battle.roll('fight', DIE);
  const read: MeleeResult =
    roll === null
      ? { defenderLoss: Infinity, attackerLoss: 0, loser: 'defender' }
      : battle.tables.melee(odds.differential, roll);
  const attackerLoss = Math.min(read.attackerLoss, odds.attack);
  const fails = read.loser === 'attacker' || attackerLoss === odds.attack;
  const defenderLoss = Math.min(read.defenderLoss, strengthOf(defenders), fails ? odds.attack : Infinity);
  const isHeld = attackerLoss === odds.attack || (fails && defenderLoss < strengthOf(defenders));
  tell(
    battle,
    {
      type: 'melee',
      hex,
      attackers: attackers
        .map((unit) => partyOf(unit))
        .sort((one, other) => inBoardOrder(one.hex, other.hex)),
      defenders: defenders.map((unit) => partyOf(unit)),
      attackerLoss,
      defenderLoss,
      winner: isHeld ? enemyOf(side) : side,
      working: { ...odds, roll },
    },
    EVERYONE,
  );
  return { attackerLoss, defenderLoss, loser: isHeld ? 'attacker' : 'defender', isOverrun };
}

/** Gives the defenders' retreats if they were beaten, and null if they held. */
function fight(storm: Storm, hex: Hex, attackers: Piece[], defenders: Piece[]): Trail[] | null {
  const { battle, side, shocks } = storm;
  const { attackerLoss, defenderLoss, loser, isOverrun } = decide(storm, hex, attackers, defenders);
  for (const defender of defenders) release(battle, defender);
  for (const struck of shareLoss(battle, attackers, attackerLoss)) riskLeaders(battle, struck, side);
  if (shareLoss(battle, defenders, defenderLoss).size > 0 && !isOverrun)
    riskLeaders(battle, hex, enemyOf(side));
  for (const unit of [...attackers, ...defenders]) {
    unit.foughtOn = battle.turn;
    if (!isAlive(unit)) remove(battle, unit, 'destroyed');
    else if (attackers.some(isAlive)) {
      tire(shocks, unit, MELEE_FATIGUE);
      if (unit.condition === 'good') unit.condition = 'disrupted';
    }
  }
  if (loser === 'attacker') return null;
  if (isOverrun) return [];
  for (const defender of defenders) {
    shockOf(shocks, defender).mustCheck = true;
    storm.drivenBack.add(defender);
  }
  return retreat(battle, hex, enemyOf(side), attackers);
}

function attack(storm: Storm, hex: Hex, attackers: Piece[]): void {
  const { battle: board, side } = storm;
  const defenders = unitsAt(board, hex).filter(isTroops);
  const retreats = defenders.length > 0 ? fight(storm, hex, attackers, defenders) : [];
  if (retreats === null) return;
  captureAll(board, hex, enemyOf(side));
  const pursuits: Trail[] = [];
  for (const unit of attackers.filter(isAlive).sort((one, other) => other.strength - one.strength)) {
    if (!fits(board, unit, hex)) continue;
    pursuits.push({ who: unit, cause: 'pursuit', path: [unit.hex, hex] });
    enter({ board, side }, unit, hex);
    unit.movedOn = board.turn;
  }
  tellMoves(board, retreats);
  tellMoves(board, pursuits);
}

/** Attacks on one hex combine, and the hexes nearest the attackers' own edge are fought for first. */
export function meleePhase(
  battle: Battle,
  side: Side,
  errands: readonly Errand[],
  emptied: readonly Hex[],
): void {
  const storm: Storm = { battle, side, shocks: new Map(), drivenBack: new Set() };
  const attacks = stormsOf(battle, errands, emptied);
  const forward = battle.setting.home[side] === 'north' ? 1 : -1;
  for (const [hex, attackers] of [...attacks].sort(([one], [other]) => forward * inBoardOrder(one, other)))
    attack(storm, hex, attackers);
  checkMorale(battle, storm.shocks, true);
}
