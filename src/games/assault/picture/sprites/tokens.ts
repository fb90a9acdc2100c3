import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import { fill, fillBox, stroke } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { drawAt, ORIGIN, type Pen } from '../../../../kit/render/surface.js';
import { drawText } from '../../../../kit/render/text.js';
import type { Side } from '../../rules/board.js';
import type { PieceType } from '../../rules/pieces.js';
import { SIDE_COLOURS, traceSideShape } from './side-colours.js';
import { drawBullsEye, drawGlasses, drawRifleman, drawStars, drawStripes, drawTank } from './symbols.js';

const TOKEN_RADIUS = 13.9;
const STRIPES_TOP = 5.2;

interface SymbolColours {
  readonly body: Colour;
  readonly symbol: Colour;
  readonly star: Colour;
  readonly band: Colour;
  readonly stripe: Colour;
}

/** Draws a piece's symbol. An infantry's stripes are clipped to the shape of `side`. */
function drawSymbol(pen: Pen, side: Side, type: PieceType | null, colours: SymbolColours): void {
  const { body, symbol } = colours;
  if (type === null) drawText(pen, '?', ORIGIN, { size: 23, colour: symbol, bold: true });
  else if (type === 'TK') drawTank(pen, symbol, body);
  else if (type === 'SC') drawGlasses(pen, symbol);
  else if (type === 'SN') drawBullsEye(pen, symbol);
  else if (type.endsWith('G')) {
    drawStars(pen, Number(type[0]), colours.star);
    drawText(pen, type.charAt(0), { x: 0, y: 4.5 }, { size: 17.5, colour: symbol, bold: true });
  } else {
    pen.save();
    traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS - 1.7);
    pen.clip();
    fillBox(pen, { x: -15, y: STRIPES_TOP, width: 30, height: 10 }, colours.band);
    drawStripes(pen, Number(type[0]), STRIPES_TOP, colours.stripe);
    pen.restore();
    drawText(pen, type.charAt(0), { x: -6.1, y: -1.5 }, { size: 15.5, colour: symbol, bold: true });
    drawAt(pen, { x: 4.3, y: STRIPES_TOP - 0.8 }, 0.88, () => drawRifleman(pen, symbol));
  }
}

function pieceSprite(key: string, zoom: number, draw: (pen: Pen) => void): Sprite {
  const size = 32 * zoom;
  const paint = (pen: Pen): void => drawAt(pen, ORIGIN, zoom, () => draw(pen));
  return { key: `assault ${key} ${zoom}`, width: size, height: size, paint };
}

export function token(side: Side, type: PieceType | null, zoom = 1): Sprite {
  return pieceSprite(`token ${side} ${type}`, zoom, (pen) => {
    traceSideShape(pen, side, { x: 0, y: 1 }, TOKEN_RADIUS + 0.3);
    fill(pen, PALETTE.ink);
    traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS);
    fill(pen, SIDE_COLOURS[side].body);
    stroke(pen, PALETTE.ink, 0.8);
    drawSymbol(pen, side, type, { ...SIDE_COLOURS[side], band: PALETTE.paper, stripe: PALETTE.red });
  });
}

/** A piece's symbol in neither side's colours. The square cut leaves the stripes whole. */
export function icon(type: PieceType, exhausted: boolean, zoom = 0.92): Sprite {
  const symbol = exhausted ? PALETTE.paperShade : PALETTE.ink;
  const stripe = exhausted ? symbol : PALETTE.red;
  const colours: SymbolColours = { body: PALETTE.paper, band: PALETTE.paper, symbol, star: symbol, stripe };
  return pieceSprite(`icon ${type} ${exhausted}`, zoom, (pen) => drawSymbol(pen, 'north', type, colours));
}

export const MOVES_UNTIL_FADED = 6;
export const MOVES_UNTIL_FAINT = 20;

/** A marker in sight is gone before it would fade. */
function markerColour(side: Side, age: number, inSight: boolean): Colour {
  const { deep, pale, faded, faint } = SIDE_COLOURS[side];
  if (inSight) return deep;
  if (age < MOVES_UNTIL_FADED) return pale;
  return age < MOVES_UNTIL_FAINT ? faded : faint;
}

/** A marker is a small hollow outline in one colour, so that it is never mistaken for a piece. */
export function marker(side: Side, type: PieceType | null, age: number, inSight: boolean): Sprite {
  const ink = markerColour(side, age, inSight);
  const ground = inSight ? PALETTE.sight : PALETTE.fog;
  const colours = { body: ground, symbol: ink, star: ink, band: ground, stripe: ink };
  return pieceSprite(`marker ${side} ${type} ${ink}`, 0.74, (pen) => {
    drawAt(pen, ORIGIN, 0.92, () => drawSymbol(pen, side, type, colours));
    traceSideShape(pen, side, ORIGIN, TOKEN_RADIUS);
    stroke(pen, ink, 1.7, [4.3, 2.98]);
  });
}
