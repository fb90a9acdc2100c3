import { MAP_WIDTH, neighbours, SQUARE_COUNT, type Square } from '../rules/map.js';
import type { Theatre } from '../rules/theatre.js';
import type { UnitType } from '../rules/units.js';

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
  /** The land in play lies between these, with both. */
  readonly first: Square;
  readonly last: Square;
  /** By square: the steps to the land in play around it. */
  readonly steps: readonly (readonly Step[])[];
  /** The cost of each of `OFFSETS` from each square in turn, or 0 where there is no way. */
  readonly onFoot: Uint8Array;
  readonly onTracks: Uint8Array;
  readonly openLand: readonly Square[];
  readonly ports: readonly Square[];
  /** The ports and the beaches. */
  readonly shores: readonly Square[];
}

const surveyed = new WeakMap<Theatre, Ground>();

function survey({ map, isInPlay, stepCost }: Theatre): Ground {
  const squares = Array.from({ length: SQUARE_COUNT }, (_, square) => square);
  const land = squares.filter(isInPlay);
  const stepsFrom = (from: Square): Step[] =>
    neighbours(from)
      .filter(isInPlay)
      .map((to) => ({
        to,
        crossesRiver: map.crossesRiver(from, to),
      }));
  const steps = squares.map((square) => (isInPlay(square) ? stepsFrom(square) : []));
  const costsFor = (type: UnitType): Uint8Array => {
    const costs = new Uint8Array(SQUARE_COUNT * OFFSETS.length);
    for (const from of land) {
      for (const { to } of steps[from] ?? []) {
        const cost = stepCost(type, from, to);
        if (cost < Infinity) costs[from * OFFSETS.length + OFFSETS.indexOf(to - from)] = cost;
      }
    }
    return costs;
  };
  return {
    first: land[0] ?? 0,
    last: land.at(-1) ?? 0,
    steps,
    onFoot: costsFor('INF'),
    onTracks: costsFor('ARM'),
    openLand: land.filter((square) => map.terrain(square) === 'open'),
    ports: land.filter(map.isPort),
    shores: land.filter((square) => map.isPort(square) || map.isBeach(square)),
  };
}

export function groundOf(theatre: Theatre): Ground {
  const ground = surveyed.get(theatre) ?? survey(theatre);
  surveyed.set(theatre, ground);
  return ground;
}

/** Where a transfer could set this type down, if nobody were in the way and every port were friendly. */
export function landingsFor(theatre: Theatre, type: UnitType): readonly Square[] {
  const { openLand, ports, shores } = groundOf(theatre);
  return { AIR: openLand, MRN: shores, INF: ports, ARM: ports }[type];
}
