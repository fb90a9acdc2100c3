import { type Colour, PALETTE } from '../../../render/palette.js';
import { fill, fillBox, stroke, traceLine } from '../../../render/shapes.js';
import type { Sprite } from '../../../render/sprites.js';
import { drawAt, ORIGIN, type Pen } from '../../../render/surface.js';
import { drawText } from '../../../render/text.js';
import type { Side } from '../rules/board.js';
import type { PieceType } from '../rules/pieces.js';
import { LIVERY, traceSideShape } from './livery.js';
import { drawBullsEye, drawGlasses, drawRifleman, drawStars, drawStripes, drawTank } from './symbols.js';

export const TOKEN_RADIUS = 13.9;
const STRIPES_TOP = 5.4;

export interface Inks {
  readonly body: Colour;
  readonly symbol: Colour;
  readonly star: Colour;
  readonly band: Colour;
  readonly stripe: Colour;
}

/** What a piece shows. An infantry's stripes run off the bottom, so the caller clips. */
export function drawFace(pen: Pen, type: PieceType | null, inks: Inks): void {
  const { body, symbol } = inks;
  if (type === null) drawText(pen, '?', ORIGIN, { size: 23, colour: symbol, bold: true });
  else if (type === 'TK') drawTank(pen, symbol, body);
  else if (type === 'SC') drawGlasses(pen, symbol);
  else if (type === 'SN') drawBullsEye(pen, symbol, symbol);
  else if (type.endsWith('G')) {
    drawStars(pen, Number(type[0]), inks.star);
    drawText(pen, type.charAt(0), { x: 0, y: 4 }, { size: 18.5, colour: symbol, bold: true });
  } else {
    fillBox(pen, { x: -15, y: STRIPES_TOP, width: 30, height: 10 }, inks.band);
    drawStripes(pen, Number(type[0]), STRIPES_TOP, inks.stripe);
    drawText(pen, type.charAt(0), { x: -6.2, y: -1.7 }, { size: 16, colour: symbol, bold: true });
    drawAt(pen, { x: 3.7, y: STRIPES_TOP - 0.7 }, 1, () => drawRifleman(pen, symbol));
  }
}

function drawClippedFace(pen: Pen, side: Side, type: PieceType | null, inks: Inks): void {
  pen.save();
  traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS - 1);
  pen.clip();
  drawFace(pen, type, inks);
  pen.restore();
}

export function pieceSprite(key: string, zoom: number, draw: (pen: Pen) => void): Sprite {
  const size = 32 * zoom;
  const paint = (pen: Pen): void => drawAt(pen, ORIGIN, zoom, () => draw(pen));
  return { key: `assault ${key} ${zoom}`, width: size, height: size, paint };
}

export function token(side: Side, type: PieceType | null, zoom = 1): Sprite {
  return pieceSprite(`token ${side} ${type}`, zoom, (pen) => {
    traceSideShape(pen, side, { x: 0, y: 1 }, TOKEN_RADIUS + 0.3);
    fill(pen, PALETTE.ink);
    traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS);
    fill(pen, LIVERY[side].body);
    stroke(pen, PALETTE.ink, 0.8);
    drawClippedFace(pen, side, type, { ...LIVERY[side], band: PALETTE.paper, stripe: PALETTE.red });
  });
}

/** Laid over the token of a piece that fell. It leaves the middle clear, so the rank still reads. */
export function crossedOut(zoom: number): Sprite {
  return pieceSprite('crossed out', zoom, (pen) =>
    drawAt(pen, { x: 10, y: 9.5 }, 1, () => {
      pen.lineCap = 'round';
      for (const [colour, width] of [
        [PALETTE.white, 4.8],
        [PALETTE.red, 2.8],
      ] as const) {
        for (const way of [-1, 1]) {
          traceLine(pen, [
            [-3.4, -3.4 * way],
            [3.4, 3.4 * way],
          ]);
          stroke(pen, colour, width);
        }
      }
    }),
  );
}

/** From each age in moves, how strongly a marker is printed. */
const FADING = [
  { age: 20, opacity: 0.48 },
  { age: 6, opacity: 0.68 },
] as const;

/** A small hollow outline in one ink, so that it never passes for a piece. */
export function marker(side: Side, type: PieceType | null, age: number, inSight: boolean): Sprite {
  const opacity = FADING.find((step) => age >= step.age)?.opacity ?? 0.92;
  const ink = inSight ? LIVERY[side].deep : LIVERY[side].pale;
  const ground = inSight ? PALETTE.sight : PALETTE.fog;
  const inks = { body: ground, symbol: ink, star: ink, band: ground, stripe: ink };
  return pieceSprite(`marker ${side} ${type} ${opacity} ${inSight}`, 0.7, (pen) => {
    pen.globalAlpha = opacity;
    drawAt(pen, ORIGIN, 0.9, () => drawClippedFace(pen, side, type, inks));
    traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS);
    stroke(pen, ink, 1.7, [4.3, 2.98]);
  });
}
