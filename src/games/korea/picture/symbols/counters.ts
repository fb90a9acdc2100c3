import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import {
  boxAround,
  fill,
  fillBox,
  stroke,
  traceBox,
  traceLine,
  tracePolygon,
  traceStar,
} from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { drawAt, ORIGIN, type Pen, type Spot, shifted } from '../../../../kit/render/surface.js';
import { drawNarrowed, drawText, textWidth } from '../../../../kit/render/text.js';
import type { Side, UnitType } from '../../rules/units.js';
import type { Counter } from '../content.js';
import { scaled, sprite } from '../terrain/tiles.js';
import type { DrawTarget } from '../viewport.js';

export interface SymbolColours {
  readonly face: Colour;
  readonly rim: Colour;
  readonly print: Colour;
}

/** Blue is dark with light print, and Red light with dark print, so that hue is never needed. */
export const SIDE_COLOURS: Record<Side, SymbolColours> = {
  blue: { face: PALETTE.navy, rim: PALETTE.ink, print: PALETTE.white },
  red: { face: PALETTE.redLight, rim: PALETTE.red, print: PALETTE.redDark },
};
const MOVED: Record<Side, SymbolColours> = {
  blue: { face: PALETTE.fog, rim: PALETTE.navy, print: PALETTE.white },
  red: { face: PALETTE.greyLight, rim: PALETTE.red, print: PALETTE.redDark },
};

/** The smallest squares whose counters carry each thing. */
const SMALLEST = { symbol: 5, number: 10, name: 30 };
/** On a smaller counter the number takes most of the room, and infantry has no symbol. */
export const SMALLEST_WITH_FULL_COUNTERS = 17;

const isCompact = (size: number): boolean => size >= SMALLEST.number && size < SMALLEST_WITH_FULL_COUNTERS;

/** These follow NATO's signs for infantry, armour, air assault and amphibious troops. */
const SYMBOLS: Record<UnitType, (pen: Pen, across: number, down: number) => void> = {
  INF(pen, across, down) {
    traceLine(pen, [
      [-across, -down],
      [across, down],
    ]);
    pen.moveTo(across, -down);
    pen.lineTo(-across, down);
  },
  ARM: (pen, across, down) => traceBox(pen, boxAround(ORIGIN, 2 * across, 1.5 * down), 0.75 * down),
  AIR: (pen, across, down) =>
    traceLine(pen, [
      [-across, -down],
      [0, down],
      [across, -down],
    ]),
  MRN(pen, across, down) {
    pen.beginPath();
    for (const level of [-0.6 * down, 0.6 * down]) {
      pen.moveTo(-across, level);
      pen.bezierCurveTo(-across / 3, level - down, across / 3, level + down, across, level);
    }
  },
};

/** Red's counters have their corners cut. */
function traceBody(pen: Pen, side: Side, width: number, redCut: number): void {
  const half = width / 2;
  const cut = side === 'red' ? redCut : 0.94;
  const corners = [
    [-cut, -1],
    [cut, -1],
    [1, -cut],
    [1, cut],
    [cut, 1],
    [-cut, 1],
    [-1, cut],
    [-1, -cut],
  ] as const;
  tracePolygon(pen, scaled(corners, half));
}

type Kind = Pick<Counter, 'side' | 'type' | 'hasMoved'>;

const coloursOf = ({ side, hasMoved }: Kind): SymbolColours => (hasMoved ? MOVED : SIDE_COLOURS)[side];

/** Armour's symbol is filled in, since an outline this small would close up. */
function paintSmallSymbol(pen: Pen, kind: Kind, size: number): void {
  if (kind.type === 'INF') return;
  const { print } = coloursOf(kind);
  drawAt(pen, { x: 0, y: -size * 0.29 }, 1, () => {
    pen.lineCap = 'round';
    SYMBOLS[kind.type](pen, size * 0.24, size * (kind.type === 'AIR' ? 0.07 : 0.095));
    if (kind.type === 'ARM') fill(pen, print);
    else stroke(pen, print, size / (kind.type === 'AIR' ? 13 : 20));
  });
}

