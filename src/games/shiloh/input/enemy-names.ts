import type { Hex } from '../../../kit/hex/hex.js';
import { bestMatches, type Named } from '../../../kit/typed/names.js';
import type { OwnForces } from '../rules/check-orders.js';
import { findMiddleUnit } from '../rules/movement/slots.js';
import { isTroops } from '../rules/units.js';
import type { ShilohView } from '../rules/view/types.js';

/** The part of a view that typed orders can refer to. */
export type KnownForces = OwnForces & Pick<ShilohView, 'units' | 'leaders'>;

/** An enemy brigade's name means the middle of its visible units. With none in sight, it means its leader's hex. */
function listEnemies({ units, leaders }: KnownForces): Named<Hex>[] {
  const troops = units.filter((counter) => !counter.own && isTroops(counter));
  const hexes = new Map<string, Hex>();
  for (const { own, name, hex } of leaders) if (!own && name) hexes.set(name, hex);
  for (const { command, hex } of troops)
    if (command)
      hexes.set(command, findMiddleUnit(troops.filter((each) => each.command === command))?.hex ?? hex);
  return [...hexes].map(([name, value]) => ({ value, names: [name] }));
}

/** Finds the hex of the enemy that the first few words name, such as `Buckland` or `Buck 2`, and counts those words. */
export function readEnemy(
  forces: KnownForces,
  [first = '', ...rest]: readonly string[],
): { readonly hex: Hex; readonly length: number } | null {
  const [enemy, ...others] = bestMatches(first, listEnemies(forces));
  if (!enemy || others.length > 0) return null;
  // A battery can take two more words, as in `Ruggles guns 2`. `Ruggles guns` is the first in sight.
  for (const more of [rest.slice(0, 2), rest.slice(0, 1)]) {
    const called = [...enemy.names, ...more].join(' ').toLowerCase();
    const unit = forces.units.find(({ name }) => `${name} `.toLowerCase().startsWith(`${called} `));
    if (unit && more.length > 0) return { hex: unit.hex, length: 1 + more.length };
  }
  return { hex: enemy.value, length: 1 };
}
