import { type City, type KoreaMap, SQUARE_COUNT, type Square, xOf, yOf } from './map.js';
import type { Side, UnitType } from './units.js';

/** A rectangle of squares, which includes its edges. */
export interface Area {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** At the limit `side` wins if it controls enough of these cities, and otherwise loses. */
interface Aims {
  readonly side: Side;
  /** Indexes into the map's cities. */
  readonly cities: readonly number[];
  readonly atLeast: number;
}

/** The owner of each city, by the city's index. */
export type Owners = readonly (Side | null)[];

export interface Scenario {
  readonly id: string;
  readonly title: string;
  readonly briefing: string;
  /** Each side has this many turns. */
  readonly turnLimit: number;
  readonly area: Area | null;
  readonly aims: Aims | null;
  /** A city outside the area has no owner. */
  readonly owners: Owners;
  /** Units are numbered from 1 in this order. */
  readonly armies: Record<Side, readonly { readonly type: UnitType; readonly at: Square }[]>;
}

/** The map and the scenario, which stay the same throughout a match. */
export interface Theatre {
  readonly map: KoreaMap;
  readonly scenario: Scenario;
  /** The cities inside the scenario's area. */
  readonly cities: readonly City[];
  /** Whether the square is land inside the scenario's area. */
  isInPlay(square: Square): boolean;
  /** The cost of a step between neighbours (rule 6), or Infinity where the ground forbids it. */
  stepCost(type: UnitType, from: Square, to: Square): number;
}

const ROAD_COST = 1;
const RIVER_COST = 3;
const TERRAIN_COSTS = { city: 1, open: 3, mountain: 4, ocean: 0 };

export function isInside(area: Area | null, square: Square): boolean {
  const [x, y] = [xOf(square), yOf(square)];
  return area === null || (x >= area.west && x <= area.east && y >= area.north && y <= area.south);
}

export function buildTheatre(map: KoreaMap, scenario: Scenario): Theatre {
  const costs = new Uint8Array(SQUARE_COUNT).map((_, square) =>
    isInside(scenario.area, square) ? TERRAIN_COSTS[map.terrain(square)] : 0,
  );
  return {
    map,
    scenario,
    cities: map.cities.filter(({ centre }) => isInside(scenario.area, centre)),
    isInPlay: (square) => (costs[square] ?? 0) > 0,
    stepCost(type, from, to) {
      const cost = costs[to] ?? 0;
      if (cost === 0) return Infinity;
      if (map.followsRoad(from, to)) return ROAD_COST;
      if (type === 'ARM' && cost === TERRAIN_COSTS.mountain) return Infinity;
      return map.crossesRiver(from, to) ? cost + RIVER_COST : cost;
    },
  };
}
