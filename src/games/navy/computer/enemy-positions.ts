import { lastKnownOf, shipsAfloat, sightRangesOf } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import { type ByShip, enemyOf, entriesOf, type ShipName, type Side } from '../rules/fleets.js';
import { ALL_COORDS, COMPASS, type Coords, coordsOf, indexAt, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';

/** The probability that a ship is on each square, in the order of `ALL_COORDS`. The sum is 1. */
export type PositionOdds = Float64Array;

/** A square that was last seen this many turns ago counts as unsearched. */
const TURNS_TO_FORGET = 12;
/** Ships can enter a searched area only from its edges, so it goes stale slowly at first. */
const STALENESS_EXPONENT = 1.5;
/** An unseen ship is expected to keep its heading at this share of its speed, for this many turns. */
const [EXPECTED_SPEED_SHARE, TURNS_ON_COURSE] = [0.5, 5];
/** This keeps every reachable square possible. */
const LEAST_WEIGHT = 0.003;

/** For each square, a number from 0 (in sight now) to 1 (unsearched). */
function measureStaleness(views: readonly NavyView[], now: NavyView, side: Side): Float64Array {
  const staleness = new Float64Array(ALL_COORDS.length).fill(1);
  const markSeen = ({ row, column }: Coords, reach: number, age: number): void => {
    for (let down = Math.max(0, row - reach); down <= Math.min(SEA_SIZE - 1, row + reach); down++) {
      const [from, to] = [Math.max(0, column - reach), Math.min(SEA_SIZE, column + reach + 1)];
      staleness.fill(
        (age / TURNS_TO_FORGET) ** STALENESS_EXPONENT,
        down * SEA_SIZE + from,
        down * SEA_SIZE + to,
      );
    }
  };
  for (const view of views.filter(({ turn }) => now.turn - turn < TURNS_TO_FORGET)) {
    const age = now.turn - view.turn;
    for (const [, track] of entriesOf(view.report?.tracks ?? {}, side))
      for (const pose of track) if (pose) markSeen(coordsOf(pose.square), SIGHT, age + 1);
    for (const [, { square, reach }] of entriesOf(sightRangesOf(view, side)))
      markSeen(coordsOf(square), reach, age);
  }
  return staleness;
}

function estimatePosition(view: NavyView, name: ShipName, staleness: Float64Array): PositionOdds {
  const { square, heading, percent, turn } = lastKnownOf(view, name);
  const [last, odds] = [coordsOf(square), new Float64Array(ALL_COORDS.length)];
  if (view.ships[name]) return odds.fill(1, indexAt(last), indexAt(last) + 1);
  const [age, { speed }, direction] = [view.turn - turn, statsAt(name, percent), COMPASS[heading]];
  // A ship may have moved on for most of the turn in which it was last seen.
  const reach = turn === 0 ? age * speed : (age + 1) * statsAt(name, 100).speed;
  const expectedSteps = EXPECTED_SPEED_SHARE * speed * Math.min(age, TURNS_ON_COURSE);
  const spread = 2 * (1 + (speed * speed * (age + 0.5)) / 2);
  let sum = 0;
  for (const [index, coords] of ALL_COORDS.entries()) {
    if (stepsBetween(last, coords) > reach) continue;
    const [down, across] = [coords.row - last.row, coords.column - last.column];
    const ifStayed = Math.exp(-(down ** 2 + across ** 2) / spread);
    const ifSailedOn = Math.exp(
      -((down - expectedSteps * direction.row) ** 2 + (across - expectedSteps * direction.column) ** 2) /
        spread,
    );
    odds[index] = (ifStayed + ifSailedOn + LEAST_WEIGHT) * ((staleness[index] ?? 0) + Number.EPSILON);
    sum += odds[index] ?? 0;
  }
  return odds.map((weight) => weight / sum);
}

/** Estimates where each enemy afloat is, from its last sighting and the squares that the side has seen since. */
export function estimatePositions(
  views: readonly NavyView[],
  now: NavyView,
  side: Side,
): ByShip<PositionOdds> {
  const staleness = measureStaleness(views, now, side);
  return Object.fromEntries(
    shipsAfloat(now, enemyOf(side)).map((name) => [name, estimatePosition(now, name, staleness)]),
  );
}
