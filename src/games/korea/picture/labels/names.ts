import { PALETTE } from '../../../../kit/render/palette.js';
import { between, grown, holds } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import type { Spot } from '../../../../kit/render/surface.js';
import { oncePer } from '../../../../lib/memo.js';
import { type City, type Point, pointsAlong } from '../../rules/map.js';
import { isInside } from '../../rules/theatre.js';
import { koreaMap, koreaMapFile } from '../../scenarios/map-file.js';
import type { CityStatus } from '../content.js';
import { UNOWNED } from '../symbols/cities.js';
import { PARALLEL } from '../terrain/ground.js';
import { EDGES } from '../terrain/tile-indexes.js';
import { GROUND } from '../terrain/tiles.js';
import { areaAround, boxOf, cornerAt, type Viewport } from '../viewport.js';
import { nameSprite } from './name-sprite.js';
import type { LabelPlacer } from './placer.js';

/** The smallest squares at which each kind of name is written. */
const SMALLEST = { everyCity: 3, rivers: 5, large: 12 };
const LARGEST_WITH_REGIONS = 6;
const SMALL_TEXT = 8;
const LARGE_TEXT = 10;

const textSize = ({ size }: Viewport): number => (size >= SMALLEST.large ? LARGE_TEXT : SMALL_TEXT);

const INKS = { blue: PALETTE.navy, red: PALETTE.redDark, nobody: PALETTE.fog } as const;

export function cityLabel(
  name: string,
  { owner, isContested, isAim }: CityStatus,
  viewport: Viewport,
): Sprite {
  const colour = isContested ? PALETTE.ink : INKS[owner ?? 'nobody'];
  const style = { size: textSize(viewport), colour, bold: true };
  return nameSprite(name, style, isContested ? PALETTE.gold : PALETTE.paper, isAim);
}

export function nameCities(placer: LabelPlacer, viewport: Viewport, statuses: readonly CityStatus[]): void {
  const statusOf = ({ index }: City): CityStatus => statuses[index] ?? UNOWNED;
  const rankOf = (city: City): number =>
    statusOf(city).isAim || statusOf(city).isContested ? Number.MAX_SAFE_INTEGER : city.squares.length;
  const cities = koreaMap()
    .cities.filter((city) => city.squares.some((square) => isInside(viewport, square)))
    .filter((city) => viewport.size >= SMALLEST.everyCity || rankOf(city) > 1)
    .toSorted((one, other) => rankOf(other) - rankOf(one));
  for (const city of cities) {
    const label = cityLabel(city.name, statusOf(city), viewport);
    const target = grown(
      boxOf(viewport, areaAround(city.squares)),
      viewport.size < SMALLEST.rivers ? 0.5 : 0,
    );
    placer.name(label, target, viewport.size >= SMALLEST.rivers || rankOf(city) > 1);
  }
}

/** Each edge is sampled at these points, so that a name cannot straddle the river between two corners. */
const SHARES = [0, 1 / 3, 2 / 3];
/** A river is named only if this many of its edges show. */
const SHORTEST_NAMED = 3;

/** Points along the part of each river that shows, where rivers are large enough to name. */
export const riversIn = oncePer((viewport: Viewport): { name: string; seen: Spot[] }[] => {
  if (viewport.size < SMALLEST.rivers) return [];
  return koreaMapFile().rivers.map(({ name, corners }) => {
    const course = pointsAlong(corners).map(([x, y]) => cornerAt(viewport, x, y));
    const seen: Spot[] = [];
    for (const [index, corner] of course.entries()) {
      for (const share of SHARES) {
        const spot = between(corner, course[index + 1] ?? corner, share);
        if (holds(viewport.box, spot)) seen.push(spot);
      }
    }
    return { name, seen };
  });
});

function nameRivers(placer: LabelPlacer, viewport: Viewport): void {
  const rivers = riversIn(viewport);
  for (const { name, seen } of rivers) {
    if (seen.length < SHORTEST_NAMED * SHARES.length) continue;
    const label = nameSprite(name, { size: textSize(viewport), colour: PALETTE.seaFog }, PALETTE.sea);
    const [across, down] = [label.width / 2 + 3, label.height / 2 + 2];
    // A name keeps well away from other rivers, or it would seem to be theirs.
    const isClear = (at: Spot): boolean =>
      rivers.every((river) => {
        const margin = river.name === name ? -1 : 4;
        return river.seen.every(
          ({ x, y }) => Math.abs(x - at.x) > across + margin || Math.abs(y - at.y) > down + margin,
        );
      });
    const middleFirst = [...seen.slice(seen.length / 2), ...seen.slice(0, seen.length / 2).reverse()];
    const spots: Spot[] = [];
    for (const { x, y } of middleFirst)
      for (const [east, south] of EDGES) spots.push({ x: x + east * across, y: y + south * down });
    placer.place(label, spots, isClear);
  }
}

/** Each is written at the first of its points that shows and is free. */
const REGIONS: readonly { name: string; isSea?: boolean; points: readonly Point[] }[] = [
  {
    name: 'C H I N A',
    points: [
      [34, 10],
      [76, 8],
      [74, 22],
      [60, 28],
      [10, 58],
    ],
  },
  {
    name: 'J A P A N',
    points: [
      [148, 93],
      [132, 112],
    ],
  },
  { name: 'USSR', points: [[133, 2]] },
  {
    name: 'Yellow Sea',
    isSea: true,
    points: [
      [62, 80],
      [74, 74],
    ],
  },
  {
    name: 'Sea of Japan',
    isSea: true,
    points: [
      [136, 48],
      [122, 46],
      [128, 66],
    ],
  },
  { name: 'Korea Strait', isSea: true, points: [[105, 106]] },
  { name: 'Cheju', isSea: true, points: [[89, 107]] },
];

export function nameGround(placer: LabelPlacer, viewport: Viewport): void {
  nameRivers(placer, viewport);
  const parallel = nameSprite('38°N', { size: SMALL_TEXT, colour: PALETTE.redDark }, GROUND.sea);
  const ends = [
    cornerAt(viewport, PARALLEL.east + 1, PARALLEL.y),
    cornerAt(viewport, PARALLEL.west, PARALLEL.y),
  ];
  placer.place(
    parallel,
    ends.map(({ x, y }, index) => ({ x: x + (0.5 - index) * (parallel.width + 2), y })),
  );
  for (const { name, isSea, points } of viewport.size <= LARGEST_WITH_REGIONS ? REGIONS : []) {
    const style = {
      size: isSea ? SMALL_TEXT : LARGE_TEXT,
      colour: isSea ? PALETTE.seaFog : PALETTE.sightText,
    };
    const label = nameSprite(name, style, isSea ? GROUND.sea : GROUND.abroad);
    placer.place(
      label,
      points.map(([x, y]) => cornerAt(viewport, x, y)),
    );
  }
}
