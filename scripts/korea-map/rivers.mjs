import {
  cheapestOf,
  cheapestPath,
  cornerOf,
  distance,
  distanceToLine,
  middleOf,
  pairsOf,
  parseSpots,
  SQUARES,
  sidesOf,
  WIDTH,
} from './grid.mjs';
import { KOREA } from './land.mjs';

/** @typedef {import('./land.mjs').Land} Land */
/** @typedef {{name: string, corners: number[]}} River */

/** Model-drawn, from source to mouth. The Yalu and the Tumen follow Natural Earth's border between their ends. */
const COURSES = [
  { name: 'Yalu', isBorder: true, course: '41.95 128.05, 39.85 124.2' },
  { name: 'Tumen', isBorder: true, course: '42.02 128.3, 42.28 130.72' },
  {
    name: 'Chongchon',
    course:
      '40.5 126.65, 40.3 126.47, 40.14 126.28, 40.0 126.13, 39.86 126.0, 39.72 125.85, 39.65 125.62, 39.55 125.38',
  },
  {
    name: 'Taedong',
    course: `40.1 126.95, 39.86 126.62, 39.74 126.3, 39.6 126.05, 39.42 125.97, 39.22 126.03, 39.07 125.93,
      38.99 125.75, 38.9 125.58, 38.76 125.6, 38.68 125.52, 38.69 125.35`,
  },
  {
    name: 'Han',
    course: `37.3 128.85, 37.35 128.62, 37.17 128.47, 36.99 128.35, 37.0 127.92, 37.2 127.74, 37.32 127.63,
      37.5 127.42, 37.53 127.2, 37.51 126.98, 37.6 126.8, 37.76 126.67, 37.8 126.55, 37.8 126.3`,
  },
  {
    name: 'Imjin',
    course: `39.05 127.1, 38.75 126.95, 38.48 126.86, 38.27 126.92, 38.1 127.02, 37.99 126.97, 37.92 126.78,
      37.78 126.67`,
  },
  {
    name: 'Kum',
    course: `35.62 127.52, 35.95 127.56, 36.13 127.66, 36.3 127.66, 36.46 127.5, 36.5 127.3, 36.45 127.1,
      36.28 126.9, 36.15 126.98, 36.06 126.82, 36.01 126.62`,
  },
  {
    name: 'Naktong',
    course: `37.1 129.03, 36.8 128.92, 36.55 128.8, 36.53 128.5, 36.52 128.28, 36.3 128.3, 36.1 128.39,
      35.88 128.39, 35.7 128.39, 35.5 128.37, 35.39 128.45, 35.37 128.7, 35.35 128.9, 35.22 128.97, 35.05 128.93`,
  },
];

const STRAYING_COST = 8;
const OFF_BORDER_COST = 50;

/**
 * The squares to the left and the right of an edge, facing from one corner to the next.
 * @type {(from: number, to: number) => [number, number]}
 */
function banksOf(from, to) {
  const corner = Math.min(from, to);
  const beyond = corner - (Math.abs(to - from) === 1 ? WIDTH : 1);
  return to - from === 1 || to - from === -WIDTH ? [beyond, corner] : [corner, beyond];
}

/** @type {(land: Land, source: (typeof COURSES)[number], earlier: River[]) => River} */
function traceRiver(land, { name, course, isBorder }, earlier) {
  const line = parseSpots(course);
  const squaresAt = (/** @type {number} */ corner) => [
    corner,
    corner - 1,
    corner - WIDTH,
    corner - WIDTH - 1,
  ];
  const isMouth = (/** @type {number} */ corner) => squaresAt(corner).some((square) => land[square] === null);
  const isFork = (/** @type {number} */ corner) => earlier.some(({ corners }) => corners.includes(corner));
  const divides = (/** @type {number[]} */ squares) =>
    new Set(squares.map((square) => land[square] === KOREA)).size > 1;
  /** @type {(from: number, to: number) => number} */
  const costOf = (from, to) => {
    if (!isBorder) return 1 + STRAYING_COST * distanceToLine(cornerOf(to), line) ** 2;
    return divides(banksOf(from, to)) ? 1 : OFF_BORDER_COST;
  };
  const [source = [0, 0], mouth = source] = [line[0], line.at(-1)];
  const starts = isBorder ? SQUARES.filter((corner) => divides(squaresAt(corner))) : SQUARES;
  const start = cheapestOf(starts, (corner) => distance(cornerOf(corner), source));
  const isNearMouth = (/** @type {number} */ corner) =>
    distance(cornerOf(corner), mouth) < distance(source, mouth) / 2;
  const corners = cheapestPath(
    start,
    (corner) => isNearMouth(corner) && (isMouth(corner) || isFork(corner)),
    (from) => sidesOf(from).map((to) => [to, costOf(from, to)]),
  );
  const [before = start, last = start] = corners.slice(-2);
  // One edge more, out to sea, or a diagonal step would slip round the mouth.
  return { name, corners: isFork(last) ? corners : [...corners, 2 * last - before] };
}

/** @type {(land: Land) => River[]} */
export function traceRivers(land) {
  /** @type {River[]} */
  const rivers = [];
  for (const source of COURSES) rivers.push(traceRiver(land, source, rivers));
  return rivers;
}

/** @type {(river: River) => [number, number][]} */
const banksAlong = ({ corners }) => pairsOf(corners).map(([from, to]) => banksOf(from, to));

/**
 * Tells whether a river runs between two squares that share a side.
 * @type {(rivers: River[]) => (from: number, to: number) => boolean}
 */
export function createRiverCheck(rivers) {
  const edges = new Set(
    rivers.flatMap(banksAlong).flatMap(([left, right]) => [`${left} ${right}`, `${right} ${left}`]),
  );
  return (from, to) => edges.has(`${from} ${to}`);
}

/**
 * Facing downstream.
 * @type {(river: River, square: number) => string}
 */
export function bankOf(river, square) {
  const banks = banksAlong(river).flat();
  const nearest = cheapestOf([...banks.entries()], ([, bank]) => distance(middleOf(bank), middleOf(square)));
  return nearest[0] % 2 === 0 ? 'left' : 'right';
}
