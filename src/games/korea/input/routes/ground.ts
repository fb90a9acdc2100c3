import { oncePer } from '../../../../lib/memo.js';
import { MAP_WIDTH, neighbours, SQUARE_COUNT, type Square, xOf } from '../../rules/map.js';
import type { Theatre } from '../../rules/theatre.js';
import type { UnitType } from '../../rules/units.js';

/** From a square to its neighbours. Straight steps come first, so that paths do not zigzag. */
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

/** A theatre's terrain, worked out once because a turn's plan asks about it a million times. */
export interface Ground {
  /** No land in play comes after it. */
  readonly last: Square;
  /** To the land in play around a square. */
  stepsFrom(square: Square): readonly Step[];
  /** The cost of each of `OFFSETS` from each square in turn, or 0 where there is no way. */
  readonly onFoot: Uint8Array;
  readonly onTracks: Uint8Array;
  readonly openLand: readonly Square[];
  readonly ports: readonly Square[];
  /** The ports and the beaches. */
  readonly shores: readonly Square[];
}

function survey({ map, isInPlay, stepCost }: Theatre): Ground {
  const land: Square[] = [];
  const onFoot = new Uint8Array(SQUARE_COUNT * OFFSETS.length);
  const onTracks = new Uint8Array(onFoot.length);
  for (let from = 0; from < SQUARE_COUNT; from++) {
    if (!isInPlay(from)) continue;
    land.push(from);
    for (let direction = 0; direction < OFFSETS.length; direction++) {
      const to = from + (OFFSETS[direction] ?? 0);
      // At the map's east and west edges, an offset leads round to the other one.
      if (!isInPlay(to) || Math.abs(xOf(to) - xOf(from)) > 1) continue;
      onFoot[from * OFFSETS.length + direction] = stepCost('INF', from, to);
      const cost = stepCost('ARM', from, to);
      if (cost < Infinity) onTracks[from * OFFSETS.length + direction] = cost;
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
    onFoot,
    onTracks,
    openLand: land.filter((square) => map.terrain(square) === 'open'),
    ports: land.filter(map.isPort),
    shores: land.filter((square) => map.isPort(square) || map.isBeach(square)),
  };
}

export const groundOf = oncePer(survey);

/** Where a transfer could set this type down, if nobody were in the way and every port were friendly. */
export function landingsFor(theatre: Theatre, type: UnitType): readonly Square[] {
  const { openLand, ports, shores } = groundOf(theatre);
  return { AIR: openLand, MRN: shores, INF: ports, ARM: ports }[type];
}
