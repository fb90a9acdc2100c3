import { SHIPS, type ShipName } from './fleets.js';
import type { Pose } from './sea.js';

const WHOLE = 100;
const PERCENT_STEP = 5;
const REPAIR_PERCENT = 20;

export interface Ship extends Pose {
  readonly points: number;
}

/** What a ship can do at its present defence percentage. */
export interface Powers {
  readonly damage: number;
  readonly range: number;
  readonly speed: number;
}

/** Halves go up. Both are whole numbers, so no half is lost to floating point. */
function roundedRatio(top: number, bottom: number): number {
  return Math.floor((2 * top + bottom) / (2 * bottom));
}

/** Rule 11. */
export function percentOf(name: ShipName, points: number): number {
  return PERCENT_STEP * Math.max(1, roundedRatio((points * WHOLE) / PERCENT_STEP, SHIPS[name].defence));
}

/** Rules 11 and 14. */
export function powersAt(name: ShipName, percent: number): Powers {
  const { attack, range, speed } = SHIPS[name];
  return {
    damage: roundedRatio(attack * percent, WHOLE),
    range: Math.ceil((range * percent) / WHOLE),
    speed: Math.ceil((speed * percent) / WHOLE),
  };
}

export function powersOf(name: ShipName, points: number): Powers {
  return powersAt(name, percentOf(name, points));
}

/** Rule 13: the points that one repair would restore. */
export function repairFor(name: ShipName, points: number): number {
  const { defence } = SHIPS[name];
  return Math.min((defence * REPAIR_PERCENT) / WHOLE, defence - points);
}
