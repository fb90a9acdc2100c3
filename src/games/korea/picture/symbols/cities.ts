import { PALETTE } from '../../../../kit/render/palette.js';
import {
  fill,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceStar,
} from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Pen, shifted } from '../../../../kit/render/surface.js';
import type { Point } from '../../rules/map.js';
import { isInside } from '../../rules/theatre.js';
import { koreaMap } from '../../scenarios/map-file.js';
import type { CityStatus, MapContent } from '../content.js';
import { scaled, sprite } from '../terrain/tiles.js';
import { type DrawTarget, spotOf, type Viewport } from '../viewport.js';
import { SMALLEST_WITH_FULL_COUNTERS, type SymbolColours } from './counters.js';

export const UNOWNED: CityStatus = { owner: null };

export function countHeld(statuses: readonly CityStatus[], side: CityStatus['owner']): number {
  return statuses.filter(({ owner, isContested }) => owner === side && !isContested).length;
}

/** Marks the cities that decide the match. */
export const STAR: Sprite = sprite('star', 10, (pen) => {
  traceStar(pen, ORIGIN, 5, 2.2);
  fill(pen, PALETTE.gold);
  stroke(pen, PALETTE.ink, 0.7);
});

/** Cities are round, and in other shades than the counters, so that one is never taken for a unit. */
const CITY_COLOURS: Record<'blue' | 'red' | 'nobody' | 'contested', SymbolColours> = {
  blue: { face: PALETTE.blue, rim: PALETTE.navy, print: PALETTE.white },
  red: { face: PALETTE.white, rim: PALETTE.red, print: PALETTE.red },
  nobody: { face: PALETTE.greyLight, rim: PALETTE.grey, print: PALETTE.grey },
  contested: { face: PALETTE.gold, rim: PALETTE.ink, print: PALETTE.ink },
};
const SMALLEST_WITH_SIGN = 8;

const SKYLINE: readonly Point[] = [
  [-1, 0.75],
  [-1, -0.2],
  [-0.45, -0.2],
  [-0.45, 0.2],
  [-0.3, 0.2],
  [-0.3, -1],
  [0.3, -1],
  [0.3, 0],
  [0.45, 0],
  [0.45, -0.45],
  [1, -0.45],
  [1, 0.75],
];

function traceAnchor(pen: Pen, reach: number): void {
  traceLine(pen, [
    [0, -reach],
    [0, reach],
  ]);
  pen.moveTo(-reach / 2, -reach / 2);
  pen.lineTo(reach / 2, -reach / 2);
  pen.moveTo(reach * 0.9, reach * 0.1);
  pen.arc(0, reach * 0.1, reach * 0.9, 0, Math.PI);
}

export function citySprite({ owner, isContested }: CityStatus, isPort: boolean, size: number): Sprite {
  const holder = isContested ? 'contested' : (owner ?? 'nobody');
  const { face, rim, print } = CITY_COLOURS[holder];
  return sprite(`city ${holder} ${isPort}`, size, (pen) => {
    traceCircle(pen, ORIGIN, Math.max(1.5, size * 0.42));
    fill(pen, face);
    stroke(pen, rim, Math.min(1.2, 0.5 + size / 20));
    if (size < SMALLEST_WITH_SIGN) return;
    if (isPort) {
      pen.lineCap = 'round';
      traceAnchor(pen, size * 0.25);
      stroke(pen, print, size / 14 + 0.2);
    } else {
      tracePolygon(pen, scaled(SKYLINE, size * 0.23));
      fill(pen, print);
    }
  });
}

const SMALLEST_WITH_SUBURBS = 3;

export function stampCities(
  drawTarget: DrawTarget,
  viewport: Viewport,
  statuses: readonly CityStatus[],
): void {
  for (const { index, centre, squares, ports } of koreaMap().cities) {
    for (const square of viewport.size < SMALLEST_WITH_SUBURBS ? [centre] : squares) {
      if (!isInside({ ...viewport, east: viewport.east + 1, south: viewport.south + 1 }, square)) continue;
      drawTarget.stamp(
        citySprite(statuses[index] ?? UNOWNED, ports.includes(square), viewport.size),
        spotOf(viewport, square),
      );
    }
  }
}

/** A counter hides the city under it, so the city shows again at its corner. */
export function stampGarrisonBadges(
  drawTarget: DrawTarget,
  viewport: Viewport,
  { units, cities }: MapContent,
): void {
  const { size } = viewport;
  for (const { square } of size < SMALLEST_WITH_SIGN ? [] : units) {
    const city = koreaMap().cityAt(square);
    if (!city) continue;
    // On a small counter the number reaches the lower corners.
    const down = size < SMALLEST_WITH_FULL_COUNTERS ? -0.48 : 0.4;
    const badge = citySprite(
      cities[city.index] ?? UNOWNED,
      city.ports.includes(square),
      2 + Math.round(size * 0.28),
    );
    drawTarget.stamp(badge, shifted(spotOf(viewport, square), -size * Math.abs(down), size * down));
  }
}
