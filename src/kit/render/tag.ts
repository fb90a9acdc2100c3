import type { Colour } from './palette.js';
import { boxAround, fill, stroke, traceBox } from './shapes.js';
import type { Sprite } from './sprites.js';
import { ORIGIN } from './surface.js';
import { drawText, textWidth } from './text.js';

/** A few characters on a plate. */
export function tagSprite(text: string, face: Colour, print: Colour, size = 9): Sprite {
  const style = { size, colour: print, bold: true };
  const [width, height] = [Math.max(size + 2, Math.ceil(textWidth(text, style)) + 5), size + 2];
  return {
    key: `tag ${size} ${face} ${print} ${text}`,
    width: width + 1,
    height: height + 1,
    paint(pen) {
      traceBox(pen, boxAround(ORIGIN, width, height), 3);
      fill(pen, face);
      stroke(pen, print, 0.7);
      drawText(pen, text, ORIGIN, style);
    },
  };
}
