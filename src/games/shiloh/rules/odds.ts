import { isInArc } from '../../../kit/hex/directions.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { clamp, sumOf } from '../../../lib/numbers.js';
import { QUALITY_EDGE } from './aim.js';
import type { Board } from './board.js';
import type { MeleeWorking, Modifier } from './events.js';
import { coverOf, levelsUp } from './terrain.js';
import { gunsOf, hasFront, type Unit } from './units.js';

export const DIFFERENTIALS = { lowest: -3, highest: 6 } as const;
export const POINTS_PER_STEP = 5;
export const OVERRUN_ODDS = 6;
const FLANK = 2;

/** `defenders` are the troops in the hex. */
export interface Clash {
  readonly hex: Hex;
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  readonly drivenBack: ReadonlySet<Unit>;
}

function weaknessesOf(unit: Unit, { drivenBack }: Clash): { cause: string; share: number }[] {
  return [
    { cause: 'routed', share: unit.condition === 'routed' ? 1 / 4 : 1 },
    { cause: 'isolated', share: unit.isIsolated ? 1 / 4 : 1 },
    { cause: 'driven back', share: drivenBack.has(unit) ? 1 / 2 : 1 },
  ].filter(({ share }) => share < 1);
}

function worstEdge(units: readonly Unit[]): number {
  return Math.min(...units.map(({ quality }) => QUALITY_EDGE[quality]));
}

function modifiersOf(board: Board, { hex, attackers, defenders }: Clash): Modifier[] {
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
    { cause: 'attackers’ quality', value: countsQuality ? worstEdge(attackers) : 0 },
    { cause: 'defenders’ quality', value: countsQuality ? -worstEdge(defenders) : 0 },
  ].filter(({ value }) => value !== 0);
}

function standingOf(unit: Unit): number {
  return unit.kind === 'artillery' ? gunsOf(unit) : unit.strength;
}

/** It goes by the defenders' whole strength, or else any regiment could wipe out a routed one of its own size. */
export function overruns({ attackers, defenders }: Pick<Clash, 'attackers' | 'defenders'>): boolean {
  return sumOf(attackers, ({ strength }) => strength) >= OVERRUN_ODDS * sumOf(defenders, standingOf);
}

export function oddsOf(board: Board, clash: Clash): Omit<MeleeWorking, 'roll'> {
  const weightOf = (unit: Unit): number =>
    weaknessesOf(unit, clash).reduce((weight, { share }) => weight * share, standingOf(unit));
  const attack = sumOf(clash.attackers, ({ strength }) => strength);
  const defence = Math.floor(sumOf(clash.defenders, weightOf));
  const weakenedFor = [
    ...new Set(clash.defenders.flatMap((unit) => weaknessesOf(unit, clash).map(({ cause }) => cause))),
  ];
  const modifiers = modifiersOf(board, clash);
  const sum = Math.trunc((attack - defence) / POINTS_PER_STEP) + sumOf(modifiers, ({ value }) => value);
  return {
    attack,
    defence,
    weakenedFor,
    modifiers,
    differential: clamp(sum, DIFFERENTIALS.lowest, DIFFERENTIALS.highest),
  };
}
