import { maxBy } from 'es-toolkit/array/maxBy';
import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import type { Chance } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, shipsAfloat } from '../input/planning/knowledge.js';
import {
  type ByShip,
  enemyOf,
  entriesOf,
  isArmed,
  SHIPS,
  type ShipName,
  type Side,
} from '../rules/fleets.js';
import { ALL_COORDS, type Coords, coordsOf, distanceBetween, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import { LAST_TURN } from '../rules/state.js';
import type { NavyView } from '../rules/view.js';
import type { PositionOdds } from './enemy-positions.js';
import type { LevelSettings } from './levels.js';

/** Scores the square that a ship ends the turn on, apart from any fighting. */
export type PositionScorer = (end: Coords) => number;

/** The centres of the areas that a search chooses between. */
const SEARCH_AREAS = ALL_COORDS.filter(({ row, column }) => row % SIGHT === 0 && column % SIGHT === 0).filter(
  ({ row, column }) => Math.min(row, column) > 0 && Math.max(row, column) < SEA_SIZE - 1,
);
/** An area that is this many steps away scores half as much. */
const HALVING_STEPS = 8;
/** With this few turns left, a side that is not ahead on damage withdraws no ship. */
const LATE_TURNS = 8;
/** An area's score is raised at random by up to this share, so that searches vary. */
const SEARCH_NOISE = 0.3;
/** The value of finding the enemy's repair ship, where an armed ship has a value of 1. */
const REPAIR_SHIP_VALUE = 0.3;
/** A ship within this distance of the fleet's centre is in formation. */
const FORMATION_RADIUS = 2;
/** With no armed enemy in sight, a ship stays with the repair ship until it is above this percentage. */
const REPAIRED_PERCENT = 80;
const WITHDRAWAL_FACTOR = 3;
const SPREAD_OUT_RATIO = 2.5;

/** Scores each of `SEARCH_AREAS` by the chance that enemies are in it. */
export function scoreSearchAreas(oddsByShip: ByShip<PositionOdds>, chance: Chance): number[] {
  const values = new Float64Array(ALL_COORDS.length);
  for (const [name, odds] of entriesOf(oddsByShip)) {
    const value = isArmed(name) ? 1 : REPAIR_SHIP_VALUE;
    for (let index = 0; index < values.length; index++)
      values[index] = (values[index] ?? 0) + value * (odds[index] ?? 0);
  }
  return SEARCH_AREAS.map(({ row, column }) => {
    let sum = 0;
    for (let down = row - SIGHT; down <= row + SIGHT; down++)
      for (let across = column - SIGHT; across <= column + SIGHT; across++)
        sum += values[down * SEA_SIZE + across] ?? 0;
    return sum * (1 + SEARCH_NOISE * chance());
  });
}

/** The goal is the nearest armed enemy in sight, or else the best search area for its distance. */
function chooseGoal(from: Coords, view: NavyView, side: Side, areaScores: readonly number[]): Coords {
  const seen = entriesOf(view.ships, enemyOf(side)).flatMap(([name, { square }]) =>
    isArmed(name) ? [coordsOf(square)] : [],
  );
  const nearest = minBy(seen, (enemy) => stepsBetween(from, enemy));
  if (nearest) return nearest;
  return (
    maxBy(
      SEARCH_AREAS,
      (area, index) => (areaScores[index] ?? 0) / (HALVING_STEPS + stepsBetween(from, area)),
    ) ?? from
  );
}

function isWithdrawing(view: NavyView, name: ShipName, settings: LevelSettings): boolean {
  const { side } = SHIPS[name];
  const isBehindLate =
    LAST_TURN - view.turn <= LATE_TURNS && (view.dealt?.[side] ?? 0) <= (view.dealt?.[enemyOf(side)] ?? 0);
  const seesNoArmedEnemy = !entriesOf(view.ships, enemyOf(side)).some(([enemy]) => isArmed(enemy));
  const limit = seesNoArmedEnemy && settings.expectsMovement ? REPAIRED_PERCENT : settings.withdrawPercent;
  return !isBehindLate && lastKnownOf(view, name).percent <= limit;
}

function straightLineBetween(from: Coords, to: Coords): number {
  return Math.hypot(from.row - to.row, from.column - to.column);
}

function firepowerOf(view: NavyView, name: ShipName): number {
  return SHIPS[name].attack * lastKnownOf(view, name).percent;
}

/** The centre of the ships, weighted by their firepower. */
function weightedCentre(
  view: NavyView,
  names: readonly ShipName[],
  placeOf: (name: ShipName) => Coords,
): Coords {
  const total = sumBy(names, (name) => firepowerOf(view, name));
  const mean = (axis: keyof Coords): number =>
    sumBy(names, (name) => placeOf(name)[axis] * firepowerOf(view, name)) / total;
  return { row: mean('row'), column: mean('column') };
}

/** A fleet with far more firepower than the enemy has left can safely spread out to search. */
function canSpreadOut(view: NavyView, side: Side): boolean {
  const total = (whose: Side): number => sumBy(shipsAfloat(view, whose), (name) => firepowerOf(view, name));
  return total(side) >= SPREAD_OUT_RATIO * total(enemyOf(side));
}

/**
 * The scores gather the fleet, keep it together as it advances, and bring damaged ships and the repair ship
 * together.
 */
export function buildPositionScorer(
  view: NavyView,
  name: ShipName,
  areaScores: readonly number[],
  settings: LevelSettings,
): PositionScorer {
  const { side } = SHIPS[name];
  const endOf = (ship: ShipName): Coords => coordsOf(plannedPose(view, ship).square);
  const startOf = (ship: ShipName): Coords => coordsOf(lastKnownOf(view, ship).square);
  const armed = shipsAfloat(view, side).filter(isArmed);
  const repairShip = shipsAfloat(view, side).find((ship) => !isArmed(ship));

  if (name === repairShip) {
    const withdrawing = armed.filter((ship) => isWithdrawing(view, ship, settings));
    const damaged = minBy(withdrawing, (ship) => stepsBetween(startOf(name), endOf(ship)));
    const destination = damaged ? endOf(damaged) : weightedCentre(view, armed, endOf);
    return (end) => -settings.advanceWeight * Math.max(1, straightLineBetween(end, destination));
  }
  if (repairShip && isWithdrawing(view, name, settings))
    return (end) =>
      -WITHDRAWAL_FACTOR * settings.advanceWeight * Math.max(1, distanceBetween(end, endOf(repairShip)));

  const others = armed.filter((ship) => ship !== name);
  if (settings.cohesionWeight === 0 || others.length === 0 || canSpreadOut(view, side)) {
    const goal = chooseGoal(startOf(name), view, side, areaScores);
    return (end) => -settings.advanceWeight * straightLineBetween(end, goal);
  }
  const [middle, othersCentre] = [weightedCentre(view, armed, startOf), weightedCentre(view, others, endOf)];
  const goal = chooseGoal(middle, view, side, areaScores);
  const isGathering =
    view.turn < settings.gatherTurns &&
    armed.some((ship) => straightLineBetween(startOf(ship), middle) > 2 * FORMATION_RADIUS);
  const advanceWeight = isGathering ? 0 : settings.advanceWeight;
  return (end) =>
    -advanceWeight * straightLineBetween(end, goal) -
    settings.cohesionWeight * Math.max(0, straightLineBetween(end, othersCentre) - FORMATION_RADIUS);
}
