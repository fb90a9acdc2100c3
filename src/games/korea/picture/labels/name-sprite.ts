import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, fill, stroke, traceBox, traceStar } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, shifted } from '../../../../kit/render/surface.js';
import { drawText, type TextStyle, textWidth } from '../../../../kit/render/text.js';
import { STEPS } from '../terrain/tile-indexes.js';

const HALO = 0.8;
const STAR_WIDTH = 9;

/** A name with a pale edge, which keeps it legible on any ground. A starred one is on a plate. */
export function nameSprite(text: string, style: TextStyle, halo: Colour, isStarred = false): Sprite {
  const star = isStarred ? STAR_WIDTH : 0;
  const width = textWidth(text, style) + 2 * HALO + (isStarred ? star + 4 : 1);
  const height = style.size * (isStarred ? 1.45 : 1.25);
  return {
    key: `korea name ${style.size} ${style.colour} ${style.bold} ${halo} ${isStarred} ${text}`,
    width,
    height,
    paint(pen) {
      const at = { x: star / 2, y: -0.5 };
      if (isStarred) {
        traceBox(pen, boxAround(ORIGIN, width - 0.5, height - 0.5), height / 2);
        fill(pen, halo);
        stroke(pen, style.colour, 0.5);
      }
      for (const [east, south] of isStarred ? [] : STEPS) {
        const share = HALO / Math.hypot(east, south);
        drawText(pen, text, shifted(at, east * share, south * share), { ...style, colour: halo });
      }
      drawText(pen, text, at, style);
      if (!isStarred) return;
      traceStar(pen, { x: (star - width) / 2 + 1.5, y: 0.2 }, 4.2, 1.9);
      fill(pen, PALETTE.gold);
      stroke(pen, PALETTE.ink, 0.6);
    },
  };
}
