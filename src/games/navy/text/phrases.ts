import { percentOf, statsOf } from '../rules/condition.js';
import { type Fleets, isArmed, SHIPS, type ShipName, shortName } from '../rules/fleets.js';
import type { Arc } from '../rules/sea.js';

export const ARC_WORDS: Record<Arc, string> = { ahead: 'ahead', side: 'to the side', astern: 'astern' };

/** The repair ships keep their prefix, which is all that tells them apart. */
export function nameOf(name: ShipName): string {
  return isArmed(name) ? shortName(name) : name;
}

export function describeMoment(moment: number): string {
  return moment === 0 ? 'before the first step' : `after step ${moment}`;
}

export function describeCondition(name: ShipName, points: number): string {
  return `${points}/${SHIPS[name].defence} (${percentOf(name, points)}%)`;
}

export function describeStats(fleets: Fleets, name: ShipName, points: number): string {
  const { speed, range, damage } = statsOf(fleets, name, points);
  return isArmed(name) ? `speed ${speed}, range ${range}, hits for ${damage}` : `speed ${speed}`;
}
