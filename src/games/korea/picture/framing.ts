import { distance, MAP_HEIGHT, MAP_WIDTH, type Square, squareAt, xOf, yOf } from '../rules/map.js';
import type { Area } from '../rules/theatre.js';
import { koreaMap } from '../scenarios/map-file.js';
import { keepCameraOn, viewportOf } from './camera.js';
import { ALL_ZOOMS, type Camera, type Counter, type MapContent, type Zoom } from './content.js';
import { areaAround, middleOf } from './viewport.js';

/** The widest zoom that shows units' numbers. */
export const WIDEST_WITH_NUMBERS: Zoom = 4;
/** The zoom at which a counter has both its symbol and its number. */
export const CLOSE_ZOOM: Zoom = 8;
const MIDDLE = squareAt(MAP_WIDTH / 2, MAP_HEIGHT / 2);
/** The squares that are kept round the main subject, where that leaves the zoom at `MARGIN_ZOOM` or as it was. */
const MARGIN = 2;
const MARGIN_ZOOM: Zoom = 6;
/** Units whose gap to the enemy is within this of the smallest are on the front line. */
const FRONT_DEPTH = 3;

/** Squares to show, and how far the picture may zoom out for their sake. */
export type Subject = readonly [squares: readonly Square[], widest: Zoom];

const SPANS = ALL_ZOOMS.map((zoom) => {
  const { west, north, east, south } = viewportOf({ centre: MIDDLE, zoom });
  return { zoom, across: east - west, down: south - north };
});

function closestZoomFor({ west, north, east, south }: Area): Zoom {
  return SPANS.findLast(({ across, down }) => east - west <= across && south - north <= down)?.zoom ?? 1;
}

function widened(area: Area, wider: Area, widest: Zoom): Area {
  return closestZoomFor(wider) >= Math.min(widest, closestZoomFor(area)) ? wider : area;
}

function nearestFirst(squares: readonly Square[], to: Square): Square[] {
  return squares.toSorted((one, other) => distance(one, to) - distance(other, to));
}

function takeIn(start: Area, [squares, widest]: Subject): Area {
  return nearestFirst(squares, middleOf(start)).reduce((area, square) => {
    const [x, y] = [xOf(square), yOf(square)];
    const wider = {
      west: Math.min(area.west, x),
      north: Math.min(area.north, y),
      east: Math.max(area.east, x),
      south: Math.max(area.south, y),
    };
    return widened(area, wider, widest);
  }, start);
}

/** The median lies in the larger of two distant groups, where the mean would lie between them. */
function medianOf(squares: readonly Square[]): Square {
  const middle = (values: number[]): number =>
    values.sort((one, other) => one - other)[Math.floor(values.length / 2)] ?? 0;
  return squareAt(middle(squares.map(xOf)), middle(squares.map(yOf)));
}

/**
 * Shows as much of the first subject as its zoom allows, and then of each of the others. It looks no further
 * beyond the scenario's `area` than it must.
 */
export function frame(subjects: readonly Subject[], area?: Area | null, closest = CLOSE_ZOOM): Camera {
  const [main, ...others] = subjects.filter(([squares]) => squares.length > 0);
  if (!main) return { centre: MIDDLE, zoom: 1 };
  let shown = takeIn(areaAround(nearestFirst(main[0], medianOf(main[0])).slice(0, 1)), main);
  for (let step = 0; step < MARGIN; step++) {
    const { west, north, east, south } = shown;
    shown = widened(
      shown,
      { west: west - 1, north: north - 1, east: east + 1, south: south + 1 },
      MARGIN_ZOOM,
    );
  }
  shown = others.reduce(takeIn, shown);
  const zoom = closestZoomFor(shown);
  const camera = { centre: middleOf(shown), zoom: Math.min(zoom, closest) as Zoom };
  return area ? keepCameraOn(camera, area) : camera;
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
  return frame(
    [
      [fights.length > 0 ? fights : frontLineOf(units), WIDEST_WITH_NUMBERS],
      [squaresOfCities([...named, ...aims]), WIDEST_WITH_NUMBERS],
      [units.map(({ square }) => square), 5],
    ],
    area,
  );
}
