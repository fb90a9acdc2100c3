import { geoConicConformal } from 'd3-geo';
import FlatQueue from 'flatqueue';

export const WIDTH = 160;
export const HEIGHT = 116;
export const SQUARE_KM = 9.7;
const EARTH_RADIUS_KM = 6371;

/** @typedef {[number, number]} Spot Squares east and south of the map's north-west corner. */
/** @typedef {[number, number]} Place Latitude and longitude. */

/** Korea stands upright, and the 38th parallel runs between two rows. */
export const projection = geoConicConformal()
  .parallels([35, 41])
  .rotate([-127.5, 0])
  .center([0, 38])
  .scale(EARTH_RADIUS_KM / SQUARE_KM)
  .translate([98, 59]);

/** @type {(place: Place) => Spot} */
export const spotOf = ([latitude, longitude]) =>
  projection([longitude, latitude]) ?? [Number.NaN, Number.NaN];

/** Squares are numbered in rows, and a corner has the number of the square to its south-east. */
export const SQUARES = Array.from({ length: WIDTH * HEIGHT }, (_, square) => square);

/** @type {(square: number) => Spot} */
export const cornerOf = (square) => [square % WIDTH, Math.floor(square / WIDTH)];

/** @type {(square: number) => Spot} */
export const middleOf = (square) => [(square % WIDTH) + 0.5, Math.floor(square / WIDTH) + 0.5];

/**
 * As the game counts: x from 1, and y from 0.
 * @type {(square: number) => [number, number]}
 */
export const pointOf = (square) => [(square % WIDTH) + 1, Math.floor(square / WIDTH)];

/** @type {(from: Spot, to: Spot) => number} */
export const distance = (from, to) => Math.hypot(from[0] - to[0], from[1] - to[1]);

/** @type {(square: number, offsets: number[]) => number[]} */
const offsetSquares = (square, offsets) =>
  offsets
    .map((offset) => square + offset)
    .filter((next) => next >= 0 && next < SQUARES.length && Math.abs((next % WIDTH) - (square % WIDTH)) <= 1);

/** @type {(square: number) => number[]} */
export const sidesOf = (square) => offsetSquares(square, [-WIDTH, 1, WIDTH, -1]);

/** @type {(square: number) => number[]} */
export const neighboursOf = (square) => [
  ...sidesOf(square),
  ...offsetSquares(square, [1 - WIDTH, 1 + WIDTH, WIDTH - 1, -1 - WIDTH]),
];

/**
 * @template Item
 * @param {Item[]} items
 * @returns {[Item, Item][]}
 */
export function pairsOf(items) {
  return items.slice(1).map((item, index) => [/** @type {Item} */ (items[index]), item]);
}

/**
 * The item of least cost, and the first of equals.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} costOf
 * @returns {Item}
 */
export function cheapestOf(items, costOf) {
  const costs = items.map(costOf);
  const best = items[costs.indexOf(Math.min(...costs))];
  if (best === undefined) throw new Error('Nothing on the map fits.');
  return best;
}

/** @type {(spot: Spot, line: Spot[]) => number} */
export function distanceToLine(spot, line) {
  const distances = pairsOf(line).map(([from, to]) => {
    const [east, south] = [to[0] - from[0], to[1] - from[1]];
    const along = ((spot[0] - from[0]) * east + (spot[1] - from[1]) * south) / (east ** 2 + south ** 2 || 1);
    const share = Math.max(0, Math.min(1, along));
    return distance(spot, [from[0] + share * east, from[1] + share * south]);
  });
  return Math.min(...distances);
}

const COST_STEPS = 1000;

/**
 * The cheapest path, with both its ends. Costs are rounded, so that a last digit never breaks a tie.
 * @param {number} start
 * @param {(at: number) => boolean} isGoal
 * @param {(at: number) => [next: number, cost: number][]} stepsFrom
 * @returns {number[]}
 */
export function cheapestPath(start, isGoal, stepsFrom) {
  const best = new Map([[start, { cost: 0, path: [start] }]]);
  /** @type {FlatQueue<number>} */
  const queue = new FlatQueue();
  for (let at = /** @type {number | undefined} */ (start); at !== undefined; at = queue.pop()) {
    const { cost: spent, path } = best.get(at) ?? { cost: 0, path: [] };
    if (isGoal(at)) return path;
    for (const [next, stepCost] of stepsFrom(at)) {
      const cost = spent + Math.round(stepCost * COST_STEPS);
      if (cost >= (best.get(next)?.cost ?? Infinity)) continue;
      best.set(next, { cost, path: [...path, next] });
      queue.push(next, cost);
    }
  }
  throw new Error(`No way leads on from ${pointOf(start)}.`);
}

/**
 * Only the ends and the bends of a path.
 * @type {(path: number[]) => [number, number][]}
 */
export const bendsOf = (path) =>
  path
    .filter((at, index) => at - (path[index - 1] ?? Number.NaN) !== (path[index + 1] ?? Number.NaN) - at)
    .map(pointOf);

/**
 * Reads places written as `37.57 126.98, 37.47 126.63`.
 * @type {(text: string) => Spot[]}
 */
export const parseSpots = (text) =>
  text.split(',').map((place) => spotOf(/** @type {Place} */ (place.trim().split(/\s+/).map(Number))));
