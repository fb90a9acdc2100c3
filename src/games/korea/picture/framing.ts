import { maxBy } from 'es-toolkit/array/maxBy';
import { distance, MAP_HEIGHT, MAP_WIDTH, type Square, squareAt, xOf, yOf } from '../rules/map.js';
import type { Area } from '../rules/theatre.js';
import { koreaMap } from '../scenarios/map-file.js';
import { keepCameraOn, viewportOf } from './camera.js';
import { ALL_ZOOMS, type Camera, type Counter, type MapContent, type Zoom } from './content.js';
import { areaAround, middleOf } from './viewport.js';

/** The widest zoom at which units' numbers are easily read on a phone. No picture frames itself wider. */
const READABLE_ZOOM: Zoom = 6;
/** The zoom at which a counter has both its symbol and its number. */
export const CLOSE_ZOOM: Zoom = 8;
const MIDDLE = squareAt(MAP_WIDTH / 2, MAP_HEIGHT / 2);
/** The squares that are kept between all that is framed and the edge. */
const MARGIN = 2;
/** The main subject gets up to this many more, so that a lesser one cannot push it to the edge. */
const MAIN_MARGIN = 3;
/** Squares this near to one another count as one place. */
const PLACE_RADIUS = 6;
/** Squares this near to the busiest place are on the same front. */
const SAME_FRONT = 12;
/** Units whose gap to the enemy is within this of the smallest are on the front line. */
const FRONT_DEPTH = 3;

/** Squares that the picture should show. */
export type Subject = readonly Square[];

const SPANS = ALL_ZOOMS.map((zoom) => {
  const { west, north, east, south } = viewportOf({ centre: MIDDLE, zoom });
  return { zoom, across: east - west, down: south - north };
});

function closestZoomFor({ west, north, east, south }: Area): Zoom {
  const [width, height] = [east - west + 2 * MARGIN, south - north + 2 * MARGIN];
  return SPANS.findLast(({ across, down }) => width <= across && height <= down)?.zoom ?? 1;
}

/** Widens the area to each square in turn, the nearest first, unless that would take a zoom wider than `widest`. */
function takeIn(start: Area, squares: Subject, widest: Zoom): Area {
  const middle = middleOf(start);
  const nearestFirst = squares.toSorted((one, other) => distance(one, middle) - distance(other, middle));
  return nearestFirst.reduce((area, square) => {
    const [x, y] = [xOf(square), yOf(square)];
    const wider = {
      west: Math.min(area.west, x),
      north: Math.min(area.north, y),
      east: Math.max(area.east, x),
      south: Math.max(area.south, y),
    };
    return closestZoomFor(wider) >= widest ? wider : area;
  }, start);
}

/** The square with most of the others close to it. An average could fall between two groups, where there is nothing. */
function busiestOf(squares: Subject): Square {
  const closenessOf = (square: Square): number =>
    squares.reduce((sum, other) => sum + Math.max(0, PLACE_RADIUS - distance(square, other)), 0);
  return maxBy(squares, closenessOf) ?? MIDDLE;
}

function withMainMargin(start: Area, widest: Zoom): Area {
  let area = start;
  for (let step = 0; step < MAIN_MARGIN; step++) {
    for (const wider of [
      (now: Area): Area => ({ ...now, west: now.west - 1, east: now.east + 1 }),
      (now: Area): Area => ({ ...now, north: now.north - 1, south: now.south + 1 }),
    ])
      if (closestZoomFor(wider(area)) >= widest) area = wider(area);
  }
  return area;
}

/**
 * Centres on the busiest place of the first subject, and takes in what it can of the rest of it, and then of each
 * of the others. It looks no further beyond the scenario's `area` than it must.
 */
export function frame(subjects: readonly Subject[], area?: Area | null, closest = CLOSE_ZOOM): Camera {
  const [main, ...others] = subjects.filter((squares) => squares.length > 0);
  if (!main) return { centre: MIDDLE, zoom: 1 };
  const zoomFor = (shown: Area): Zoom => Math.min(closestZoomFor(shown), closest) as Zoom;
  const busiest = busiestOf(main);
  // A scenario has one front, but in the full war two fronts would each be left at an edge.
  const near = area ? main : main.filter((square) => distance(square, busiest) <= SAME_FRONT);
  const core = takeIn(areaAround([busiest]), near, READABLE_ZOOM);
  const shown = others.reduce(
    (sofar, squares) => takeIn(sofar, squares, READABLE_ZOOM),
    withMainMargin(core, zoomFor(core)),
  );
  const camera = { centre: middleOf(shown), zoom: zoomFor(shown) };
  return area ? keepCameraOn(camera, area) : camera;
}

/** The sites of battles and the units beside them, so that a large battle counts for more than a skirmish. */
export function withUnitsBeside(sites: readonly Square[], units: readonly Square[]): Square[] {
  return [...sites, ...units.filter((unit) => sites.some((site) => distance(site, unit) <= 1))];
}

/** The units of both sides that are nearest to an enemy, unless none is `within` that many squares of one. */
export function frontLineOf(units: readonly Pick<Counter, 'side' | 'square'>[], within = Infinity): Square[] {
  const gaps = units.map(({ side, square }) =>
    units.reduce(
      (least, other) => (other.side === side ? least : Math.min(least, distance(square, other.square))),
      Infinity,
    ),
  );
  const limit = Math.min(within, Math.min(...gaps) + FRONT_DEPTH);
  return units.filter((_, index) => (gaps[index] ?? 0) <= limit).map(({ square }) => square);
}

export function squaresOfCities(indexes: readonly number[]): Square[] {
  return indexes.flatMap((index) => koreaMap().cities[index]?.squares ?? []);
}

/** Frames the fighting for someone who is on neither side. */
export function frameAction(content: MapContent): Camera {
  const { battles = [], sites = [], named = [], units, cities, area } = content;
  const fights = [...battles.flatMap(({ defenders }) => defenders), ...sites.map(({ square }) => square)];
  const aims = cities.flatMap(({ isAim }, index) => (isAim ? [index] : []));
  const squares = units.map(({ square }) => square);
  return frame(
    [
      withUnitsBeside(fights, squares),
      fights.length > 0 ? [] : frontLineOf(units),
      squaresOfCities([...named, ...aims]),
      fights.length > 0 ? [] : squares,
    ],
    area,
  );
}
