import { twoSides } from '../../../kit/sides.js';
import type { Square } from './sea.js';

export const SIDES = ['union', 'confederate'] as const;
export type Side = (typeof SIDES)[number];
export const { bySide, opposite: enemyOf } = twoSides(SIDES);

export const SIDE_NAMES: Record<Side, string> = { union: 'Union', confederate: 'Confederate' };

/** In each fleet the ironclad comes first and the repair ship last. */
export const SHIP_NAMES = [
  'U.S.S. Hancock',
  'U.S.S. Atlantica',
  'U.S.S. Washington',
  'U.S.S. Philadelphia',
  'U.S.S. Repair Ship',
  'C.S.S. Patrick Henry',
  'C.S.S. Franklin',
  'C.S.S. Independence',
  'C.S.S. Victory',
  'C.S.S. Repair Ship',
] as const;
export type ShipName = (typeof SHIP_NAMES)[number];

export type ByShip<T> = Readonly<Partial<Record<ShipName, T>>>;

interface ShipSpec {
  readonly side: Side;
  readonly kind: 'ironclad' | 'warship' | 'repair';
  /** The id of the commander's post that holds this ship. */
  readonly post: string;
  readonly start: Square;
  readonly defence: number;
  readonly attack: number;
  readonly range: number;
  readonly speed: number;
}

type Figures = readonly [defence: number, attack: number, range: number, speed: number];

function defineShip(
  side: Side,
  kind: ShipSpec['kind'],
  post: string,
  start: Square,
  figures: Figures,
): ShipSpec {
  const [defence, attack, range, speed] = figures;
  return { side, kind, post, start, defence, attack, range, speed };
}

/** Rules 2 and 3: each ship's figures and commander. */
export const SHIPS: Record<ShipName, ShipSpec> = {
  'U.S.S. Hancock': defineShip('union', 'ironclad', 'hancock', 'A8', [180, 50, 3, 3]),
  'U.S.S. Atlantica': defineShip('union', 'warship', 'atlantica', 'A2', [100, 20, 3, 5]),
  'U.S.S. Washington': defineShip('union', 'warship', 'washington', 'A19', [120, 25, 4, 3]),
  'U.S.S. Philadelphia': defineShip('union', 'warship', 'philadelphia', 'A24', [120, 25, 3, 4]),
  'U.S.S. Repair Ship': defineShip('union', 'repair', 'atlantica', 'A14', [100, 0, 0, 3]),
  'C.S.S. Patrick Henry': defineShip('confederate', 'ironclad', 'patrickhenry', 'Y3', [160, 60, 3, 2]),
  'C.S.S. Franklin': defineShip('confederate', 'warship', 'franklin', 'Y8', [140, 15, 3, 3]),
  'C.S.S. Independence': defineShip('confederate', 'warship', 'independence', 'Y21', [100, 30, 3, 2]),
  'C.S.S. Victory': defineShip('confederate', 'warship', 'victory', 'Y25', [120, 25, 3, 3]),
  'C.S.S. Repair Ship': defineShip('confederate', 'repair', 'victory', 'Y15', [100, 0, 0, 3]),
};

export const FLEETS: Record<Side, readonly ShipName[]> = bySide((side) =>
  SHIP_NAMES.filter((name) => SHIPS[name].side === side),
);

export function isArmed(name: ShipName): boolean {
  return SHIPS[name].kind !== 'repair';
}

/** The name without U.S.S. or C.S.S. */
export function shortName(name: ShipName): string {
  return name.slice(name.indexOf(' ') + 1);
}

/** The entries are always in the order of `SHIP_NAMES`, so no list reveals in what order things were done. */
export function entriesOf<T>(table: ByShip<T>, side?: Side): [ShipName, T][] {
  const entries: [ShipName, T][] = [];
  for (const name of side ? FLEETS[side] : SHIP_NAMES) {
    const value = table[name];
    if (value !== undefined) entries.push([name, value]);
  }
  return entries;
}

/** Leaves out the ships for which `change` gives undefined. */
export function mapShips<T, U>(
  table: ByShip<T>,
  change: (value: T, name: ShipName) => U | undefined,
  side?: Side,
): ByShip<U> {
  const changed: Partial<Record<ShipName, U>> = {};
  for (const [name, value] of entriesOf(table, side)) {
    const next = change(value, name);
    if (next !== undefined) changed[name] = next;
  }
  return changed;
}
