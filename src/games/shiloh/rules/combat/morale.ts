import { distance } from '../../../../kit/hex/hex.js';
import { sumOf } from '../../../../lib/numbers.js';
import { type Battle, type Board, type BoardUnit, DIE, isNight, leadersAt, troopsOf } from '../board.js';
import type { CheckCause, MoraleCheck } from '../checks.js';
import { logCheck, logFate, participantOf } from '../event-log.js';
import type { Modifier } from '../events.js';
import { FATIGUE, isTroops, type Unit, valueOfRating } from '../units.js';

export const NIGHT = -2;
export const ENFILADED = -2;
const HIGH_FATIGUE = -2;
const MAXIMUM_FATIGUE = -4;
export const ROUTING_MARGIN = 3;
export const SPREADING_BONUS = 1;
const ROUT_LIMITING_BONUS = 2;

/** What has happened to a unit in one phase that bears on its morale check. */
interface MoraleEffect {
  lost: number;
  /** What makes it check, whatever it has lost. */
  forcedBy: CheckCause | null;
  isEnfiladed: boolean;
}

export type MoraleEffects = Map<BoardUnit, MoraleEffect>;

export function effectOn(effects: MoraleEffects, unit: BoardUnit): MoraleEffect {
  const effect = effects.get(unit) ?? { lost: 0, forcedBy: null, isEnfiladed: false };
  effects.set(unit, effect);
  return effect;
}

export function addFatigue(effects: MoraleEffects, unit: BoardUnit, fatigue: number): void {
  if (unit.fatigue === FATIGUE.most) effectOn(effects, unit).forcedBy ??= { type: 'fatigue' };
  unit.fatigue = Math.min(FATIGUE.most, unit.fatigue + fatigue);
}

/** This modifier applies to both fire and morale. */
export function fatigueModifierOf({ fatigue }: Pick<Unit, 'fatigue'>): number {
  if (fatigue === FATIGUE.most) return MAXIMUM_FATIGUE;
  return fatigue >= FATIGUE.high ? HIGH_FATIGUE : 0;
}

function listMoraleModifiers(board: Board, unit: Unit, isEnfiladed: boolean): Modifier[] {
  const isTired = unit.fatigue >= FATIGUE.medium;
  return [
    { cause: 'leader', value: Number(leadersAt(board, unit.hex, unit.side).length > 0) },
    { cause: 'disrupted', value: unit.condition === 'disrupted' ? -1 : 0 },
    { cause: 'fatigue', value: fatigueModifierOf(unit) || (isTired ? -1 : 0) },
    { cause: 'ammunition', value: unit.ammunition === 'full' ? 0 : -1 },
    { cause: 'night', value: isNight(board) ? NIGHT : 0 },
    { cause: 'enfilade', value: isEnfiladed ? ENFILADED : 0 },
  ].filter(({ value }) => value !== 0);
}

function moraleWith({ quality }: Unit, modifiers: readonly Modifier[]): number {
  return valueOfRating(quality) + sumOf(modifiers, ({ value }) => value);
}

export function computeMorale(board: Board, unit: Unit, isEnfiladed = false): number {
  return moraleWith(unit, listMoraleModifiers(board, unit, isEnfiladed));
}

export function rout(board: Board, unit: BoardUnit, fate: 'routed' | 'scattered' = 'routed'): void {
  unit.condition = 'routed';
  logFate(board, unit, fate);
}

/** Null if the unit need not check. */
function rollForCause(battle: Battle, unit: BoardUnit, { forcedBy, lost }: MoraleEffect): CheckCause | null {
  if (forcedBy || lost === 0) return forcedBy;
  const roll = battle.roll(unit.side, lost + 1);
  return roll <= lost ? { type: 'fire', lost, roll } : null;
}

function listSpreadingBonuses({ options }: Board): Modifier[] {
  return [
    { cause: 'spread', value: SPREADING_BONUS },
    ...(options['rout-limiting'] ? [{ cause: 'rout limiting', value: ROUT_LIMITING_BONUS }] : []),
  ];
}

function outcomeOf(margin: number, wasDisrupted: boolean, canRout: boolean): MoraleCheck['outcome'] {
  if (margin <= 0) return 'passed';
  return canRout && (wasDisrupted || margin >= ROUTING_MARGIN) ? 'routed' : 'disrupted';
}

/** Makes the morale checks that end a phase. Nobody routs after defensive fire. */
export function checkMorale(battle: Battle, effects: MoraleEffects, canRout: boolean): void {
  const routed: BoardUnit[] = [];
  const canCheck = (unit: BoardUnit): boolean => isTroops(unit) && unit.condition !== 'routed';
  const check = (unit: BoardUnit, cause: CheckCause): void => {
    const modifiers = [
      ...listMoraleModifiers(battle, unit, effects.get(unit)?.isEnfiladed ?? false),
      ...(cause.type === 'rout' ? listSpreadingBonuses(battle) : []),
    ];
    const [morale, roll] = [moraleWith(unit, modifiers), battle.roll(unit.side, DIE)];
    const wasDisrupted = unit.condition === 'disrupted';
    const outcome = outcomeOf(roll - morale, wasDisrupted, canRout);
    const working = { quality: unit.quality, modifiers, morale, roll, wasDisrupted, outcome };
    logCheck(battle, { type: 'morale', turn: battle.turn, who: participantOf(unit), cause, ...working });
    if (outcome === 'routed') {
      rout(battle, unit);
      routed.push(unit);
    } else if (outcome === 'disrupted' && !wasDisrupted) {
      unit.condition = 'disrupted';
      logFate(battle, unit, 'disrupted');
    }
  };
  for (const unit of battle.units) {
    const effect = effects.get(unit);
    const cause = effect && canCheck(unit) && rollForCause(battle, unit, effect);
    if (cause) check(unit, cause);
  }

  const checked = new Set<BoardUnit>();
  // The list grows while it is read, which is how a rout chains.
  for (const routedUnit of routed) {
    for (const friend of troopsOf(battle, routedUnit.side)) {
      if (checked.has(friend) || !canCheck(friend) || distance(friend.hex, routedUnit.hex) > 1) continue;
      checked.add(friend);
      check(friend, { type: 'rout', friend: participantOf(routedUnit) });
    }
  }
}
