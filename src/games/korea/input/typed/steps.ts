import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { COMPASS } from '../../rules/format-action.js';
import { type Square, xOf, yOf } from '../../rules/map.js';
import { UNIT_STATS } from '../../rules/units.js';
import { squareOf } from './places.js';
import type { Scanner } from './scanner.js';

const MOST_STEPS = UNIT_STATS.ARM.points;

/** A count after a space belongs to the step only where it cannot begin the next order. */
export const STEP =
  /^((?:north|south)[ -]?(?:east|west)|north|south|east|west|[ns][ew]?|[ew])(\d{1,3}| \d{1,3}(?= ?(?:;|$)))?\b/;

/** Reads compass steps, such as `n3 ne e2`, into the squares that they lead through. */
export function readSteps(scanner: Scanner, start: Square): Checked<Square[]> {
  const path: Square[] = [];
  for (let step = scanner.take(STEP); step; step = scanner.take(STEP)) {
    const [east, south] = COMPASS[(step[1] ?? '').replace(/orth|outh|ast|est|[ -]/g, '')] ?? [0, 0];
    for (let count = Number(step[2] ?? 1); count > 0; count--) {
      const from = path.at(-1) ?? start;
      const next = squareOf(xOf(from) + east, yOf(from) + south);
      if (!next.ok) return next;
      if (path.push(next.value) > MOST_STEPS)
        return refuse(`No unit can take more than ${MOST_STEPS} steps in a turn.`);
    }
    if (scanner.sees(/^, ?[nsew]{1,2}\d*\b/)) scanner.take(/^,/);
  }
  return path.length > 0 ? allow(path) : scanner.expected('steps, such as `n3 ne e2`');
}
