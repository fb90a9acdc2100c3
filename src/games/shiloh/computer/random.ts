import { anyOf, chanceFrom } from '../../../kit/chance.js';
import { CORNERS } from '../../../kit/hex/directions.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { type GivenOrder, needsHex, ORDER_KINDS, type ShilohAction } from '../rules/orders.js';
import { isPassable } from '../rules/terrain.js';
import type { CommandView, ShilohView } from '../rules/view-types.js';

const SUPPORT_KINDS = ['march', 'hold'] as const;
/** How often a command gets a new order. The rest of the time it gets on with the last, and so gets somewhere. */
const NEW_ORDER_CHANCE = 0.5;
/** How often an order has a facing, and how often a target. */
const EXTRA_CHANCE = 0.25;

/** Any kind of order, to any hex that can be entered. */
export function atRandom(view: ShilohView, seed: number): ShilohAction {
  const chance = chanceFrom(seed, view.turn);
  const { field } = view.setting;
  const hexes = gridOf(field).hexes.filter((hex) => isPassable(field, hex));
  const enemies = view.units.filter(({ side }) => side !== view.viewer).map(({ hex }) => hex);
  const pick = <Item>(items: readonly Item[]): Item | null => anyOf(items, chance) ?? null;
  const orderFor = ({ name, kind: rank }: CommandView): GivenOrder => {
    const kind = pick(rank === 'brigade' ? ORDER_KINDS : SUPPORT_KINDS) ?? 'hold';
    const hasExtra = (): boolean => rank === 'brigade' && chance() < EXTRA_CHANCE;
    return {
      command: name,
      kind,
      hex: needsHex(kind) ? pick(hexes) : null,
      facing: hasExtra() ? pick(CORNERS) : null,
      target: hasExtra() ? pick(enemies) : null,
    };
  };
  const ordered = view.commands.filter(({ isFixed }) => !isFixed && chance() < NEW_ORDER_CHANCE);
  return { type: 'submit', orders: ordered.map(orderFor) };
}
