import { least, sumOf } from '../../../lib/numbers.js';
import { Spread } from '../input/routes/spread.js';
import type { Field } from '../rules/field.js';
import { distance, MAP_WIDTH, SQUARE_COUNT, type Square, yOf } from '../rules/map.js';
import { factorOf, opposite, type Side, totalFactor, type Unit } from '../rules/units.js';
import type { Draft } from './draft.js';
import { traceLine } from './trace.js';

/** In movement points: further than any march on the peninsula. */
export const LONGEST_MARCH = 200;
/** Fewer infantry divisions do better to bar the ways to their cities. */
const FEWEST_FOR_FRONT = 8;
/** With this many times the enemy's cities, a side closes in on what is left: a front would only face it. */
const CITIES_FOR_PURSUIT = 4;
/** A unit of the main body has this many factors within range, and this share of the most that any unit has. */
const BODY = { range: 10, factors: 5, share: 0.3 };
/** The front keeps this many squares from the enemy's main body, and no such square is more points away. */
const STANDOFF = { squares: 3, points: 14 };
/** Against one more square of front to man: what it is worth to have each of these behind the front. */
const CLAIMS = { ownGround: 0.05, ownFactor: 0.5, enemyGround: -0.05, besideEnemy: -0.2, enemyFactor: -0.5 };
/** More squares of sea than this part one stretch of a line from the next. */
const WIDEST_INLET = 4;
/** Added to each distance, so that one enemy close by does not outweigh an army a little further off. */
const BLUR = 4;

/** A line from coast to coast between the two armies. */
export interface Front {
  /** From west to east. */
  readonly squares: readonly Square[];
  /** Added to a square, gives the next one towards home. */
  readonly rearward: number;
  /** Greater the more of the enemy's main body is near. */
  dangerAt(square: Square): number;
}

/** An army without its raiders and stragglers. */
function mainBodyOf(units: readonly Unit[]): Unit[] {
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
    return sumOf(homes, ({ centre }) => yOf(centre)) / homes.length;
  };
  return middleOf(side) > middleOf(opposite(side));
}

/** By square, and 0 where neither army can march. Ground belongs to the army that is nearer. */
function claimsOf(field: Field, friends: readonly Unit[], foes: readonly Unit[]): Float32Array {
  const marchOf = (units: readonly Unit[]): Spread =>
    new Spread(field, { starts: units.map(({ at }) => at), type: 'INF', budget: LONGEST_MARCH });
  const [ours, theirs] = [marchOf(friends), marchOf(foes)];
  const claims = new Float32Array(SQUARE_COUNT);
  for (const square of ours.squares) claims[square] = CLAIMS.ownGround;
  for (const square of theirs.squares) {
    const cost = theirs.costTo(square);
    if (cost <= STANDOFF.points && foes.some(({ at }) => distance(at, square) < STANDOFF.squares))
      claims[square] = CLAIMS.besideEnemy;
    else if (cost <= ours.costTo(square)) claims[square] = CLAIMS.enemyGround;
  }
  // Or an army with little ground left would find it cheaper to have no front at all.
  for (const friend of friends)
    if ((claims[friend.at] ?? 0) > 0) claims[friend.at] = factorOf(friend) * CLAIMS.ownFactor;
  for (const foe of foes) claims[foe.at] = factorOf(foe) * CLAIMS.enemyFactor;
  return claims;
}

function stretchesOf(line: readonly Square[]): Square[][] {
  const stretches: Square[][] = [];
  for (const square of line) {
    const last = stretches.at(-1);
    if (last?.some((each) => distance(each, square) <= WIDEST_INLET)) last.push(square);
    else stretches.push([square]);
  }
  return stretches;
}

/** In the full war, while it has the infantry for one and the enemy has an army and a country. */
export function keepsFront({ field, side, enemies, stakes, style }: Draft): boolean {
  if (field.theatre.scenario.aims || style.steadiness === 0 || stakes.isLastTurn) return false;
  if (field.citiesOf(side).length >= field.citiesOf(opposite(side)).length * CITIES_FOR_PURSUIT) return false;
  const units = field.unitsOf(side);
  return (
    units.filter(({ type }) => type === 'INF').length >= FEWEST_FOR_FRONT &&
    [units, enemies].every((army) => mainBodyOf(army).length > 0)
  );
}

/** Null if it keeps none, or no land lies between the armies. */
export function frontOf(draft: Draft): Front | null {
  if (!keepsFront(draft)) return null;
  const { field, side, enemies } = draft;
  const foes = mainBodyOf(enemies);
  const rearward = livesInSouth(field, side) ? MAP_WIDTH : -MAP_WIDTH;
  const claims = claimsOf(field, mainBodyOf(field.unitsOf(side)), foes);
  const line = traceLine(field.theatre, claims, rearward).filter((square) => claims[square] !== 0);
  const dangerAt = (square: Square): number =>
    sumOf(foes, (foe) => factorOf(foe) / (BLUR + distance(foe.at, square)) ** 2);
  // The line may cross China too, far from the war.
  const squares = least(stretchesOf(line), (stretch) => -sumOf(stretch, dangerAt));
  return squares ? { squares, rearward, dangerAt } : null;
}
