import { distance } from '../../../../kit/hex/hex.js';
import { type Battle, type Board, type BoardUnit, DIE, isNight, leadersAt, troopsOf } from '../board.js';
import { logFate } from '../event-log.js';
import { FATIGUE, isTroops, type Unit, valueOfRating } from '../units.js';

const NIGHT = -2;
const ENFILADE = -2;
const HIGH_FATIGUE = -2;
const MAXIMUM_FATIGUE = -4;
const ROUTING_MARGIN = 3;
const SPREADING_BONUS = 1;
const ROUT_LIMITING_BONUS = 2;

/** What has happened to a unit in one phase that bears on its morale check. */
interface MoraleEffect {
  lost: number;
  mustCheck: boolean;
  isEnfiladed: boolean;
}

export type MoraleEffects = Map<BoardUnit, MoraleEffect>;

export function effectOn(effects: MoraleEffects, unit: BoardUnit): MoraleEffect {
  const effect = effects.get(unit) ?? { lost: 0, mustCheck: false, isEnfiladed: false };
  effects.set(unit, effect);
  return effect;
}

export function addFatigue(effects: MoraleEffects, unit: BoardUnit, fatigue: number): void {
  if (unit.fatigue === FATIGUE.most) effectOn(effects, unit).mustCheck = true;
  unit.fatigue = Math.min(FATIGUE.most, unit.fatigue + fatigue);
}

/** This modifier applies to both fire and morale. */
export function fatigueModifierOf({ fatigue }: Pick<Unit, 'fatigue'>): number {
  if (fatigue === FATIGUE.most) return MAXIMUM_FATIGUE;
  return fatigue >= FATIGUE.high ? HIGH_FATIGUE : 0;
}

export function computeMorale(board: Board, unit: Unit, isEnfiladed = false): number {
  const penalties = [
    unit.condition === 'disrupted',
    unit.fatigue >= FATIGUE.medium && unit.fatigue < FATIGUE.high,
    unit.ammunition !== 'full',
  ];
  return (
    valueOfRating(unit.quality) +
    Number(leadersAt(board, unit.hex, unit.side).length > 0) -
    penalties.filter(Boolean).length +
    (isNight(board) ? NIGHT : 0) +
    (isEnfiladed ? ENFILADE : 0) +
    fatigueModifierOf(unit)
  );
}

export function rout(board: Board, unit: BoardUnit, fate: 'routed' | 'scattered' = 'routed'): void {
  unit.condition = 'routed';
  logFate(board, unit, fate);
}

function mustCheck(battle: Battle, unit: BoardUnit, effect: MoraleEffect): boolean {
  return effect.mustCheck || (effect.lost > 0 && battle.roll(unit.side, effect.lost + 1) <= effect.lost);
}

/** Makes the morale checks that end a phase. Nobody routs after defensive fire. */
export function checkMorale(battle: Battle, effects: MoraleEffects, canRout: boolean): void {
  const routed: BoardUnit[] = [];
  const canCheck = (unit: BoardUnit): boolean => isTroops(unit) && unit.condition !== 'routed';
  const check = (unit: BoardUnit, bonus: number): void => {
    const margin =
      battle.roll(unit.side, DIE) - computeMorale(battle, unit, effects.get(unit)?.isEnfiladed) - bonus;
    if (margin <= 0) return;
    if (canRout && (unit.condition === 'disrupted' || margin >= ROUTING_MARGIN)) {
      rout(battle, unit);
      routed.push(unit);
    } else if (unit.condition === 'good') {
      unit.condition = 'disrupted';
      logFate(battle, unit, 'disrupted');
    }
  };
  for (const unit of battle.units) {
    const effect = effects.get(unit);
    if (effect && canCheck(unit) && mustCheck(battle, unit, effect)) check(unit, 0);
  }

  const bonus = SPREADING_BONUS + (battle.options['rout-limiting'] ? ROUT_LIMITING_BONUS : 0);
  const checked = new Set<BoardUnit>();
  // The list grows while it is read, which is how a rout chains.
  for (const routedUnit of routed) {
    for (const friend of troopsOf(battle, routedUnit.side)) {
      if (checked.has(friend) || !canCheck(friend) || distance(friend.hex, routedUnit.hex) > 1) continue;
      checked.add(friend);
      check(friend, bonus);
    }
  }
}
