import { afloatOn, lookoutsOf, whereabouts } from '../input/planning/knowledge.js';
import { powersAt } from '../rules/condition.js';
import { type ByShip, enemyOf, entriesOf, type ShipName, type Side } from '../rules/fleets.js';
import { COMPASS, indexAt, POINTS, type Point, pointOf, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';

/** How likely a ship is to be on each square, in the order of `POINTS`. The sum is 1. */
export type Belief = Float64Array;

/** Water that was searched this many turns ago may hold anything again. */
const TURNS_TO_FORGET = 12;
/** Ships come back into it from the edges, so slowly at first. */
const SLOW_START = 1.5;
/** A ship is expected to hold its course at this share of its speed, for a few turns. */
const [ONWARD_SHARE, ONWARD_TURNS] = [0.5, 5];
/** Keeps every reachable square possible. */
const FAINT_CHANCE = 0.003;

/** For each square, how far it has become unknown again since the side last looked at it: 0 to 1. */
function stalenessOf(views: readonly NavyView[], now: NavyView, side: Side): Float64Array {
  const staleness = new Float64Array(POINTS.length).fill(1);
  const look = ({ row, column }: Point, reach: number, age: number): void => {
    for (let down = Math.max(0, row - reach); down <= Math.min(SEA_SIZE - 1, row + reach); down++) {
      const [from, to] = [Math.max(0, column - reach), Math.min(SEA_SIZE, column + reach + 1)];
      staleness.fill((age / TURNS_TO_FORGET) ** SLOW_START, down * SEA_SIZE + from, down * SEA_SIZE + to);
    }
  };
  for (const view of views.filter(({ turn }) => now.turn - turn < TURNS_TO_FORGET)) {
    const age = now.turn - view.turn;
    for (const [, track] of entriesOf(view.report?.tracks ?? {}, side))
      for (const pose of track) if (pose) look(pointOf(pose.square), SIGHT, age + 1);
    for (const [, { square, reach }] of entriesOf(lookoutsOf(view, side))) look(pointOf(square), reach, age);
  }
  return staleness;
}

function beliefIn(view: NavyView, name: ShipName, staleness: Float64Array): Belief {
  const { square, heading, percent, turn } = whereabouts(view, name);
  const [last, belief] = [pointOf(square), new Float64Array(POINTS.length)];
  if (view.ships[name]) return belief.fill(1, indexAt(last), indexAt(last) + 1);
  const [age, { speed }, course] = [view.turn - turn, powersAt(name, percent), COMPASS[heading]];
  // It may have had most of the turn in which it was last seen to slip away.
  const reach = turn === 0 ? age * speed : (age + 1) * powersAt(name, 100).speed;
  const run = ONWARD_SHARE * speed * Math.min(age, ONWARD_TURNS);
  const spread = 2 * (1 + (speed * speed * (age + 0.5)) / 2);
  let sum = 0;
  for (const [index, point] of POINTS.entries()) {
    if (stepsBetween(last, point) > reach) continue;
    const [down, across] = [point.row - last.row, point.column - last.column];
    const idling = Math.exp(-(down ** 2 + across ** 2) / spread);
    const sailing = Math.exp(
      -((down - run * course.row) ** 2 + (across - run * course.column) ** 2) / spread,
    );
    belief[index] = (idling + sailing + FAINT_CHANCE) * ((staleness[index] ?? 0) + Number.EPSILON);
    sum += belief[index] ?? 0;
  }
  return belief.map((weight) => weight / sum);
}

/** Where each enemy afloat may be, from where it was last seen and where the side has looked since. */
export function beliefsOf(views: readonly NavyView[], now: NavyView, side: Side): ByShip<Belief> {
  const staleness = stalenessOf(views, now, side);
  return Object.fromEntries(
    afloatOn(now, enemyOf(side)).map((name) => [name, beliefIn(now, name, staleness)]),
  );
}
