import { distance } from '../../../kit/hex/hex.js';
import { type Battle, type Board, DIE, isNight, leadersAt, type Piece, troopsOf } from './board.js';
import { tellFate } from './journal.js';
import { FATIGUE, isTroops, type Unit, valueOfRating } from './units.js';

const NIGHT = -2;
const ENFILADE = -2;
const HIGH_FATIGUE = -2;
const UTTER_FATIGUE = -4;
const ROUTING_MARGIN = 3;
const SPREADING_BONUS = 1;
const ROUT_LIMITING_BONUS = 2;

/** What one phase has done to a unit's nerves. */
interface Shock {
  lost: number;
  mustCheck: boolean;
  isEnfiladed: boolean;
}

export type Shocks = Map<Piece, Shock>;

export function shockOf(shocks: Shocks, unit: Piece): Shock {
  const shock = shocks.get(unit) ?? { lost: 0, mustCheck: false, isEnfiladed: false };
  shocks.set(unit, shock);
  return shock;
}

export function tire(shocks: Shocks, unit: Piece, fatigue: number): void {
  if (unit.fatigue === FATIGUE.most) shockOf(shocks, unit).mustCheck = true;
  unit.fatigue = Math.min(FATIGUE.most, unit.fatigue + fatigue);
}

/** It counts against both fire and morale. */
export function exhaustionOf({ fatigue }: Pick<Unit, 'fatigue'>): number {
  if (fatigue === FATIGUE.most) return UTTER_FATIGUE;
  return fatigue >= FATIGUE.high ? HIGH_FATIGUE : 0;
}

export function moraleOf(board: Board, unit: Unit, isEnfiladed = false): number {
  const troubles = [
    unit.condition === 'disrupted',
    unit.fatigue >= FATIGUE.medium && unit.fatigue < FATIGUE.high,
    unit.ammunition !== 'full',
  ];
  return (
    valueOfRating(unit.quality) +
    Number(leadersAt(board, unit.hex, unit.side).length > 0) -
    troubles.filter(Boolean).length +
    (isNight(board) ? NIGHT : 0) +
    (isEnfiladed ? ENFILADE : 0) +
    exhaustionOf(unit)
  );
}

export function rout(board: Board, unit: Piece, fate: 'routed' | 'scattered' = 'routed'): void {
  unit.condition = 'routed';
  tellFate(board, unit, fate);
}

function mustCheck(battle: Battle, unit: Piece, shock: Shock): boolean {
  return shock.mustCheck || (shock.lost > 0 && battle.roll(unit.side, shock.lost + 1) <= shock.lost);
}

/** The morale step that ends a phase. After defensive fire nobody routs. */
export function checkMorale(battle: Battle, shocks: Shocks, canRout: boolean): void {
  const routed: Piece[] = [];
  const isSteady = (unit: Piece): boolean => isTroops(unit) && unit.condition !== 'routed';
  const check = (unit: Piece, bonus: number): void => {
    const margin =
      battle.roll(unit.side, DIE) - moraleOf(battle, unit, shocks.get(unit)?.isEnfiladed) - bonus;
    if (margin <= 0) return;
    if (canRout && (unit.condition === 'disrupted' || margin >= ROUTING_MARGIN)) {
      rout(battle, unit);
      routed.push(unit);
    } else if (unit.condition === 'good') {
      unit.condition = 'disrupted';
      tellFate(battle, unit, 'disrupted');
    }
  };
  for (const unit of battle.units) {
    const shock = shocks.get(unit);
    if (shock && isSteady(unit) && mustCheck(battle, unit, shock)) check(unit, 0);
  }

  const bonus = SPREADING_BONUS + (battle.options['rout-limiting'] ? ROUT_LIMITING_BONUS : 0);
  const alarmed = new Set<Piece>();
  // The list grows while it is read, which is how a rout chains.
  for (const fugitive of routed) {
    for (const friend of troopsOf(battle, fugitive.side)) {
      if (alarmed.has(friend) || !isSteady(friend) || distance(friend.hex, fugitive.hex) > 1) continue;
      alarmed.add(friend);
      check(friend, bonus);
    }
  }
}
