import { minBy } from 'es-toolkit/array/minBy';
import { PALETTE } from '../../../../kit/render/palette.js';
import { grown } from '../../../../kit/render/shapes.js';
import { tagSprite } from '../../../../kit/render/tag.js';
import { clamp } from '../../../../lib/numbers.js';
import { distance } from '../../rules/map.js';
import { isInside } from '../../rules/theatre.js';
import { SIDE_NAMES, SIDES } from '../../rules/units.js';
import { koreaMap } from '../../scenarios/map-file.js';
import type { MapContent } from '../content.js';
import { SIDE_COLOURS } from '../symbols/counters.js';
import { arrowhead } from '../symbols/marks.js';
import { middleOf, spotOf, type Viewport } from '../viewport.js';
import { type Tag, tagsOf } from './battle-tags.js';
import { cityLabel } from './names.js';
import type { LabelPlacer } from './placer.js';

const MOST = { cities: 6, battles: 4 };
/** A closer picture is about one battle, and would have every aim out of view. */
const LARGEST_WITH_AIMS = 20;
const ARROW_LENGTH = 8;
/** An arrow's middle is this far inside the edge. */
const INSET = 7;
/** How far along the edge an arrow may slide to find room. */
const SLIDES = [0, ...[14, 28, 42, 56, 70, 84, 98, 112, 126, 140].flatMap((by) => [by, -by])];

/** The cities that the text names and those that decide the match. */
function citiesOutOfView(viewport: Viewport, { named = [], cities }: MapContent): Tag[] {
  const aims =
    viewport.size > LARGEST_WITH_AIMS ? [] : cities.flatMap(({ isAim }, index) => (isAim ? [index] : []));
  return [...new Set([...named, ...aims])]
    .flatMap((index) => koreaMap().cities[index] ?? [])
    .filter(({ squares }) => !squares.some((square) => isInside(viewport, square)))
    .slice(0, MOST.cities)
    .map(({ index, name, centre }) => {
      const status = cities[index];
      return [
        status?.isAim ? cityLabel(name, status, viewport) : tagSprite(name, PALETTE.paper, PALETTE.ink),
        centre,
      ];
    });
}

/** The last is the latest result, which the text tells of, so it is always kept. */
function battlesOutOfView(viewport: Viewport, content: MapContent): Tag[] {
  const battles = tagsOf(viewport, content).filter(([, square]) => !isInside(viewport, square));
  return [...battles.slice(0, -1).slice(0, MOST.battles - 1), ...battles.slice(-1)];
}

/** The nearest unit of a side that has none in view. */
function armiesOutOfView(viewport: Viewport, { units }: MapContent): Tag[] {
  const middle = middleOf(viewport);
  return SIDES.flatMap((side): Tag[] => {
    const own = units.filter((unit) => unit.side === side);
    if (own.some(({ square }) => isInside(viewport, square))) return [];
    const nearest = minBy(own, ({ square }) => distance(square, middle));
    const { face, print } = SIDE_COLOURS[side];
    return nearest ? [[tagSprite(`${SIDE_NAMES[side]} army`, face, print), nearest.square]] : [];
  });
}

/** Points from the edge of the picture to the cities, battles and armies that lie beyond it. */
export function pointOutOfView(placer: LabelPlacer, viewport: Viewport, content: MapContent): void {
  const { x, y, width, height } = grown(viewport.box, -INSET);
  const tags = [citiesOutOfView, battlesOutOfView, armiesOutOfView].flatMap((find) =>
    find(viewport, content),
  );
  for (const [label, square] of tags) {
    const to = spotOf(viewport, square);
    const edge = { x: clamp(to.x, x, x + width), y: clamp(to.y, y, y + height) };
    const isLevel = edge.y !== to.y;
    const spots = SLIDES.map((by) => (isLevel ? { ...edge, x: edge.x + by } : { ...edge, y: edge.y + by }));
    placer.signpost(label, arrowhead(edge, to, PALETTE.ink, ARROW_LENGTH), spots);
  }
}
