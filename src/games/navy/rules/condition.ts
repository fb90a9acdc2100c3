import { FIGURES, type Fleets, SHIPS, type ShipName } from './fleets.js';
import type { Pose } from './sea.js';

const FULL_PERCENT = 100;
const PERCENT_STEP = 5;
const REPAIR_PERCENT = 20;

export interface Ship extends Pose {
  /** The defence points that are left. */
  readonly points: number;
}

/** What a ship can do at its present defence percentage. */
export interface ShipStats {
  readonly damage: number;
  readonly range: number;
  readonly speed: number;
}

/** Rounds halves up. Both arguments are whole numbers, so floating point cannot lose a half. */
function roundedRatio(numerator: number, denominator: number): number {
  return Math.floor((2 * numerator + denominator) / (2 * denominator));
}

/** Rule 11: the defence percentage, to the nearest 5 and never under 5. */
export function percentOf(name: ShipName, points: number): number {
  return (
    PERCENT_STEP * Math.max(1, roundedRatio((points * FULL_PERCENT) / PERCENT_STEP, SHIPS[name].defence))
  );
}

/** The most points that a ship can have while it shows this percentage. */
export function mostPointsAt(name: ShipName, percent: number): number {
  const { defence } = SHIPS[name];
  return Math.min(defence, Math.ceil((defence * (percent + PERCENT_STEP / 2)) / FULL_PERCENT) - 1);
}

/** Rules 11 and 14: damage, range and speed all fall with the defence percentage. */
export function statsAt(fleets: Fleets, name: ShipName, percent: number): ShipStats {
  const { attack, range, speed } = FIGURES[fleets][name];
  return {
    damage: roundedRatio(attack * percent, FULL_PERCENT),
    range: Math.ceil((range * percent) / FULL_PERCENT),
    speed: Math.ceil((speed * percent) / FULL_PERCENT),
  };
}

export function statsOf(fleets: Fleets, name: ShipName, points: number): ShipStats {
  return statsAt(fleets, name, percentOf(name, points));
}

/** Rule 13: the points that one repair would restore. */
export function repairablePoints(name: ShipName, points: number): number {
  const { defence } = SHIPS[name];
  return Math.min((defence * REPAIR_PERCENT) / FULL_PERCENT, defence - points);
}
