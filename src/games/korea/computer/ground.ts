import { neighbours, SQUARE_COUNT, type Square } from '../rules/map.js';
import type { Theatre } from '../rules/theatre.js';
import type { UnitType } from '../rules/units.js';

export interface Step {
  readonly to: Square;
  readonly onFoot: number;
  /** Infinity where armour cannot go. */
  readonly onTracks: number;
  readonly crossesRiver: boolean;
}

/** A theatre's terrain, worked out once because a turn's plan asks about it a million times. */
export interface Ground {
  /** By square: the steps to the land in play around it. */
  readonly steps: readonly (readonly Step[])[];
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
        onFoot: stepCost('INF', from, to),
        onTracks: stepCost('ARM', from, to),
        crossesRiver: map.crossesRiver(from, to),
      }));
  return {
    steps: squares.map((square) => (isInPlay(square) ? stepsFrom(square) : [])),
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
