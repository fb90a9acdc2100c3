import { maxBy } from 'es-toolkit/array/maxBy';
import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import type { Chance } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, shipsAfloat } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import {
  type ByShip,
  enemyOf,
  entriesOf,
  FIGURES,
  isArmed,
  SHIPS,
  type ShipName,
  type Side,
} from '../rules/fleets.js';
import { FIRST_MIDDLE_TURN, isMiddleMarked, MIDDLE } from '../rules/middle.js';
import { ALL_COORDS, type Coords, coordsOf, distanceBetween, SEA_SIZE, stepsBetween } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import { LAST_TURN } from '../rules/state.js';
import type { NavyView } from '../rules/view.js';
import type { PositionOdds } from './enemy-positions.js';
import type { LevelSettings } from './levels.js';

/** Scores the square that a ship ends the turn on, apart from any fighting. */
export type PositionScorer = (end: Coords) => number;

/** What the whole fleet steers by this turn. */
interface FleetGoals {
  readonly areaScores: readonly number[];
  /** Null once the fleet has gathered. */
  readonly meeting: Coords | null;
}

const CENTRE = coordsOf(MIDDLE.centre);
/** The fleet is to be together after this many turns. */
const GATHER_TURNS = 4;
/** A meeting place's distance from the centre is raised at random by up to this much, so that openings vary. */
const MEETING_NOISE = 1;
/** The cost of each step by which a ship would be late for the middle. It outweighs any one shot. */
const LATE_STEP_COST = 100;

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
const GATHER_FACTOR = 2;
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

function seesArmedEnemy(view: NavyView, side: Side): boolean {
  return entriesOf(view.ships, enemyOf(side)).some(([enemy]) => isArmed(enemy));
}

function isWithdrawing(view: NavyView, name: ShipName, settings: LevelSettings): boolean {
  const { side } = SHIPS[name];
  const isBehindLate =
    LAST_TURN - view.turn <= LATE_TURNS && (view.dealt?.[side] ?? 0) <= (view.dealt?.[enemyOf(side)] ?? 0);
  const limit = seesArmedEnemy(view, side) ? settings.withdrawPercent : settings.repairedPercent;
  return !isBehindLate && lastKnownOf(view, name).percent <= limit;
}

function straightLineBetween(from: Coords, to: Coords): number {
  return Math.hypot(from.row - to.row, from.column - to.column);
}

function firepowerOf(view: NavyView, name: ShipName): number {
  return FIGURES[view.fleets][name].attack * lastKnownOf(view, name).percent;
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

function speedOf(view: NavyView, name: ShipName): number {
  return statsAt(view.fleets, name, lastKnownOf(view, name).percent).speed;
}

/**
 * Of the squares where the armed ships can be in formation in time, the nearest to the centre of the sea. Gives
 * null once that time is up, or an enemy is in sight.
 */
export function chooseMeetingPlace(view: NavyView, side: Side, chance: Chance): Coords | null {
  const turnsLeft = GATHER_TURNS - view.turn;
  if (turnsLeft <= 0 || entriesOf(view.ships, enemyOf(side)).length > 0) return null;
  const ships = shipsAfloat(view, side)
    .filter(isArmed)
    .map((name) => ({
      from: coordsOf(lastKnownOf(view, name).square),
      reach: speedOf(view, name) * turnsLeft + FORMATION_RADIUS,
    }));
  const costOf = (place: Coords): number =>
    SEA_SIZE * Math.max(0, ...ships.map(({ from, reach }) => stepsBetween(from, place) - reach)) +
    straightLineBetween(place, CENTRE) +
    MEETING_NOISE * chance();
  return minBy(ALL_COORDS, costOf) ?? null;
}

/** Rule 18: brings an armed ship to the middle a turn early, and keeps it there. */
function buildMiddleScorer(view: NavyView, name: ShipName): PositionScorer {
  if (!isArmed(name) || !isMiddleMarked(view) || view.leftMiddle.includes(SHIPS[name].side)) return () => 0;
  const spareSteps = speedOf(view, name) * Math.max(0, FIRST_MIDDLE_TURN - view.turn - 2);
  const stepsAlong = (end: Coords, axis: keyof Coords): number =>
    Math.max(0, Math.abs(end[axis] - CENTRE[axis]) - MIDDLE.reach);
  return (end) =>
    -LATE_STEP_COST * Math.max(0, stepsAlong(end, 'row') + stepsAlong(end, 'column') - spareSteps);
}

/**
 * The scores gather the fleet, keep it together as it advances, and bring damaged ships and the repair ship
 * together.
 */
function buildFleetScorer(
  view: NavyView,
  name: ShipName,
  { areaScores, meeting }: FleetGoals,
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

  if (meeting) return (end) => -settings.advanceWeight * GATHER_FACTOR * straightLineBetween(end, meeting);

  const others = armed.filter((ship) => ship !== name);
  if (settings.cohesionWeight === 0 || others.length === 0 || canSpreadOut(view, side)) {
    const goal = chooseGoal(startOf(name), view, side, areaScores);
    return (end) => -settings.advanceWeight * straightLineBetween(end, goal);
  }
  const [middle, othersCentre] = [weightedCentre(view, armed, startOf), weightedCentre(view, others, endOf)];
  const goal = chooseGoal(middle, view, side, areaScores);
  const advancing = armed.filter((ship) => !repairShip || !isWithdrawing(view, ship, settings));
  const line = seesArmedEnemy(view, side)
    ? 0
    : Math.max(...advancing.map((ship) => straightLineBetween(startOf(ship), goal) - speedOf(view, ship)));
  return (end) =>
    -settings.advanceWeight * straightLineBetween(end, goal) -
    settings.lineWeight * Math.max(0, line - straightLineBetween(end, goal)) -
    settings.cohesionWeight * Math.max(0, straightLineBetween(end, othersCentre) - FORMATION_RADIUS);
}

export function buildPositionScorer(
  view: NavyView,
  name: ShipName,
  goals: FleetGoals,
  settings: LevelSettings,
): PositionScorer {
  const [inFleet, inMiddle] = [buildFleetScorer(view, name, goals, settings), buildMiddleScorer(view, name)];
  return (end) => inFleet(end) + inMiddle(end);
}
