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

interface Step {
  readonly to: Square;
  readonly crossesRiver: boolean;
}

/** A theatre's terrain in tables, built once because planning a turn reads it a million times. */
export interface TerrainTables {
  /** The last square that is land in play. */
  readonly last: Square;
  /** The steps to the land in play around a square. */
  stepsFrom(square: Square): readonly Step[];
  /** The cost of each of `OFFSETS` from each square in turn, or 0 where the step is impossible. */
  readonly forInfantry: Uint8Array;
  readonly forArmour: Uint8Array;
  readonly openLand: readonly Square[];
  readonly ports: readonly Square[];
  /** The ports and the beaches. */
  readonly shores: readonly Square[];
}

function buildTerrainTables({ map, isInPlay, stepCost }: Theatre): TerrainTables {
  const land: Square[] = [];
  const forInfantry = new Uint8Array(SQUARE_COUNT * OFFSETS.length);
  const forArmour = new Uint8Array(forInfantry.length);
  for (let from = 0; from < SQUARE_COUNT; from++) {
    if (!isInPlay(from)) continue;
    land.push(from);
    for (let direction = 0; direction < OFFSETS.length; direction++) {
      const to = from + (OFFSETS[direction] ?? 0);
      // At the map's east and west edges, an offset leads round to the other one.
      if (!isInPlay(to) || Math.abs(xOf(to) - xOf(from)) > 1) continue;
      forInfantry[from * OFFSETS.length + direction] = stepCost('INF', from, to);
      const cost = stepCost('ARM', from, to);
      if (cost < Infinity) forArmour[from * OFFSETS.length + direction] = cost;
    }
  }
  const steps = new Array<readonly Step[] | undefined>(SQUARE_COUNT).fill(undefined);
  return {
    last: land.at(-1) ?? 0,
    stepsFrom(from) {
      steps[from] ??= neighbours(from)
        .filter(isInPlay)
        .map((to) => ({ to, crossesRiver: map.crossesRiver(from, to) }));
      return steps[from];
    },
    forInfantry,
    forArmour,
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
