import type { Colour } from './palette.js';
import { stroke, traceLine } from './shapes.js';
import type { Pen } from './surface.js';

/** The mark of a fight: two crossed swords, about 8 units across, centred on the origin. */
export function drawSwords(pen: Pen, colour: Colour): void {
  for (const way of [-1, 1]) {
    traceLine(pen, [
      [-3.3 * way, 3.3],
      [3.3 * way, -3.3],
    ]);
    stroke(pen, colour, 1.2);
    traceLine(pen, [
      [-3.3 * way, 0.5],
      [-0.5 * way, 3.3],
    ]);
    stroke(pen, colour, 0.9);
  }
}
