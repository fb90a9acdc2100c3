import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { oncePer } from '../../../../lib/memo.js';
import { findFirstStep } from '../../rules/map/routes.js';
import { coverAt, moveCost, sightFrom, terrainAt } from '../../rules/map/terrain.js';
import type { Battlefield } from '../../rules/scenario.js';

export const OUT_OF_SIGHT = 99;

/** Holds what the rules say about a hex, in a form that is quick to read. Its lists go by `index`. */
export interface Tile {
  readonly field: Battlefield;
  readonly hex: Hex;
  readonly index: number;
  readonly cover: number;
  readonly isOpen: boolean;
  readonly footCost: number;
  readonly tankCost: number;
  readonly neighbours: Tile[];
  readonly distances: Uint8Array;
  /** These three are filled in as they are needed. */
  ranges: Uint8Array | null;
  readonly footSteps: (Tile | null)[];
  readonly tankSteps: (Tile | null)[];
}

export const tilesOf = oncePer((field: Battlefield): readonly Tile[] => {
  const grid = gridOf(field);
  const tiles = grid.hexes.map(
    (hex, index): Tile => ({
      field,
      hex,
      index,
      cover: coverAt(field, hex),
      isOpen: terrainAt(field, hex) === 'open',
      footCost: moveCost(field, 'infantry', hex),
      tankCost: moveCost(field, 'tank', hex),
      neighbours: [],
      distances: Uint8Array.from(grid.hexes, (other) => distance(hex, other)),
      ranges: null,
      footSteps: grid.hexes.map(() => null),
      tankSteps: grid.hexes.map(() => null),
    }),
  );
  for (const tile of tiles) tile.neighbours.push(...tiles.filter((other) => apart(tile, other) === 1));
  return tiles;
});

export function tileAt(field: Battlefield, hex: Hex): Tile {
  return tilesOf(field)[gridOf(field).indexOf(hex)] as Tile;
}

export function apart(one: Tile, other: Tile): number {
  return one.distances[other.index] as number;
}

export function costOf(tile: Tile, isTank: boolean): number {
  return isTank ? tile.tankCost : tile.footCost;
}

function traceRanges({ field, hex, distances }: Tile): Uint8Array {
  const sight = sightFrom(field, hex);
  return Uint8Array.from(tilesOf(field), (other) =>
    sight.has(other.hex) ? (distances[other.index] as number) : OUT_OF_SIGHT,
  );
}

export function rangeTo(from: Tile, to: Tile): number {
  from.ranges ??= traceRanges(from);
  return from.ranges[to.index] as number;
}

/** Gives `from` itself if there is no way on. */
export function stepToward(from: Tile, goal: Tile, isTank: boolean): Tile {
  const steps = isTank ? goal.tankSteps : goal.footSteps;
  const known = steps[from.index];
  if (known) return known;
  const hex = findFirstStep(from.field, isTank ? 'tank' : 'infantry', from.hex, goal.hex);
  const step = hex ? tileAt(from.field, hex) : from;
  steps[from.index] = step;
  return step;
}

export function tilesWithin({ field, hex }: Tile, radius: number): Tile[] {
  return gridOf(field)
    .within(hex, radius)
    .map((each) => tileAt(field, each));
}

function listPosts(centre: Tile, isTank: boolean): Tile[] {
  const rank = (tile: Tile): number => (tile === centre ? -Infinity : apart(tile, centre) + 0.7 * tile.cover);
  const posts = tilesWithin(centre, 2).filter((tile) => costOf(tile, isTank) < Infinity);
  return posts.length > 0 ? posts.sort((one, other) => rank(one) - rank(other)) : [centre];
}

const postsOf = oncePer((centre: Tile) => ({
  foot: listPosts(centre, false),
  tank: listPosts(centre, true),
}));

/** Lists the places for sections round a hex: the hex itself, and then by nearness and cover. */
export function postsAround(centre: Tile, isTank: boolean): readonly Tile[] {
  const { foot, tank } = postsOf(centre);
  return isTank ? tank : foot;
}
