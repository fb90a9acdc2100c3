import { type City, distance, type Square, xOf, yOf } from '../rules/map.js';
import { koreaMap } from '../scenarios/map-file.js';

const COMPASS = ['E', 'SE', 'S', 'SW', 'W', 'NW', 'N', 'NE'];

/** Measures in a straight line. */
export function nearestCity(square: Square): City {
  const [x, y] = [xOf(square), yOf(square)];
  const gapTo = ({ centre }: City): number => (xOf(centre) - x) ** 2 + (yOf(centre) - y) ** 2;
  const map = koreaMap();
  return map.cityAt(square) ?? map.cities.reduce((best, city) => (gapTo(city) < gapTo(best) ? city : best));
}

/** Writes text such as `in Seoul` or `4 NE of Taegu`. */
export function placeOf(square: Square): string {
  const { name, centre, squares } = nearestCity(square);
  if (squares.includes(square)) return `in ${name}`;
  const turns = Math.atan2(yOf(square) - yOf(centre), xOf(square) - xOf(centre)) / (2 * Math.PI);
  return `${distance(square, centre)} ${COMPASS.at(Math.round(turns * COMPASS.length))} of ${name}`;
}
