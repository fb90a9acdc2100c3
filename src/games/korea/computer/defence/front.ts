import { maxBy } from 'es-toolkit/array/maxBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { Routes } from '../../input/routes/routes.js';
import type { Field } from '../../rules/field.js';
import { distance, MAP_WIDTH, SQUARE_COUNT, type Square, yOf } from '../../rules/map.js';
import { factorOf, opposite, type Side, totalFactor, type Unit } from '../../rules/units.js';
import type { TurnPlan } from '../turn-plan.js';
import { traceLine } from './trace-line.js';

/** No march on the peninsula costs this many movement points. */
export const LONGEST_MARCH = 200;
/** With fewer infantry divisions than this, a side does better to block the routes to its cities. */
const FEWEST_FOR_FRONT = 8;
/** With this many times the enemy's cities, a side gives up its front and closes in. */
const CITIES_FOR_PURSUIT = 4;
/**
 * A unit is in the main body if the factors within `range` of it reach both `factors` and `share` of the most
 * that any unit has.
 */
const BODY = { range: 10, factors: 5, share: 0.3 };
/** The front keeps this many squares from the enemy's main body. `points` limits the search for such squares. */
const STANDOFF = { squares: 3, points: 14 };
/** The worth of having each of these behind the front, where one square of front costs 1. */
const SQUARE_WORTHS = {
  ownGround: 0.05,
  ownFactor: 0.5,
  enemyGround: -0.05,
  besideEnemy: -0.2,
  enemyFactor: -0.5,
};
/** A line is split into stretches where it crosses more squares of sea than this. */
const WIDEST_INLET = 4;
/** This is added to each distance, so that one enemy close by does not outweigh an army a little further off. */
const DISTANCE_OFFSET = 4;

/** A line from coast to coast between the two armies. */
export interface Front {
  /** Its squares, from west to east. */
  readonly squares: readonly Square[];
  /** Adding this to a square gives the next one towards home. */
  readonly rearward: number;
  /** Grows with the strength and nearness of the enemy's main body. */
  dangerAt(square: Square): number;
}

/** Leaves out air cavalry and the units that are far from the rest. */
function findMainBody(units: readonly Unit[]): Unit[] {
  const marching = units.filter(({ type }) => type !== 'AIR');
  const strengths = marching.map(({ at }) =>
    totalFactor(marching.filter((other) => distance(other.at, at) <= BODY.range)),
  );
  const enough = Math.max(BODY.factors, Math.max(...strengths) * BODY.share);
  return marching.filter((_, index) => (strengths[index] ?? 0) >= enough);
}

function livesInSouth({ theatre: { cities, scenario } }: Field, side: Side): boolean {
  const middleOf = (owner: Side): number => {
    const homes = cities.filter(({ index }) => scenario.owners[index] === owner);
    return sumBy(homes, ({ centre }) => yOf(centre)) / homes.length;
  };
  return middleOf(side) > middleOf(opposite(side));
}

/** Gives each square's worth, or 0 where neither army can march. Ground belongs to the army that is nearer. */
function valueSquares(field: Field, friends: readonly Unit[], enemyBody: readonly Unit[]): Float32Array {
  const marchOf = (units: readonly Unit[]): Routes =>
    new Routes(field, { starts: units.map(({ at }) => at), type: 'INF', budget: LONGEST_MARCH });
  const [ours, theirs] = [marchOf(friends), marchOf(enemyBody)];
  const squareWorths = new Float32Array(SQUARE_COUNT);
  for (const square of ours.squares) squareWorths[square] = SQUARE_WORTHS.ownGround;
  for (const square of theirs.squares) {
    const cost = theirs.costTo(square);
    if (cost <= STANDOFF.points && enemyBody.some(({ at }) => distance(at, square) < STANDOFF.squares))
      squareWorths[square] = SQUARE_WORTHS.besideEnemy;
    else if (cost <= ours.costTo(square)) squareWorths[square] = SQUARE_WORTHS.enemyGround;
  }
  // Units count too, or an army with little ground left would find it cheaper to have no front.
  for (const friend of friends)
    if ((squareWorths[friend.at] ?? 0) > 0)
      squareWorths[friend.at] = factorOf(friend) * SQUARE_WORTHS.ownFactor;
  for (const enemy of enemyBody) squareWorths[enemy.at] = factorOf(enemy) * SQUARE_WORTHS.enemyFactor;
  return squareWorths;
}

function splitIntoStretches(line: readonly Square[]): Square[][] {
  const stretches: Square[][] = [];
  for (const square of line) {
    const last = stretches.at(-1);
    if (last?.some((each) => distance(each, square) <= WIDEST_INLET)) last.push(square);
    else stretches.push([square]);
  }
  return stretches;
}

/** A side keeps a front only in the full war, while it has enough infantry and the enemy is not nearly beaten. */
export function keepsFront({ field, side, enemies, priorities, style }: TurnPlan): boolean {
  if (field.theatre.scenario.aims || style.blockingWeight === 0 || priorities.isLastTurn) return false;
  if (field.citiesOf(side).length >= field.citiesOf(opposite(side)).length * CITIES_FOR_PURSUIT) return false;
  const units = field.unitsOf(side);
  return (
    units.filter(({ type }) => type === 'INF').length >= FEWEST_FOR_FRONT &&
    [units, enemies].every((army) => findMainBody(army).length > 0)
  );
}

/** Gives null if the side keeps no front, or if no land lies between the armies. */
export function traceFront(plan: TurnPlan): Front | null {
  if (!keepsFront(plan)) return null;
  const { field, side, enemies } = plan;
  const enemyBody = findMainBody(enemies);
  const rearward = livesInSouth(field, side) ? MAP_WIDTH : -MAP_WIDTH;
  const squareWorths = valueSquares(field, findMainBody(field.unitsOf(side)), enemyBody);
  const line = traceLine(field.theatre, squareWorths, rearward).filter(
    (square) => squareWorths[square] !== 0,
  );
  const dangerAt = (square: Square): number =>
    sumBy(enemyBody, (enemy) => factorOf(enemy) / (DISTANCE_OFFSET + distance(enemy.at, square)) ** 2);
  // The line may also cross China, far from the war, so only its most threatened stretch is kept.
  const squares = maxBy(splitIntoStretches(line), (stretch) => sumBy(stretch, dangerAt));
  return squares ? { squares, rearward, dangerAt } : null;
}
