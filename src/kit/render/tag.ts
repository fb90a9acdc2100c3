import type { Colour } from './palette.js';
import { boxAround, fill, stroke, traceBox } from './shapes.js';
import type { Sprite } from './sprites.js';
import { ORIGIN } from './surface.js';
import { drawText, textWidth } from './text.js';

/** A short label on a rounded box. */
export function tagSprite(text: string, background: Colour, ink: Colour, size = 9): Sprite {
  const style = { size, colour: ink, bold: true };
  const [width, height] = [Math.max(size + 2, Math.ceil(textWidth(text, style)) + 5), size + 2];
  return {
    key: `tag ${size} ${background} ${ink} ${text}`,
    width: width + 1,
    height: height + 1,
    paint(pen) {
      traceBox(pen, boxAround(ORIGIN, width, height), 3);
      fill(pen, background);
      stroke(pen, ink, 0.7);
      drawText(pen, text, ORIGIN, style);
    },
  };
}
