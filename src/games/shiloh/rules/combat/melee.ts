import { type Hex, inBoardOrder } from '../../../../kit/hex/hex.js';
import { sumOf } from '../../../../lib/numbers.js';
import { type Battle, type BoardUnit, DIE, fits, strongest, unitsAt } from '../board.js';
import { EVERYONE, logEvent, logMoves, participantOf, type Trail } from '../event-log.js';
import { enterHex } from '../movement/steps.js';
import type { UnitMove } from '../movement/unit-move.js';
import type { MeleeResult } from '../scenario.js';
import { enemyOf, type Side } from '../sides.js';
import { isTroops, type Unit } from '../units.js';
import { captureAll, loseStrength, releaseBrigade, removeUnit, rollLeaderCasualties } from './losses.js';
import { computeMeleeOdds, overruns } from './melee-odds.js';
import { groupMeleeAttackers } from './melee-targets.js';
import { addFatigue, checkMorale, effectOn, type MoraleEffects } from './morale.js';
import { retreat } from './retreat.js';

export const MELEE_FATIGUE = 2;

interface MeleePhase {
  readonly battle: Battle;
  readonly side: Side;
  readonly effects: MoraleEffects;
  readonly drivenBack: Set<Unit>;
}

const strengthOf = (units: readonly Unit[]): number => sumOf(units, ({ strength }) => strength);
const isAlive = ({ strength }: Unit): boolean => strength > 0;

/** Each point comes off the unit that is then strongest. Returns the hexes that took losses. */
function shareLoss(battle: Battle, units: readonly BoardUnit[], points: number): Set<Hex> {
  const hexes = new Set<Hex>();
  for (let left = points; left > 0; left--) {
    const unit = strongest(units);
    if (unit && loseStrength(battle, unit, 1) > 0) hexes.add(unit.hex);
  }
  return hexes;
}

/** Rolls the melee and logs it. The table's losses are capped at what each side has to lose. */
function rollMelee(
  { battle, side, drivenBack }: MeleePhase,
  hex: Hex,
  attackers: BoardUnit[],
  defenders: BoardUnit[],
): MeleeResult & { isOverrun: boolean } {
  const odds = computeMeleeOdds(battle, { hex, attackers, defenders, drivenBack });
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
  logEvent(
    battle,
    {
      type: 'melee',
      hex,
      attackers: attackers
        .map((unit) => participantOf(unit))
        .sort((one, other) => inBoardOrder(one.hex, other.hex)),
      defenders: defenders.map((unit) => participantOf(unit)),
      attackerLoss,
      defenderLoss,
      winner: isHeld ? enemyOf(side) : side,
      working: { ...odds, roll },
    },
    EVERYONE,
  );
  return { attackerLoss, defenderLoss, loser: isHeld ? 'attacker' : 'defender', isOverrun };
}

/** Returns the defenders' retreats if they were beaten, and null if they held. */
function fightMelee(
  phase: MeleePhase,
  hex: Hex,
  attackers: BoardUnit[],
  defenders: BoardUnit[],
): Trail[] | null {
  const { battle, side, effects } = phase;
  const { attackerLoss, defenderLoss, loser, isOverrun } = rollMelee(phase, hex, attackers, defenders);
  for (const defender of defenders) releaseBrigade(battle, defender);
  for (const hitHex of shareLoss(battle, attackers, attackerLoss)) rollLeaderCasualties(battle, hitHex, side);
  if (shareLoss(battle, defenders, defenderLoss).size > 0 && !isOverrun)
    rollLeaderCasualties(battle, hex, enemyOf(side));
  for (const unit of [...attackers, ...defenders]) {
    unit.foughtOn = battle.turn;
    if (!isAlive(unit)) removeUnit(battle, unit, 'destroyed');
    else if (attackers.some(isAlive)) {
      addFatigue(effects, unit, MELEE_FATIGUE);
      if (unit.condition === 'good') unit.condition = 'disrupted';
    }
  }
  if (loser === 'attacker') return null;
  if (isOverrun) return [];
  for (const defender of defenders) {
    effectOn(effects, defender).forcedBy = { type: 'melee' };
    phase.drivenBack.add(defender);
  }
  return retreat(battle, hex, enemyOf(side), attackers);
}

function attackHex(phase: MeleePhase, hex: Hex, attackers: BoardUnit[]): void {
  const { battle: board, side } = phase;
  const defenders = unitsAt(board, hex).filter(isTroops);
  const retreats = defenders.length > 0 ? fightMelee(phase, hex, attackers, defenders) : [];
  if (retreats === null) return;
  captureAll(board, hex, enemyOf(side));
  const pursuits: Trail[] = [];
  for (const unit of attackers.filter(isAlive).sort((one, other) => other.strength - one.strength)) {
    if (!fits(board, unit, hex)) continue;
    pursuits.push({ who: unit, cause: 'pursuit', path: [unit.hex, hex] });
    enterHex({ board, side }, unit, hex);
    unit.movedOn = board.turn;
  }
  logMoves(board, retreats);
  logMoves(board, pursuits);
}

/** Attacks on one hex combine, and the hexes nearest the attackers' own edge are fought for first. */
export function resolveMelees(
  battle: Battle,
  side: Side,
  moves: readonly UnitMove[],
  emptied: readonly Hex[],
): void {
  const phase: MeleePhase = { battle, side, effects: new Map(), drivenBack: new Set() };
  const attacks = groupMeleeAttackers(battle, moves, emptied);
  const forward = battle.setting.home[side] === 'north' ? 1 : -1;
  for (const [hex, attackers] of [...attacks].sort(([one], [other]) => forward * inBoardOrder(one, other)))
    attackHex(phase, hex, attackers);
  checkMorale(battle, phase.effects, true);
}
