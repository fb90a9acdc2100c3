import { isInArc } from '../../../../kit/hex/directions.js';
import type { Hex } from '../../../../kit/hex/hex.js';
import { clamp, sumOf } from '../../../../lib/numbers.js';
import type { Board } from '../board.js';
import type { MeleeWorking, Modifier } from '../events.js';
import { coverOf, levelsUp } from '../terrain.js';
import { gunsOf, hasFront, type Unit } from '../units.js';
import { QUALITY_MODIFIERS } from './targeting.js';

export const DIFFERENTIALS = { lowest: -3, highest: 6 } as const;
export const POINTS_PER_STEP = 5;
export const OVERRUN_ODDS = 6;
export const FLANK = 2;

/** `defenders` are the troops in the hex. */
export interface MeleeForces {
  readonly hex: Hex;
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  readonly drivenBack: ReadonlySet<Unit>;
}

function listPenalties(unit: Unit, { drivenBack }: MeleeForces): { cause: string; share: number }[] {
  return [
    { cause: 'routed', share: unit.condition === 'routed' ? 1 / 4 : 1 },
    { cause: 'isolated', share: unit.isIsolated ? 1 / 4 : 1 },
    { cause: 'driven back', share: drivenBack.has(unit) ? 1 / 2 : 1 },
  ].filter(({ share }) => share < 1);
}

function worstQualityModifier(units: readonly Unit[]): number {
  return Math.min(...units.map(({ quality }) => QUALITY_MODIFIERS[quality]));
}

function listMeleeModifiers(board: Board, { hex, attackers, defenders }: MeleeForces): Modifier[] {
  const { field } = board.setting;
  const isFaced = (attacker: Unit): boolean =>
    defenders.some((defender) => hasFront(defender) && isInArc(hex, defender.facing, attacker.hex));
  const countsQuality = board.options['quality-melee'] && defenders.length > 0;
  return [
    ...coverOf(field, hex),
    { cause: 'uphill', value: attackers.some((attacker) => levelsUp(field, attacker.hex, hex) > 0) ? -1 : 0 },
    {
      cause: 'defenders in disorder',
      value: Number(defenders.every(({ condition }) => condition !== 'good')),
    },
    { cause: 'flank', value: attackers.some(isFaced) ? 0 : FLANK },
    { cause: 'attackers’ quality', value: countsQuality ? worstQualityModifier(attackers) : 0 },
    { cause: 'defenders’ quality', value: countsQuality ? -worstQualityModifier(defenders) : 0 },
  ].filter(({ value }) => value !== 0);
}

function meleeStrengthOf(unit: Unit): number {
  return unit.kind === 'artillery' ? gunsOf(unit) : unit.strength;
}

/**
 * An overrun counts the defenders' whole strength, or else any regiment could wipe out a routed one of its own size.
 */
export function overruns({ attackers, defenders }: Pick<MeleeForces, 'attackers' | 'defenders'>): boolean {
  return sumOf(attackers, ({ strength }) => strength) >= OVERRUN_ODDS * sumOf(defenders, meleeStrengthOf);
}

export function computeMeleeOdds(board: Board, forces: MeleeForces): Omit<MeleeWorking, 'roll'> {
  const weightOf = (unit: Unit): number =>
    listPenalties(unit, forces).reduce((weight, { share }) => weight * share, meleeStrengthOf(unit));
  const attack = sumOf(forces.attackers, ({ strength }) => strength);
  const defence = Math.floor(sumOf(forces.defenders, weightOf));
  const weakenedFor = [
    ...new Set(forces.defenders.flatMap((unit) => listPenalties(unit, forces).map(({ cause }) => cause))),
  ];
  const modifiers = listMeleeModifiers(board, forces);
  const sum = Math.trunc((attack - defence) / POINTS_PER_STEP) + sumOf(modifiers, ({ value }) => value);
  return {
    attack,
    defence,
    weakenedFor,
    modifiers,
    differential: clamp(sum, DIFFERENTIALS.lowest, DIFFERENTIALS.highest),
  };
}
