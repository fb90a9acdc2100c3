import { expandAreas } from './areas.js';
import { type GridSize, gridOf } from './grid.js';
import type { Hex } from './hex.js';

/** Every kind of ground that can be drawn. A game uses some of them. */
export const TERRAINS = [
  'clear',
  'open',
  'forest',
  'woods',
  'stream',
  'river',
  'rough',
  'water',
  'blocked',
  'hill',
  'buildings',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export interface Ground<Kind extends Terrain = Terrain> {
  readonly terrain: Kind;
  /** The number of levels above the lowest ground. */
  readonly height: number;
  /** A road over a stream or river is a bridge. */
  readonly road: boolean;
  readonly breastworks: boolean;
}

/** A battlefield, as plain data. */
export interface Field<Kind extends Terrain = Terrain> extends GridSize {
  readonly ground: Readonly<Record<Hex, Ground<Kind>>>;
  /** The names of landmarks, in the order that menus offer them. */
  readonly places: Readonly<Record<Hex, string>>;
}

/** A battlefield as a scenario file writes it, in areas. Where two overlap, the later counts. */
export interface FieldPlan<Kind extends Terrain = Terrain> extends GridSize {
  /** The terrain of every hex that is not listed. */
  readonly base: Kind;
  readonly terrain?: Readonly<Partial<Record<Kind, readonly string[]>>>;
  /** The areas one level up, then those two levels up, and so on. */
  readonly heights?: readonly (readonly string[])[];
  readonly roads?: readonly string[];
  readonly breastworks?: readonly string[];
  readonly places?: Readonly<Record<Hex, string>>;
}

export function fieldOf<Kind extends Terrain>(plan: FieldPlan<Kind>): Field<Kind> {
  const grid = gridOf(plan);
  const covered = (areas: readonly string[] = []): Set<Hex> => new Set(expandAreas(grid, areas));
  const kinds = Object.keys(plan.terrain ?? {}) as Kind[];
  const layers = kinds.map((kind) => ({ kind, hexes: covered(plan.terrain?.[kind]) }));
  const levels = (plan.heights ?? []).map((areas) => covered(areas));
  const [roads, breastworks] = [covered(plan.roads), covered(plan.breastworks)];
  const groundOf = (hex: Hex): Ground<Kind> => ({
    terrain: layers.findLast(({ hexes }) => hexes.has(hex))?.kind ?? plan.base,
    height: levels.findLastIndex((level) => level.has(hex)) + 1,
    road: roads.has(hex),
    breastworks: breastworks.has(hex),
  });
  return {
    columns: plan.columns,
    rows: plan.rows,
    ground: Object.fromEntries(grid.hexes.map((hex) => [hex, groundOf(hex)])),
    places: plan.places ?? {},
  };
}

export function groundAt<Kind extends Terrain>(field: Field<Kind>, hex: Hex): Ground<Kind> {
  const ground = field.ground[hex];
  if (!ground) throw new Error(`${hex} is not on the board.`);
  return ground;
}