function paintSymbol(pen: Pen, kind: Kind, size: number): void {
  const isNumbered = size >= SMALLEST.number;
  const [across, down] = isNumbered ? [size * 0.22, size * 0.1] : [size * 0.27, size * 0.22];
  const lift = size >= SMALLEST.name ? 0.5 : isNumbered ? size * 0.23 : 0;
  drawAt(pen, { x: 0, y: -lift }, 1, () => {
    pen.lineCap = 'round';
    SYMBOLS[kind.type](pen, across, down);
    stroke(pen, coloursOf(kind).print, Math.min(1.3, 0.3 + size / 13));
  });
}

/** A counter without its number. */
export function counterSprite(kind: Kind, size: number): Sprite {
  const { side, type, hasMoved = false } = kind;
  const { face, rim, print } = coloursOf(kind);
  return sprite(`counter ${side} ${type} ${hasMoved}`, size, (pen) => {
    if (size < SMALLEST.symbol) {
      fillBox(pen, boxAround(ORIGIN, size), side === 'red' ? rim : face);
      if (side === 'red') fillBox(pen, boxAround(ORIGIN, 1), PALETTE.white);
      return;
    }
    if (isCompact(size)) {
      traceBody(pen, side, size - 1, 0.66);
      fill(pen, face);
      stroke(pen, side === 'red' ? print : rim, 0.8);
      paintSmallSymbol(pen, kind, size);
      return;
    }
    const weight = size > SMALLEST.symbol ? 1 : 0.5;
    // A gap between large counters lets a river between them show.
    traceBody(pen, side, size - weight - Math.floor(size / 10), 0.62);
    fill(pen, face);
    stroke(pen, rim, weight);
    paintSymbol(pen, kind, size);
    if (size >= SMALLEST.name) drawText(pen, type, { x: 0, y: -8.5 }, { size: 8, colour: print });
  });
}

/** Two digits are narrowed to fit a small counter, which keeps them as tall as one. */
function numberSprite(number: number, colour: Colour, size: number): Sprite {
  const text = String(number);
  const style = { size: isCompact(size) ? 5 + size / 3.2 : 11.5, colour, bold: true };
  const room = Math.min(textWidth(text, style), size * 0.78);
  return sprite(`number ${text} ${colour}`, size, (pen) => drawNarrowed(pen, text, ORIGIN, style, room));
}

function numberDrop({ type }: Kind, size: number): number {
  if (size >= SMALLEST.name) return 8;
  if (!isCompact(size)) return size * 0.17;
  return type === 'INF' ? 0 : size * 0.14;
}

export function stampCounter(
  drawTarget: DrawTarget,
  unit: Omit<Counter, 'square'>,
  at: Spot,
  size: number,
): void {
  drawTarget.stamp(counterSprite(unit, size), at);
  if (size < SMALLEST.number) return;
  const number = numberSprite(unit.number, coloursOf(unit).print, size);
  drawTarget.stamp(number, shifted(at, 0, numberDrop(unit, size)));
}

/** The halo lies under a picked counter. */
export function halo(size: number): Sprite {
  const width = size + Math.min(4, 2 + size / 5);
  return sprite('halo', width, (pen) => {
    traceBox(pen, boxAround(ORIGIN, width), width / 6);
    fill(pen, PALETTE.gold);
    stroke(pen, PALETTE.ink, 0.8);
  });
}

/** A burst marks a unit that must attack, or a square where a battle was fought. */
export function burst(width: number): Sprite {
  return sprite('burst', width, (pen) => {
    traceStar(pen, ORIGIN, width / 2, width / 4, 8);
    fill(pen, PALETTE.amber);
    stroke(pen, PALETTE.ink, 0.5);
  });
}
