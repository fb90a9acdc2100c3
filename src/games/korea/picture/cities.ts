import { PALETTE } from '../../../kit/render/palette.js';
import { fill, stroke, traceCircle, traceLine, tracePolygon } from '../../../kit/render/shapes.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen, shifted } from '../../../kit/render/surface.js';
import type { Point } from '../rules/map.js';
import { isInside } from '../rules/theatre.js';
import { koreaMap } from '../scenarios/map-file.js';
import type { SideColours } from './counters.js';
import type { Holding, Sheet } from './sheet.js';
import { scaled, sprite } from './tiles.js';
import { type DrawTarget, spotOf, type Viewport } from './viewport.js';

export const UNOWNED: Holding = { owner: null };

export function countHeld(holdings: readonly Holding[], side: Holding['owner']): number {
  return holdings.filter(({ owner, isContested }) => owner === side && !isContested).length;
}

/** Round, and in other shades than the counters, so that a city is never taken for a unit. */
const SIDE_COLOURS: Record<'blue' | 'red' | 'nobody' | 'contested', SideColours> = {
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

export function citySprite({ owner, isContested }: Holding, isPort: boolean, size: number): Sprite {
  const holder = isContested ? 'contested' : (owner ?? 'nobody');
  const { face, rim, print } = SIDE_COLOURS[holder];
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

export function stampCities(drawTarget: DrawTarget, viewport: Viewport, holdings: readonly Holding[]): void {
  for (const { index, centre, squares, ports } of koreaMap().cities) {
    for (const square of viewport.size < SMALLEST_WITH_SUBURBS ? [centre] : squares) {
      if (!isInside({ ...viewport, east: viewport.east + 1 }, square)) continue;
      drawTarget.stamp(
        citySprite(holdings[index] ?? UNOWNED, ports.includes(square), viewport.size),
        spotOf(viewport, square),
      );
    }
  }
}

/** A counter hides the city under it, so the city shows again at its corner. */
export function stampGarrisonBadges(
  drawTarget: DrawTarget,
  viewport: Viewport,
  { units, cities }: Sheet,
): void {
  const { size } = viewport;
  for (const { square } of size < SMALLEST_WITH_SIGN ? [] : units) {
    const city = koreaMap().cityAt(square);
    if (!city) continue;
    const badge = citySprite(
      cities[city.index] ?? UNOWNED,
      city.ports.includes(square),
      2 + Math.round(size * 0.28),
    );
    drawTarget.stamp(badge, shifted(spotOf(viewport, square), -size * 0.4, size * 0.4));
  }
}
