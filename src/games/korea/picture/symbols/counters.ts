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
import { drawText, stampText } from '../../../../kit/render/text.js';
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
const SMALLEST = { symbol: 5, number: 17, name: 30 };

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
function traceBody(pen: Pen, side: Side, width: number): void {
  const half = width / 2;
  const cut = side === 'red' ? 0.62 : 0.94;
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

function paintSymbol(pen: Pen, kind: Kind, size: number): void {
  const isNumbered = size >= SMALLEST.number;
  const [across, down] = isNumbered ? [size * 0.22, size * 0.115] : [size * 0.27, size * 0.22];
  const lift = size >= SMALLEST.name ? 0.5 : isNumbered ? size * 0.19 : 0;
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
    const weight = size > SMALLEST.symbol ? 1 : 0.5;
    // A gap between large counters lets a river between them show.
    traceBody(pen, side, size - weight - Math.floor(size / 10));
    fill(pen, face);
    stroke(pen, rim, weight);
    paintSymbol(pen, kind, size);
    if (size >= SMALLEST.name) drawText(pen, type, { x: 0, y: -8.5 }, { size: 8, colour: print });
  });
}

export function stampCounter(
  drawTarget: DrawTarget,
  unit: Omit<Counter, 'square'>,
  at: Spot,
  size: number,
): void {
  drawTarget.stamp(counterSprite(unit, size), at);
  if (size < SMALLEST.number) return;
  const style = {
    size: size >= SMALLEST.name ? 10.5 : size / 2,
    colour: coloursOf(unit).print,
    bold: true,
  };
  stampText(drawTarget, String(unit.number), shifted(at, 0, size >= SMALLEST.name ? 8.2 : size * 0.2), style);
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
