import type { Hex } from '../../../kit/hex/hex.js';
import { bestMatches, type Named } from '../../../kit/typed/names.js';
import type { Staff } from '../rules/checks.js';
import { middleOf } from '../rules/slots.js';
import { isTroops } from '../rules/units.js';
import type { ShilohView } from '../rules/view-types.js';

/** As much of a view as typed orders can speak of. */
export type Outlook = Staff & Pick<ShilohView, 'units' | 'leaders'>;

/** An enemy brigade stands for the middle of what is seen of it, and only a leader with no brigade in sight for himself. */
function enemiesOf({ units, leaders }: Outlook): Named<Hex>[] {
  const troops = units.filter((counter) => !counter.own && isTroops(counter));
  const hexes = new Map<string, Hex>();
  for (const { own, name, hex } of leaders) if (!own && name) hexes.set(name, hex);
  for (const { command, hex } of troops)
    if (command) hexes.set(command, middleOf(troops.filter((each) => each.command === command))?.hex ?? hex);
  return [...hexes].map(([name, value]) => ({ value, names: [name] }));
}

/** The hex of the enemy that the first few words name, such as `Buckland` or `Buck 2`, and how many words they are. */
export function readEnemy(
  outlook: Outlook,
  [first = '', ...rest]: readonly string[],
): { readonly hex: Hex; readonly length: number } | null {
  const [enemy, ...others] = bestMatches(first, enemiesOf(outlook));
  if (!enemy || others.length > 0) return null;
  // A battery can take two more words, as in `Ruggles guns 2`. `Ruggles guns` is the first in sight.
  for (const more of [rest.slice(0, 2), rest.slice(0, 1)]) {
    const called = [...enemy.names, ...more].join(' ').toLowerCase();
    const unit = outlook.units.find(({ name }) => `${name} `.toLowerCase().startsWith(`${called} `));
    if (unit && more.length > 0) return { hex: unit.hex, length: 1 + more.length };
  }
  return { hex: enemy.value, length: 1 };
}
