import { groundAt } from '../../../../kit/hex/field.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { cellOf, type Hex } from '../../../../kit/hex/hex.js';
import { oncePerKey } from '../../../../lib/memo.js';
import type { Battlefield, Terrain } from '../scenario.js';
import type { Kind, Side } from '../troops.js';

export const SECTIONS_TO_A_HEX = 2;
const SIGHT_RANGE = 8;
export const DUG_IN_COVER = -2;

const TERRAIN: Record<Terrain, { readonly cost: number; readonly cover: number }> = {
  open: { cost: 1, cover: 0 },
  hill: { cost: 2, cover: 0 },
  woods: { cost: 2, cover: -1 },
  buildings: { cost: 2, cover: -2 },
  river: { cost: 3, cover: 0 },
};

const IMPASSABLE: Record<Kind, readonly Terrain[]> = {
  infantry: [],
  tank: ['woods', 'buildings'],
  truck: ['woods', 'buildings', 'river'],
};

export function terrainAt(field: Battlefield, hex: Hex): Terrain {
  return groundAt(field, hex).terrain;
}

/** The cost is infinite where that kind of section cannot go. */
export function moveCost(field: Battlefield, kind: Kind, hex: Hex): number {
  const { terrain, road } = groundAt(field, hex);
  if (road) return 1;
  return IMPASSABLE[kind].includes(terrain) ? Infinity : TERRAIN[terrain].cost;
}

export function canEnter(field: Battlefield, kind: Kind, hex: Hex): boolean {
  return moveCost(field, kind, hex) < Infinity;
}

/** Cover is a modifier to fire, so better cover is further below 0. */
export function coverAt(field: Battlefield, hex: Hex, isDugIn = false): number {
  return isDugIn ? DUG_IN_COVER : TERRAIN[terrainAt(field, hex)].cover;
}

export function rowsFromHome(field: Battlefield, side: Side, hex: Hex): number {
  return side === 'defender' ? cellOf(hex).row : field.rows - 1 - cellOf(hex).row;
}

function traceSight(field: Battlefield, from: Hex): ReadonlySet<Hex> {
  const grid = gridOf(field);
  const isHill = (hex: Hex): boolean => terrainAt(field, hex) === 'hill';
  const isTall = (hex: Hex): boolean => isHill(hex) || coverAt(field, hex) < 0;
  return new Set(
    grid
      .within(from, SIGHT_RANGE)
      .filter((to) => grid.isClear(from, to, isHill(from) || isHill(to) ? isHill : isTall)),
  );
}

/** Sight is the same in both directions (rule 2.3). */
export const sightFrom = oncePerKey(traceSight);
