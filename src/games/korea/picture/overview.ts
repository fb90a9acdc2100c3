import { boxAround, grown, overlap } from '../../../kit/render/shapes.js';
import type { Box } from '../../../kit/render/surface.js';
import { distance, MAP_HEIGHT, type Square, squareAt } from '../rules/map.js';
import { isInside } from '../rules/theatre.js';
import { viewportOf, WHOLE_MAP } from './camera.js';
import type { MapContent } from './content.js';
import { areaAround, covers, middleOf, spotOf, type Viewport, viewportOn } from './viewport.js';

/** How the public map is laid out. */
export interface Overview {
  readonly main: Viewport;
  /** The heaviest fighting, when the main view is too small to show it. */
  readonly closeUp?: Viewport;
}

const CLOSE_SIZES = [20, 17, 14, 12, 10, 8, 6, 5];
/** This reaches from Dairen to Hiroshima, and leaves the Yellow Sea for the close-up. */
const PENINSULA = viewportOn(squareAt(94, MAP_HEIGHT / 2), 3);
const CLOSE_UP: Box = { x: 26, y: 230, width: 130, height: 160 };
const UNDER_WHOLE_MAP: Box = { x: 20, y: 280, width: 320, height: 110 };
const CLOSE_UP_SIZE = 10;
/** The rim is wide enough to cover what runs over the close-up's edge. */
export const CLOSE_UP_RIM = 6;
/** Squares this near each other count as one fight. */
const SAME_FIGHT = 7;

/** The battles, or else the units that are nearest to an enemy. */
function frontLineSquares({ battles = [], sites = [], units }: MapContent): Square[] {
  const fought = [...battles.flatMap(({ defenders }) => defenders), ...sites.map(({ square }) => square)];
  if (fought.length > 0) return fought;
  const gaps = units.map(({ side, square }) =>
    Math.min(...units.filter((other) => other.side !== side).map((enemy) => distance(square, enemy.square))),
  );
  const least = Math.min(...gaps);
  return units.filter((_, index) => (gaps[index] ?? 0) <= least + 1).map(({ square }) => square);
}

function focusOf(content: MapContent): Square {
  const squares = frontLineSquares(content);
  const fights = squares.map((square) => squares.filter((other) => distance(square, other) <= SAME_FIGHT));
  return middleOf(areaAround(fights.reduce((best, fight) => (fight.length > best.length ? fight : best))));
}

/** No unit is ever left out of the main view, or hidden by the close-up. */
export function layOutOverview(content: MapContent): Overview {
  const squares = content.units.map(({ square }) => square);
  if (content.area) {
    const { area } = content;
    const main = CLOSE_SIZES.map((size) => viewportOn(middleOf(area), size)).find((viewport) =>
      covers(viewport, area),
    );
    if (main) return { main };
  }
  const inset = grown(CLOSE_UP, CLOSE_UP_RIM);
  const isSeen = (square: Square): boolean =>
    isInside(PENINSULA, square) && overlap(boxAround(spotOf(PENINSULA, square), PENINSULA.size), inset) === 0;
  if (squares.length === 0) return { main: PENINSULA };
  const [main, room] = squares.every(isSeen)
    ? [PENINSULA, CLOSE_UP]
    : [viewportOf(WHOLE_MAP), UNDER_WHOLE_MAP];
  return { main, closeUp: viewportOn(focusOf(content), CLOSE_UP_SIZE, room) };
}
