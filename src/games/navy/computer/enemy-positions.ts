import { meanBy } from 'es-toolkit/math/meanBy';
import { clamp } from '../../../lib/numbers.js';
import { lastKnownOf, shipsAfloat, sightRangesOf } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import { type ByShip, enemyOf, entriesOf, type ShipName, type Side } from '../rules/fleets.js';
import { MIDDLE } from '../rules/middle.js';
import { ALL_COORDS, COMPASS, type Coords, coordsOf, indexAt, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import type { LevelSettings } from './levels.js';

/** The probability that a ship is on each square, in the order of `ALL_COORDS`. The sum is 1. */
export type PositionOdds = Float64Array;

/** A square that was last seen this many turns ago counts as unsearched. */
const TURNS_TO_FORGET = 12;
/** Ships can enter a searched area only from its edges, so it goes stale slowly at first. */
const STALENESS_EXPONENT = 1.5;
/** An unseen ship is expected to keep its heading at this share of its speed, for this many turns. */
const [EXPECTED_SPEED_SHARE, TURNS_ON_COURSE] = [0.5, 5];
/** A ship that was never seen has probably made for the centre at this share of its speed, across and then forward. */
const GATHERING_SPEED_SHARE = 0.8;
/** After this turn, a fleet that came that way would have been met. */
const LAST_GATHERING_GUESS = 8;
/** The weight of that guess against the others, and twice the variance around it. */
const [GATHERING_WEIGHT, GATHERING_SPREAD] = [6, 18];
/** A square beside the enemies in sight is up to this much likelier to hold another. It outweighs a recent search. */
const FORMATION_WEIGHT = 300;
const FORMATION_SPREAD = 5;
/** This keeps every reachable square possible. */
const LEAST_WEIGHT = 0.003;

/** A bell curve that is 1 at `centre`. `spread` is twice its variance. */
function closeness({ row, column }: Coords, centre: Coords, spread: number): number {
  return Math.exp(-((row - centre.row) ** 2 + (column - centre.column) ** 2) / spread);
}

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

/** Raises the weights of the squares around the enemies that were in sight in the last turn. */
function favourFormation(weights: Float64Array, view: NavyView, side: Side): void {
  const seen = shipsAfloat(view, enemyOf(side))
    .map((name) => lastKnownOf(view, name))
    .filter(({ turn }) => turn > 0 && turn === view.turn)
    .map(({ square }) => coordsOf(square));
  if (seen.length === 0) return;
  const centre = { row: meanBy(seen, ({ row }) => row), column: meanBy(seen, ({ column }) => column) };
  for (const [index, coords] of ALL_COORDS.entries())
    weights[index] =
      (weights[index] ?? 0) * (1 + FORMATION_WEIGHT * closeness(coords, centre, FORMATION_SPREAD));
}

function guessGatheringPlace(start: Coords, steps: number): Coords {
  const centre = coordsOf(MIDDLE.centre);
  const across = clamp(centre.column - start.column, -steps, steps);
  const left = steps - Math.abs(across);
  return { row: start.row + clamp(centre.row - start.row, -left, left), column: start.column + across };
}

function estimatePosition(view: NavyView, name: ShipName, weights: Float64Array): PositionOdds {
  const { square, heading, percent, turn } = lastKnownOf(view, name);
  const [last, odds] = [coordsOf(square), new Float64Array(ALL_COORDS.length)];
  if (view.ships[name]) return odds.fill(1, indexAt(last), indexAt(last) + 1);
  const [age, { speed }, direction] = [
    view.turn - turn,
    statsAt(view.fleets, name, percent),
    COMPASS[heading],
  ];
  // A ship may have moved on for most of the turn in which it was last seen.
  const reach = turn === 0 ? age * speed : (age + 1) * statsAt(view.fleets, name, 100).speed;
  const expectedSteps = EXPECTED_SPEED_SHARE * speed * Math.min(age, TURNS_ON_COURSE);
  const spread = 2 * (1 + (speed * speed * (age + 0.5)) / 2);
  const ahead = {
    row: last.row + expectedSteps * direction.row,
    column: last.column + expectedSteps * direction.column,
  };
  const gathered =
    turn === 0 && age <= LAST_GATHERING_GUESS
      ? guessGatheringPlace(last, GATHERING_SPEED_SHARE * speed * age)
      : null;
  let sum = 0;
  for (const [index, coords] of ALL_COORDS.entries()) {
    if (stepsBetween(last, coords) > reach) continue;
    const [ifStayed, ifSailedOn] = [closeness(coords, last, spread), closeness(coords, ahead, spread)];
    const ifGathered = gathered ? closeness(coords, gathered, GATHERING_SPREAD) : 0;
    odds[index] =
      (ifStayed + ifSailedOn + GATHERING_WEIGHT * ifGathered + LEAST_WEIGHT) *
      ((weights[index] ?? 0) + Number.EPSILON);
    sum += odds[index] ?? 0;
  }
  return odds.map((weight) => weight / sum);
}

/** Estimates where each enemy afloat is, from its last sighting and the squares that the side has seen since. */
export function estimatePositions(
  views: readonly NavyView[],
  now: NavyView,
  side: Side,
  { expectsFormation }: LevelSettings,
): ByShip<PositionOdds> {
  const weights = measureStaleness(views, now, side);
  if (expectsFormation) favourFormation(weights, now, side);
  return Object.fromEntries(
    shipsAfloat(now, enemyOf(side)).map((name) => [name, estimatePosition(now, name, weights)]),
  );
}
