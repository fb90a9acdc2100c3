import { groundAt } from '../../../../kit/hex/field.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { oncePerKey } from '../../../../lib/memo.js';
import { hexesOf, isNight } from '../board.js';
import type { Battlefield, Setting } from '../scenario.js';
import { enemyOf, type Side } from '../sides.js';
import type { Position } from '../state.js';

const NIGHT_SIGHT = 1;
export const CONTACT_RANGE = 2;

/** Sight depends only on the map, and on whether the turn is at night. */
export interface SightConditions {
  readonly setting: Setting;
  readonly turn: number;
}

type Forces = SightConditions & Pick<Position, 'units' | 'leaders'>;

function isInSight(field: Battlefield, from: Hex, to: Hex): boolean {
  const eyeLevel = Math.max(groundAt(field, from).height, groundAt(field, to).height);
  const grid = gridOf(field);
  const blocks = (hex: Hex): boolean => {
    const { terrain, height } = groundAt(field, hex);
    return terrain === 'forest' || terrain === 'blocked' || height > eyeLevel;
  };
  // Most lines in the woods fail at their first step, which is far quicker to test than to trace them.
  const range = distance(from, to);
  const isBlockedAtOnce = (end: Hex, other: Hex): boolean =>
    !grid.isEdge(end) && grid.neighbours(end).every((hex) => distance(hex, other) >= range || blocks(hex));
  return (
    range <= 1 || (!isBlockedAtOnce(from, to) && !isBlockedAtOnce(to, from) && grid.isClear(from, to, blocks))
  );
}

/** The hexes in sight by day. */
export const visibleFrom = oncePerKey(
  (field: Battlefield, from: Hex): ReadonlySet<Hex> =>
    new Set(gridOf(field).hexes.filter((to) => isInSight(field, from, to))),
);

/** Sight runs both ways, so whoever is seen knows it. The public board relies on that. */
export function canSee(conditions: SightConditions, from: Hex, to: Hex): boolean {
  return isNight(conditions)
    ? distance(from, to) <= NIGHT_SIGHT
    : visibleFrom(conditions.setting.field, from).has(to);
}

function sightFrom(conditions: SightConditions, observers: Iterable<Hex>): Set<Hex> {
  const { field } = conditions.setting;
  const sight = new Set<Hex>();
  for (const observer of observers) {
    const visible = isNight(conditions)
      ? gridOf(field).within(observer, NIGHT_SIGHT)
      : visibleFrom(field, observer);
    for (const hex of visible) sight.add(hex);
  }
  return sight;
}

export function computeSight(forces: Forces, side: Side): Set<Hex> {
  return sightFrom(forces, hexesOf(forces, side));
}

export function isSeenBy(forces: Forces, side: Side, hex: Hex): boolean {
  const sees = (observer: { side: Side; hex: Hex }): boolean =>
    observer.side === side && canSee(forces, hex, observer.hex);
  return forces.units.some(sees) || forces.leaders.some(sees);
}

/** Lists the hexes where a side knows that there is some enemy, but cannot see what. */
export function findContacts(forces: Forces, side: Side, sight: ReadonlySet<Hex>): Hex[] {
  const friends = [...hexesOf(forces, side)];
  return [...hexesOf(forces, enemyOf(side))].filter(
    (hex) => !sight.has(hex) && friends.some((friend) => distance(friend, hex) <= CONTACT_RANGE),
  );
}
