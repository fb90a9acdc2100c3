import { groundAt } from '../../../kit/hex/field.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { oncePerKey } from '../../../lib/memo.js';
import { hexesOf, isNight } from './board.js';
import type { Position } from './position.js';
import type { Battlefield, Setting } from './scenario.js';
import { enemyOf, type Side } from './sides.js';

const NIGHT_SIGHT = 1;
export const CONTACT_RANGE = 2;

/** A place and an hour, which is all that sight depends on. */
export interface Scene {
  readonly setting: Setting;
  readonly turn: number;
}

type Forces = Scene & Pick<Position, 'units' | 'leaders'>;

function isInSight(field: Battlefield, from: Hex, to: Hex): boolean {
  const eyeLevel = Math.max(groundAt(field, from).height, groundAt(field, to).height);
  const grid = gridOf(field);
  const blocks = (hex: Hex): boolean => {
    const { terrain, height } = groundAt(field, hex);
    return terrain === 'forest' || terrain === 'blocked' || height > eyeLevel;
  };
  // Most lines in the woods fail at their first step, which is far quicker to test than to trace them.
  const range = distance(from, to);
  const isHemmedIn = (end: Hex, other: Hex): boolean =>
    !grid.isEdge(end) && grid.neighbours(end).every((hex) => distance(hex, other) >= range || blocks(hex));
  return range <= 1 || (!isHemmedIn(from, to) && !isHemmedIn(to, from) && grid.isClear(from, to, blocks));
}

const vistaOf = oncePerKey(
  (field: Battlefield, from: Hex): ReadonlySet<Hex> =>
    new Set(gridOf(field).hexes.filter((to) => isInSight(field, from, to))),
);

/** Sight runs both ways, so whoever is seen knows it. The public board relies on that. */
export function canSee(scene: Scene, from: Hex, to: Hex): boolean {
  return isNight(scene) ? distance(from, to) <= NIGHT_SIGHT : vistaOf(scene.setting.field, from).has(to);
}

function sightFrom(scene: Scene, eyes: Iterable<Hex>): Set<Hex> {
  const { field } = scene.setting;
  const sight = new Set<Hex>();
  for (const eye of eyes) {
    const vista = isNight(scene) ? gridOf(field).within(eye, NIGHT_SIGHT) : vistaOf(field, eye);
    for (const hex of vista) sight.add(hex);
  }
  return sight;
}

export function sightOf(forces: Forces, side: Side): Set<Hex> {
  return sightFrom(forces, hexesOf(forces, side));
}

export function isSeenBy(forces: Forces, side: Side, hex: Hex): boolean {
  const sees = (eye: { side: Side; hex: Hex }): boolean => eye.side === side && canSee(forces, hex, eye.hex);
  return forces.units.some(sees) || forces.leaders.some(sees);
}

/** The hexes where a side knows that there is some enemy, but cannot see what. */
export function contactsOf(forces: Forces, side: Side, sight: ReadonlySet<Hex>): Hex[] {
  const friends = [...hexesOf(forces, side)];
  return [...hexesOf(forces, enemyOf(side))].filter(
    (hex) => !sight.has(hex) && friends.some((friend) => distance(friend, hex) <= CONTACT_RANGE),
  );
}
