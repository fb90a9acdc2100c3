import { PALETTE } from '../../../../kit/render/palette.js';
import { between, boxAround, fill, stroke, traceBox, traceCircle } from '../../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Pen, type Spot, shifted } from '../../../../kit/render/surface.js';
import { drawText, type TextStyle, textWidth } from '../../../../kit/render/text.js';
import { distance, HEXES, type Hex, type Side } from '../../rules/board.js';
import { centreOf } from '../layout.js';

/** One marching order. */
export interface Route {
  readonly from: Hex;
  /** The hexes after `from`, ending at the destination. If the way is blocked, only the destination. */
  readonly path: readonly Hex[];
}

export function destinationOf({ from, path }: Route): Hex {
  return path.at(-1) ?? from;
}

const DOT_SPACING = 5.2;
/** Dots keep this far from the middle of a hex, where its name is. */
const CLEARANCE = 10;
const NUMBER: TextStyle = { size: 9.5, colour: PALETTE.white, bold: true };

const DOT: Sprite = {
  key: 'assault route dot',
  width: 6,
  height: 6,
  paint(pen) {
    traceCircle(pen, ORIGIN, 1.5);
    stroke(pen, PALETTE.white, 1.4);
    fill(pen, PALETTE.green);
  },
};

function numberTag(text: string): Sprite {
  const width = Math.max(11, textWidth(text, NUMBER) + 4);
  function paint(pen: Pen): void {
    traceBox(pen, boxAround(ORIGIN, width, 11), 3);
    stroke(pen, PALETTE.white, 1.6);
    fill(pen, PALETTE.green);
    drawText(pen, text, ORIGIN, NUMBER);
  }
  return { key: `assault route ${text}`, width: width + 3, height: 14, paint };
}

function dotsBetween(from: Spot, to: Spot): Spot[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gaps = Math.round((length - 2 * CLEARANCE) / DOT_SPACING);
  return Array.from({ length: gaps > 0 ? gaps + 1 : 0 }, (_, dot) => {
    const share = (CLEARANCE + (dot * (length - 2 * CLEARANCE)) / gaps) / length;
    return between(from, to, share);
  });
}

/** Leaves out any dot that would fall on one of the `names`. */
export function drawDots(sheet: Sheet, from: Spot, to: Spot, names: readonly Spot[] = []): void {
  for (const dot of dotsBetween(from, to)) {
    if (!names.some(({ x, y }) => Math.abs(dot.x - x) < 8.5 && Math.abs(dot.y - y) < 6))
      sheet.stamp(DOT, dot);
  }
}

export function drawNumber(sheet: Sheet, text: string, centre: Spot): void {
  sheet.stamp(numberTag(text), shifted(centre, -9, -10.6));
}

/** Routes are drawn before the pieces, so that they lie under them. */
export function drawRouteLines(sheet: Sheet, bottom: Side, routes: readonly Route[]): void {
  for (const { from, path } of routes) {
    for (const [step, hex] of path.entries()) {
      const before = path[step - 1] ?? from;
      // A blocked route runs straight, across whatever lies between.
      const names = distance(before, hex) > 1 ? HEXES.map((each) => centreOf(each, bottom)) : [];
      drawDots(sheet, centreOf(before, bottom), centreOf(hex, bottom), names);
    }
  }
}

export function drawRouteNumbers(sheet: Sheet, bottom: Side, routes: readonly Route[]): void {
  const ends = routes.map(destinationOf);
  for (const hex of new Set(ends)) {
    const numbers = ends.flatMap((end, index) => (end === hex ? [index + 1] : []));
    drawNumber(sheet, numbers.join(','), centreOf(hex, bottom));
  }
}
