import { PALETTE } from '../../../kit/render/palette.js';
import { between, grown, holds } from '../../../kit/render/shapes.js';
import type { Spot } from '../../../kit/render/surface.js';
import { type City, type Point, pointsAlong } from '../rules/map.js';
import { isInside } from '../rules/theatre.js';
import { koreaChart, koreaMap } from '../scenarios/map-file.js';
import { UNOWNED } from './cities.js';
import { PARALLEL } from './ground.js';
import { nameSprite } from './lettering.js';
import type { Holding } from './sheet.js';
import { EDGES } from './survey.js';
import { GROUND } from './tiles.js';
import type { Typesetter } from './typesetter.js';
import { areaAround, boxOf, cornerAt, type Viewport } from './viewport.js';

/** The smallest squares at which each kind of name is written. */
const SMALLEST = { everyCity: 3, rivers: 5, large: 17 };
const LARGEST_WITH_REGIONS = 6;
const SMALL_TEXT = 8;
const LARGE_TEXT = 10;

const textSize = ({ size }: Viewport): number => (size >= SMALLEST.large ? LARGE_TEXT : SMALL_TEXT);

const INKS = { blue: PALETTE.navy, red: PALETTE.redDark, nobody: PALETTE.fog } as const;

export function nameCities(setter: Typesetter, viewport: Viewport, holdings: readonly Holding[]): void {
  const holdingOf = ({ index }: City): Holding => holdings[index] ?? UNOWNED;
  const rankOf = (city: City): number =>
    holdingOf(city).isAim || holdingOf(city).isContested ? Number.MAX_SAFE_INTEGER : city.squares.length;
  const cities = koreaMap()
    .cities.filter((city) => city.squares.some((square) => isInside(viewport, square)))
    .filter((city) => viewport.size >= SMALLEST.everyCity || rankOf(city) > 1)
    .toSorted((one, other) => rankOf(other) - rankOf(one));
  for (const city of cities) {
    const { owner, isContested, isAim } = holdingOf(city);
    const size = textSize(viewport);
    const style = { size, colour: isContested ? PALETTE.ink : INKS[owner ?? 'nobody'], bold: true };
    const label = nameSprite(city.name, style, isContested ? PALETTE.gold : PALETTE.paper, isAim);
    const target = grown(
      boxOf(viewport, areaAround(city.squares)),
      viewport.size < SMALLEST.rivers ? 0.5 : 0,
    );
    setter.name(label, target, viewport.size >= SMALLEST.rivers || rankOf(city) > 1);
  }
}

/** Along each edge, so that a name cannot straddle the river between two corners. */
const SHARES = [0, 1 / 3, 2 / 3];
/** In edges. */
const SHORTEST_NAMED = 3;

/** Points along the part of each river that shows, where rivers are large enough to name. */
export function riversIn(viewport: Viewport): { name: string; seen: Spot[] }[] {
  if (viewport.size < SMALLEST.rivers) return [];
  return koreaChart().rivers.map(({ name, corners }) => {
    const course = pointsAlong(corners).map(([x, y]) => cornerAt(viewport, x, y));
    const seen = course
      .flatMap((spot, index) => SHARES.map((share) => between(spot, course[index + 1] ?? spot, share)))
      .filter((spot) => holds(viewport.box, spot));
    return { name, seen };
  });
}

function nameRivers(setter: Typesetter, viewport: Viewport): void {
  const rivers = riversIn(viewport);
  for (const { name, seen } of rivers) {
    if (seen.length < SHORTEST_NAMED * SHARES.length) continue;
    const label = nameSprite(name, { size: textSize(viewport), colour: PALETTE.seaFog }, PALETTE.sea);
    const [across, down] = [label.width / 2 + 3, label.height / 2 + 2];
    // It keeps well away from other rivers, whose name it would seem to be.
    const isClear = (at: Spot): boolean =>
      rivers.every((river) => {
        const margin = river.name === name ? -1 : 4;
        return river.seen.every(
          ({ x, y }) => Math.abs(x - at.x) > across + margin || Math.abs(y - at.y) > down + margin,
        );
      });
    const middleFirst = [...seen.slice(seen.length / 2), ...seen.slice(0, seen.length / 2).reverse()];
    const spots = middleFirst.flatMap(({ x, y }) =>
      EDGES.map(([east, south]) => ({ x: x + east * across, y: y + south * down })),
    );
    setter.place(label, spots, isClear);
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

export function nameGround(setter: Typesetter, viewport: Viewport): void {
  nameRivers(setter, viewport);
  const parallel = nameSprite('38°N', { size: SMALL_TEXT, colour: PALETTE.redDark }, GROUND.sea);
  const ends = [
    cornerAt(viewport, PARALLEL.east + 1, PARALLEL.y),
    cornerAt(viewport, PARALLEL.west, PARALLEL.y),
  ];
  setter.place(
    parallel,
    ends.map(({ x, y }, index) => ({ x: x + (0.5 - index) * (parallel.width + 2), y })),
  );
  for (const { name, isSea, points } of viewport.size <= LARGEST_WITH_REGIONS ? REGIONS : []) {
    const style = {
      size: isSea ? SMALL_TEXT : LARGE_TEXT,
      colour: isSea ? PALETTE.seaFog : PALETTE.sightText,
    };
    const label = nameSprite(name, style, isSea ? GROUND.sea : GROUND.abroad);
    setter.place(
      label,
      points.map(([x, y]) => cornerAt(viewport, x, y)),
    );
  }
}
