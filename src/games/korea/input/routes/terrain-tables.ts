import { oncePer } from '../../../../lib/memo.js';
import { MAP_WIDTH, neighbours, SQUARE_COUNT, type Square, xOf } from '../../rules/map.js';
import type { Theatre } from '../../rules/theatre.js';
import type { UnitType } from '../../rules/units.js';

/** Adding each of these to a square gives a neighbour. Straight steps come first, so that paths do not zigzag. */
export const OFFSETS = Int16Array.of(
  -MAP_WIDTH,
  1,
  MAP_WIDTH,
  -1,
  1 - MAP_WIDTH,
  MAP_WIDTH + 1,
  MAP_WIDTH - 1,
  -1 - MAP_WIDTH,
);
export const DIRECTIONS = OFFSETS.length;

interface Step {
  readonly to: Square;
  readonly crossesRiver: boolean;
}

/** A theatre's terrain in tables, built once because planning a turn reads it a million times. */
export interface TerrainTables {
  /** The first and the last square that are land in play. */
  readonly first: Square;
  readonly last: Square;
  /** The steps to the land in play around a square. */
  stepsFrom(square: Square): readonly Step[];
  /** The cost of each of `OFFSETS` from each square in turn, or 0 where the step is impossible. */
  readonly forInfantry: Uint8Array;
  readonly forArmour: Uint8Array;
  /** For each square, a bit for each of `OFFSETS` that crosses a river. */
  readonly rivers: Uint8Array;
  readonly openLand: readonly Square[];
  readonly ports: readonly Square[];
  /** The ports and the beaches. */
  readonly shores: readonly Square[];
}

function buildTerrainTables({ map, isInPlay, stepCost }: Theatre): TerrainTables {
  const land: Square[] = [];
  const forInfantry = new Uint8Array(SQUARE_COUNT * DIRECTIONS);
  const forArmour = new Uint8Array(forInfantry.length);
  const rivers = new Uint8Array(SQUARE_COUNT);
  for (let from = 0; from < SQUARE_COUNT; from++) {
    if (!isInPlay(from)) continue;
    land.push(from);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const to = from + (OFFSETS[direction] ?? 0);
      // At the map's east and west edges, an offset leads round to the other one.
      if (!isInPlay(to) || Math.abs(xOf(to) - xOf(from)) > 1) continue;
      forInfantry[from * DIRECTIONS + direction] = stepCost('INF', from, to);
      if (map.crossesRiver(from, to)) rivers[from] = (rivers[from] ?? 0) | (1 << direction);
      const cost = stepCost('ARM', from, to);
      if (cost < Infinity) forArmour[from * DIRECTIONS + direction] = cost;
    }
  }
  const steps = new Array<readonly Step[] | undefined>(SQUARE_COUNT).fill(undefined);
  return {
    first: land[0] ?? 0,
    last: land.at(-1) ?? 0,
    stepsFrom(from) {
      steps[from] ??= neighbours(from)
        .filter(isInPlay)
        .map((to) => ({ to, crossesRiver: map.crossesRiver(from, to) }));
      return steps[from];
    },
    forInfantry,
    forArmour,
    rivers,
    openLand: land.filter((square) => map.terrain(square) === 'open'),
    ports: land.filter(map.isPort),
    shores: land.filter((square) => map.isPort(square) || map.isBeach(square)),
  };
}

export const terrainTablesOf = oncePer(buildTerrainTables);

/** Where a transfer could set this type down, if nobody were in the way and every port were friendly. */
export function landingsFor(theatre: Theatre, type: UnitType): readonly Square[] {
  const { openLand, ports, shores } = terrainTablesOf(theatre);
  return { AIR: openLand, MRN: shores, INF: ports, ARM: ports }[type];
}
