import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { PALETTE } from '../../../kit/render/palette.js';
import { boxAround, grown, overlap } from '../../../kit/render/shapes.js';
import { stampInPlace } from '../../../kit/render/sprites.js';
import type { Box, Pen } from '../../../kit/render/surface.js';
import { MAP_HEIGHT, MAP_WIDTH } from '../rules/map.js';
import type { Area } from '../rules/theatre.js';
import { koreaMap, koreaMapFile } from '../scenarios/map-file.js';
import type { Counter } from './content.js';
import { stampOutline } from './symbols/strokes.js';
import { GROUND, plainSquare } from './terrain/tiles.js';
import { boxOf, covers, type DrawTarget, spotOf, squaresIn, type Viewport } from './viewport.js';

/** The locator has one pixel to a square. */
const SIZE = 0.5;
const MARGIN = 3;
const PENINSULA: Area = { west: 56, north: 0, east: 139, south: MAP_HEIGHT - 1 };
const EVERYWHERE: Area = { ...PENINSULA, west: 1, east: MAP_WIDTH };

/**
 * Puts the small inset map in the corner where it hides least land, or nowhere if each would hide something `busy`.
 * It is only as wide as it must be to show the view.
 */
export function placeLocator(viewport: Viewport, busy: readonly Box[]): Viewport | null {
  const area = covers(PENINSULA, viewport) ? PENINSULA : EVERYWHERE;
  const [width, height] = [(area.east - area.west + 1) * SIZE, MAP_HEIGHT * SIZE];
  const room = grown(viewport.box, -MARGIN);
  const map = koreaMap();
  const land = squaresIn(viewport)
    .filter((square) => map.terrain(square) !== 'ocean')
    .map((square) => boxAround(spotOf(viewport, square), viewport.size));
  const hidden = (box: Box, things: readonly Box[]): number =>
    sumBy(things, (thing) => overlap(grown(box, MARGIN), thing));
  const corners = [room.y, room.y + room.height - height]
    .flatMap((y) => [room.x + room.width - width, room.x].map((x) => ({ x, y, width, height })))
    .filter((box) => hidden(box, busy) === 0);
  const box = minBy(corners, (corner) => hidden(corner, land));
  return box ? { ...area, size: SIZE, box } : null;
}

function paintThumbnail(pen: Pen, { box, west, east }: Viewport): void {
  for (const [y, row] of koreaMapFile().countries.entries()) {
    for (const { 0: run, index } of row.slice(west - 1, east).matchAll(/~+|K+|[^~K]+/g)) {
      pen.fillStyle = run.startsWith('~') ? GROUND.sea : run.startsWith('K') ? PALETTE.forest : GROUND.abroad;
      pen.fillRect(box.x + index * SIZE, box.y + y * SIZE, run.length * SIZE, SIZE);
    }
  }
}

export function stampLocator(
  drawTarget: DrawTarget,
  locator: Viewport,
  view: Area,
  units: readonly Counter[],
): void {
  stampInPlace(drawTarget, `korea locator ${locator.west}`, locator.box, (pen) =>
    paintThumbnail(pen, locator),
  );
  const specks = { blue: plainSquare(PALETTE.navy, 1), red: plainSquare(PALETTE.red, 1) };
  for (const { side, square } of units) {
    const at = spotOf(locator, square);
    if (overlap(boxAround(at, SIZE), locator.box) > 0) drawTarget.stamp(specks[side], at);
  }
  stampOutline(drawTarget, grown(locator.box, 1), PALETTE.frame, 1);
  stampOutline(drawTarget, grown(boxOf(locator, view), 1), PALETTE.ink, 1);
}
