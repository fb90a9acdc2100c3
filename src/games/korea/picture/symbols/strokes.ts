import type { Colour } from '../../../../kit/render/palette.js';
import { between, fill, fillBox, traceCircle } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { type Box, ORIGIN, type Spot } from '../../../../kit/render/surface.js';
import { sprite } from '../terrain/tiles.js';
import type { DrawTarget } from '../viewport.js';

/** Each size of box is a sprite of its own, so sizes must be few. */
export function stampBox(drawTarget: DrawTarget, box: Box, colour: Colour): void {
  const { x, y, width, height } = box;
  if (width <= 0 || height <= 0) return;
  drawTarget.stamp(
    {
      key: `korea box ${width} ${height} ${colour}`,
      width: width + 1,
      height: height + 1,
      paint(pen) {
        fillBox(pen, { ...box, x: -Math.floor(width) / 2, y: -Math.floor(height) / 2 }, colour);
      },
    },
    { x: x + Math.floor(width) / 2, y: y + Math.floor(height) / 2 },
  );
}

/** The four sides, just inside the box. */
function sidesOf(box: Box, weight: number): Box[] {
  return [
    ...[box.y, box.y + box.height - weight].map((y) => ({ ...box, y, height: weight })),
    ...[box.x, box.x + box.width - weight].map((x) => ({ ...box, x, width: weight })),
  ];
}

export function stampOutline(drawTarget: DrawTarget, box: Box, colour: Colour, weight: number): void {
  for (const side of sidesOf(box, weight)) stampBox(drawTarget, side, colour);
}

export function dot(colour: Colour, width: number): Sprite {
  return sprite(`dot ${colour}`, width, (pen) => {
    traceCircle(pen, ORIGIN, width / 2);
    fill(pen, colour);
  });
}

/** Draws a line at any slant by repeating one sprite. */
export function stampDotted(
  drawTarget: DrawTarget,
  mark: Sprite,
  from: Spot,
  to: Spot,
  spacing: number,
): void {
  const count = Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / spacing));
  for (let index = 0; index <= count; index++) drawTarget.stamp(mark, between(from, to, index / count));
}
