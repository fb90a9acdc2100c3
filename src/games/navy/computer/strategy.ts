import type { Chance } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { afloatOn, whereabouts } from '../input/planning/knowledge.js';
import {
  type ByShip,
  enemyOf,
  entriesOf,
  isArmed,
  SHIPS,
  type ShipName,
  type Side,
} from '../rules/fleets.js';
import { gapBetween, POINTS, type Point, pointOf, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import { LAST_TURN } from '../rules/state.js';
import type { NavyView } from '../rules/view.js';
import type { Belief } from './beliefs.js';
import type { Style } from './levels.js';

/** What ending the turn on a square is worth to a ship, apart from any fighting. */
export type Pull = (end: Point) => number;

/** The middles of the patches of sea that a search chooses between. */
const PATCHES = POINTS.filter(({ row, column }) => row % SIGHT === 0 && column % SIGHT === 0).filter(
  ({ row, column }) => Math.min(row, column) > 0 && Math.max(row, column) < SEA_SIZE - 1,
);
/** A patch this many steps away is worth half as much. */
const PATIENCE = 8;
/** The most that chance adds to a patch's worth, so that no two searches are alike. */
const FANCY = 0.3;
const UNARMED_PRIZE = 0.3;
/** A ship this near to the middle of the fleet is in station. */
const STATION = 2;
/** Out of sight of the enemy, a ship stays with the repair ship until it is this sound. */
const REFITTED = 80;
const WITHDRAWAL_URGE = 3;
const OVERWHELMING = 2.5;

/** The chance of finding something in each patch, in the order of `PATCHES`. */
export function prospectsOf(beliefs: ByShip<Belief>, chance: Chance): number[] {
  const prizes = new Float64Array(POINTS.length);
  for (const [name, belief] of entriesOf(beliefs)) {
    const worth = isArmed(name) ? 1 : UNARMED_PRIZE;
    for (let index = 0; index < prizes.length; index++)
      prizes[index] = (prizes[index] ?? 0) + worth * (belief[index] ?? 0);
  }
  return PATCHES.map(({ row, column }) => {
    let sum = 0;
    for (let down = row - SIGHT; down <= row + SIGHT; down++)
      for (let across = column - SIGHT; across <= column + SIGHT; across++)
        sum += prizes[down * SEA_SIZE + across] ?? 0;
    return sum * (1 + FANCY * chance());
  });
}

/** The nearest armed enemy in sight, or else the patch that is likeliest to hold one soon. */
function goalFrom(from: Point, view: NavyView, side: Side, prospects: readonly number[]): Point {
  const seen = entriesOf(view.ships, enemyOf(side)).flatMap(([name, { square }]) =>
    isArmed(name) ? [pointOf(square)] : [],
  );
  const [nearest] = seen.sort((one, other) => stepsBetween(from, one) - stepsBetween(from, other));
  if (nearest) return nearest;
  const worths = PATCHES.map(
    (patch, index) => (prospects[index] ?? 0) / (PATIENCE + stepsBetween(from, patch)),
  );
  return PATCHES[worths.indexOf(Math.max(...worths))] ?? from;
}

function isWithdrawing(view: NavyView, name: ShipName, style: Style): boolean {
  const { side } = SHIPS[name];
  const isBehindLate =
    LAST_TURN - view.turn <= PATIENCE && (view.dealt?.[side] ?? 0) <= (view.dealt?.[enemyOf(side)] ?? 0);
  const isQuiet = !entriesOf(view.ships, enemyOf(side)).some(([enemy]) => isArmed(enemy));
  const limit = isQuiet && style.foresees ? REFITTED : style.withdrawsAt;
  return !isBehindLate && whereabouts(view, name).percent <= limit;
}

function lineBetween(from: Point, to: Point): number {
  return Math.hypot(from.row - to.row, from.column - to.column);
}

function gunsOf(view: NavyView, name: ShipName): number {
  return SHIPS[name].attack * whereabouts(view, name).percent;
}

/** The middle of those ships, nearer to the heavier guns. */
function middleOf(view: NavyView, names: readonly ShipName[], placeOf: (name: ShipName) => Point): Point {
  const total = names.reduce((sum, name) => sum + gunsOf(view, name), 0);
  const mean = (axis: keyof Point): number =>
    names.reduce((sum, name) => sum + placeOf(name)[axis] * gunsOf(view, name), 0) / total;
  return { row: mean('row'), column: mean('column') };
}

/** A fleet that far outguns what is left of the enemy's can spread out to find it. */
function isOverwhelming(view: NavyView, side: Side): boolean {
  const total = (whose: Side): number =>
    afloatOn(view, whose).reduce((sum, name) => sum + gunsOf(view, name), 0);
  return total(side) >= OVERWHELMING * total(enemyOf(side));
}

/** It gathers the fleet, keeps it together on its way to the enemy, and brings the battered and the repair ship to each other. */
export function pullOn(view: NavyView, name: ShipName, prospects: readonly number[], style: Style): Pull {
  const { side } = SHIPS[name];
  const endOf = (ship: ShipName): Point => pointOf(plannedPose(view, ship).square);
  const startOf = (ship: ShipName): Point => pointOf(whereabouts(view, ship).square);
  const armed = afloatOn(view, side).filter(isArmed);
  const tender = afloatOn(view, side).find((ship) => !isArmed(ship));

  if (name === tender) {
    const [patient] = armed
      .filter((ship) => isWithdrawing(view, ship, style))
      .sort(
        (one, other) => stepsBetween(startOf(name), endOf(one)) - stepsBetween(startOf(name), endOf(other)),
      );
    const berth = patient ? endOf(patient) : middleOf(view, armed, endOf);
    return (end) => -style.eagerness * Math.max(1, lineBetween(end, berth));
  }
  if (tender && isWithdrawing(view, name, style))
    return (end) => -WITHDRAWAL_URGE * style.eagerness * Math.max(1, gapBetween(end, endOf(tender)));

  const others = armed.filter((ship) => ship !== name);
  if (style.cohesion === 0 || others.length === 0 || isOverwhelming(view, side)) {
    const goal = goalFrom(startOf(name), view, side, prospects);
    return (end) => -style.eagerness * lineBetween(end, goal);
  }
  const [middle, station] = [middleOf(view, armed, startOf), middleOf(view, others, endOf)];
  const goal = goalFrom(middle, view, side, prospects);
  const isMustering =
    view.turn < style.mustersFor && armed.some((ship) => lineBetween(startOf(ship), middle) > 2 * STATION);
  const eagerness = isMustering ? 0 : style.eagerness;
  return (end) =>
    -eagerness * lineBetween(end, goal) - style.cohesion * Math.max(0, lineBetween(end, station) - STATION);
}
