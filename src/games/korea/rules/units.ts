import { twoSides } from '../../../kit/sides.js';
import { sumOf } from '../../../lib/numbers.js';
import { type Square, xOf, yOf } from './map.js';

/** Blue moves first. */
export const SIDES = ['blue', 'red'] as const;
export type Side = (typeof SIDES)[number];
export const { bySide, opposite, sideOf, moverOf: moverIn } = twoSides(SIDES);
export const SIDE_NAMES: Record<Side, string> = { blue: 'Blue', red: 'Red' };

export const UNIT_TYPES = ['INF', 'ARM', 'AIR', 'MRN'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

interface UnitStats {
  readonly name: string;
  /** How many a side has in the full war. */
  readonly count: number;
  readonly points: number;
  readonly factor: number;
}

export const UNIT_STATS: Record<UnitType, UnitStats> = {
  INF: { name: 'infantry', count: 40, points: 24, factor: 1 },
  ARM: { name: 'armour', count: 20, points: 36, factor: 2 },
  AIR: { name: 'air cavalry', count: 10, points: 24, factor: 1 },
  MRN: { name: 'marines', count: 10, points: 24, factor: 1 },
};

/** A unit's number, plus 100 for Red. It fits a byte, and is never 0. */
export type UnitId = number;
const RED_IDS = 100;

export const idOf = (side: Side, number: number): UnitId => (side === 'red' ? RED_IDS + number : number);
export const numberOf = (id: UnitId): number => id % RED_IDS;
export const sideOfId = (id: UnitId): Side => (id > RED_IDS ? 'red' : 'blue');

export interface Unit {
  readonly id: UnitId;
  readonly side: Side;
  readonly type: UnitType;
  readonly at: Square;
  /** The movement points left. Whatever ends the unit's movement takes them all. */
  readonly left: number;
  readonly hasMoved: boolean;
  /** The enemy that it has chosen to attack this turn. */
  readonly target: UnitId | null;
}

export function unmovedUnit({ id, type, at }: Pick<Unit, 'id' | 'type' | 'at'>): Unit {
  return { id, side: sideOfId(id), type, at, left: UNIT_STATS[type].points, hasMoved: false, target: null };
}

export const factorOf = ({ type }: Pick<Unit, 'type'>): number => UNIT_STATS[type].factor;

export function totalFactor(units: readonly Pick<Unit, 'type'>[]): number {
  return sumOf(units, factorOf);
}

export const nameOfId = (id: UnitId): string => `${SIDE_NAMES[sideOfId(id)]} ${numberOf(id)}`;
export const nameOf = ({ id, type }: Unit): string => `${nameOfId(id)} (${UNIT_STATS[type].name})`;
export const formatSquare = (square: Square): string => `${xOf(square)},${yOf(square)}`;
