// Where ships are during a turn, as numbers whose difference gives the distance and the arcs in one look-up.

import { MOST_STEPS } from '../rules/movement.js';
import {
  ARCS,
  type Coords,
  coordsOf,
  distanceBetween,
  type Heading,
  isInArc,
  type Pose,
  posesAlong,
  SEA_SIZE,
  type Square,
} from '../rules/sea.js';

/** A ship's place at each moment of a turn. */
export type Track = readonly number[];

/** The track of one of the fleet's own ships, with the arc table for its heading at each moment. */
export interface OwnTrack {
  readonly places: Track;
  readonly arcs: readonly Uint8Array[];
}

const SPAN = 2 * SEA_SIZE - 1;
const FAR_CORNER: Coords = { row: SEA_SIZE - 1, column: SEA_SIZE - 1 };

export function placeOf({ row, column }: Coords): number {
  return row * SPAN + column;
}

const NO_OFFSET = placeOf(FAR_CORNER);

/** An index into an arc table. */
export function offsetBetween(from: number, to: number): number {
  return to - from + NO_OFFSET;
}

function buildTable(measure: (target: Coords) => number): Uint8Array {
  return Uint8Array.from({ length: SPAN ** 2 }, (_, at) =>
    measure({ row: Math.floor(at / SPAN), column: at % SPAN }),
  );
}

const DISTANCES = buildTable((target) => distanceBetween(FAR_CORNER, target));

export function gapBetween(from: number, to: number): number {
  return DISTANCES[offsetBetween(from, to)] ?? 0;
}

/** For each offset, one bit for each of `ARCS` that it is in. */
function buildArcTable(heading: Heading): Uint8Array {
  return buildTable((target) =>
    ARCS.reduce((bits, arc, bit) => bits | (Number(isInArc(arc, FAR_CORNER, heading, target)) << bit), 0),
  );
}

const ARC_TABLES: Record<Heading, Uint8Array> = {
  north: buildArcTable('north'),
  east: buildArcTable('east'),
  south: buildArcTable('south'),
  west: buildArcTable('west'),
};

export function buildOwnTrack(start: Pose, path: readonly Square[]): OwnTrack {
  const poses = posesAlong(start, path);
  while (poses.length <= MOST_STEPS) poses.push(poses.at(-1) ?? start);
  return {
    places: poses.map(({ square }) => placeOf(coordsOf(square))),
    arcs: poses.map(({ heading }) => ARC_TABLES[heading]),
  };
}
