import {
  CORNERS,
  cross,
  dot,
  HALF_RADII_TO_A_ROW,
  TO_CORNER,
  type Vector,
  vectorBetween,
} from './directions.js';
import { cellOf, type Hex } from './hex.js';

/** A hex that a line passes through, or the two that it runs between along their shared side. */
export type Crossing = readonly [Hex] | readonly [Hex, Hex];

/** How many corners of the hex at `centre` lie left of a line from the origin, and how many right. */
function countCornersEachSide(line: Vector, centre: Vector): [left: number, right: number] {
  const offset = cross(line, centre);
  const offsets = CORNERS.map((corner) => offset + cross(line, TO_CORNER[corner]));
  return [offsets.filter((each) => each < 0).length, offsets.filter((each) => each > 0).length];
}

function isBetween(value: number, first: number, second: number, slack: number): boolean {
  return value >= Math.min(first, second) - slack && value <= Math.max(first, second) + slack;
}

/**
 * What lies between two centres, nearest `from` first. A hex that is only touched at a corner is left out,
 * and so is a side along the edge of the board, since nothing beyond it can block.
 */
export function crossingsBetween(hexes: readonly Hex[], from: Hex, to: Hex): Crossing[] {
  const line = vectorBetween(from, to);
  const [start, end] = [cellOf(from), cellOf(to)];
  const found: [along: number, crossing: Crossing][] = [];
  const touchedAlongSide = new Map<number, Hex>();
  for (const hex of hexes) {
    const { row, across } = cellOf(hex);
    if (!isBetween(row, start.row, end.row, 0) || !isBetween(across, start.across, end.across, 1)) continue;
    const centre = { east: across - start.across, south: HALF_RADII_TO_A_ROW * (row - start.row) };
    const along = dot(line, centre);
    if (along <= 0 || along >= dot(line, line)) continue;
    const [left, right] = countCornersEachSide(line, centre);
    if (left > 0 && right > 0) found.push([along, [hex]]);
    else if (left + right === CORNERS.length - 2) {
      const partner = touchedAlongSide.get(along);
      if (partner) found.push([along, [partner, hex]]);
      else touchedAlongSide.set(along, hex);
    }
  }
  return found.sort(([first], [second]) => first - second).map(([, crossing]) => crossing);
}
