import {
  cheapestOf,
  cheapestPath,
  distance,
  distanceToLine,
  middleOf,
  neighboursOf,
  pairsOf,
  parseSpots,
  SQUARES,
  WIDTH,
} from './grid.mjs';
import { createRiverCheck } from './rivers.mjs';

/** Model-drawn: the main roads of 1950, by the cities and the places of the towns that they passed. */
const ROUTES = [
  'Pusan, 35.49 128.75, Taegu, 35.99 128.4, Kumchon, 36.17 127.78, Taejon, 36.6 127.29, 36.81 127.15, Suwon, Seoul',
  'Seoul, 37.86 126.79, Kaesong, 38.33 126.4, Sariwon, 38.67 125.78, Pyongyang, Sinanju, 39.69 125.21, 39.8 124.92, Sinuiju',
  'Sinuiju, Antung, 40.45 124.07, 41.3 123.76, Mukden',
  'Seoul, Inchon',
  'Inchon, Suwon, 37.27 127.44, Wonju',
  'Pusan, 35.55 129.3, 35.84 129.21, Pohang, 36.41 129.37, 36.99 129.38, 37.44 129.15, Kangnung',
  'Kangnung, 38.08 128.61, 38.38 128.45, 38.68 128.25, 38.95 127.88, Wonsan',
  'Wonsan, 39.54 127.24, Hungnam, 40.03 128.15, 40.24 128.33, 40.46 128.9, Songjin, 40.96 129.33, 41.58 129.6, Chongjin, Najin',
  'Seoul, 37.74 127.05, 38.03 127.1, Chorwon, 38.41 127.29, 38.9 127.45, Wonsan',
  'Seoul, 37.73 127.42, Chunchon, 38.07 128.17, 38.38 128.45',
  'Chorwon, 38.29 127.48, 38.1 127.71, Chunchon, 37.69 127.89, Wonju, 37.13 128.2, 36.98 128.37, 36.81 128.62, Andong',
  'Andong, 36.35 128.7, 36.05 128.53, Taegu, 35.97 128.94, 35.84 129.21',
  'Andong, 36.41 129.37',
  'Wonju, 37.49 128.2, 37.66 128.57, Kangnung',
  '37.27 127.44, 36.97 127.9, 36.73 128.1, 36.41 128.16, Kumchon',
  'Pusan, 35.24 128.88, Masan, Chinju, 35.07 127.75, 34.96 127.49, 34.8 127.1, Kwangju',
  '34.96 127.49, Yosu',
  'Taejon, 36.19 127.1, Chonju, 35.57 126.86, Kwangju, 35.02 126.71, Mokpo',
  'Chonju, Kunsan',
  'Chonju, 35.41 127.39, 35.52 127.73, Chinju',
  '35.52 127.73, 35.69 127.91, 35.72 128.26, Taegu',
  '35.69 127.91, Kumchon',
  'Masan, 35.45 128.53, 35.49 128.75',
  '36.81 127.15, 36.6 126.67, 36.33 126.62, Kunsan',
  'Kaesong, Haeju, Sariwon',
  'Pyongyang, Chinnampo',
  'Pyongyang, 39.15 126.1, 39.2 126.65, Wonsan',
  '38.33 126.4, 38.5 126.55, 38.47 126.9, Chorwon',
  'Sinanju, 39.69 125.9, Huichon, 40.6 126.45, Kanggye, 41.15 126.29, Tunghwa, 41.73 125.04, 41.87 123.95, Mukden',
  'Pyongyang, 39.42 125.9, 39.69 125.9',
  'Hungnam, 40.2 127.35, 40.38 127.25, 40.85 127.1, Kanggye',
  '40.24 128.33, 40.82 128.15, 41.09 128.29, Hyesanjin, 41.25 128.8, 40.96 129.33',
  'Sinuiju, 40.39 125.05, 40.62 125.45, 40.82 125.82, Kanggye',
  'Chongjin, 42.44 129.75, Yenki, 42.55 128.3, 42.33 127.27, 41.94 126.42, Tunghwa',
  'Najin, 42.8 130.15, Yenki',
  'Mukden, 41.11 122.99, 40.4 122.35, 39.63 122.0, Dairen',
  'Antung, 39.92 123.6, 39.7 122.97, 39.42 122.33, Dairen',
  'Sasebo, 33.26 130.3, Fukuoka',
];

const STRAYING_COST = 0.6;
const BRIDGE_COST = 3;
/** An existing road is cheap, so that roads share a stretch and do not run side by side. */
const SHARED_COST = 0.35;

/**
 * @param {import('./land.mjs').Land} land
 * @param {import('./rivers.mjs').River[]} rivers
 * @param {import('./cities.mjs').City[]} cities
 * @returns {number[][]}
 */
export function layRoads(land, rivers, cities) {
  const isDivided = createRiverCheck(rivers);
  const ground = SQUARES.filter((square) => land[square]);
  const laid = new Set();

  /** @type {(stop: string) => number} */
  function squareOf(stop) {
    const centre = cities.find(({ name }) => name === stop)?.squares[0];
    if (centre !== undefined) return centre;
    const [spot = [Number.NaN, Number.NaN]] = parseSpots(stop);
    return cheapestOf(ground, (square) => distance(middleOf(square), spot));
  }

  /** @type {(from: number, to: number) => number} */
  function costOf(from, to) {
    const length = distance(middleOf(from), middleOf(to));
    if (!land[to]) return Infinity;
    if (laid.has(`${from} ${to}`)) return SHARED_COST * length;
    if (length === 1) return isDivided(from, to) ? BRIDGE_COST : 1;
    const east = (to % WIDTH) - (from % WIDTH);
    const ways = [from + east, to - east];
    // A bridge stands square to its river, and roads meet in a square, never at a corner.
    const isDry = ways.some((via) => land[via] && !isDivided(from, via) && !isDivided(via, to));
    return isDry && !laid.has(ways.join(' ')) ? length : Infinity;
  }

  /** @type {(start: number, end: number) => number[]} */
  function leg(start, end) {
    const line = [middleOf(start), middleOf(end)];
    return cheapestPath(
      start,
      (square) => square === end,
      (from) =>
        neighboursOf(from).map((to) => [
          to,
          costOf(from, to) * (1 + STRAYING_COST * distanceToLine(middleOf(to), line)),
        ]),
    );
  }

  return ROUTES.map((route) => {
    const stops = route.split(', ').map(squareOf);
    const road = stops.slice(0, 1);
    for (const square of pairsOf(stops).flatMap(([start, end]) => leg(start, end).slice(1))) {
      // A town that fell on the wrong bank would leave a spur.
      if (road.includes(square)) road.length = road.indexOf(square);
      road.push(square);
    }
    for (const [from, to] of pairsOf(road)) laid.add(`${from} ${to}`).add(`${to} ${from}`);
    return road;
  });
}
