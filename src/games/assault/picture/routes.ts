import { PALETTE } from '../../../render/palette.js';
import { boxAround, fill, stroke, traceBox, traceCircle } from '../../../render/shapes.js';
import type { Sheet, Sprite } from '../../../render/sprites.js';
import { ORIGIN, type Pen, type Spot, shifted } from '../../../render/surface.js';
import { drawText, type TextStyle, textWidth } from '../../../render/text.js';
import type { Hex, Side } from '../rules/board.js';
import { centreOf } from './layout.js';

/** One marching order. */
export interface Route {
  readonly from: Hex;
  /** The hexes after `from`, ending at the destination. If the way is blocked, only the destination. */
  readonly path: readonly Hex[];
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

export function drawDots(sheet: Sheet, from: Spot, to: Spot): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const gaps = Math.round((length - 2 * CLEARANCE) / DOT_SPACING);
  for (let dot = 0; dot <= gaps; dot++) {
    const share = (CLEARANCE + (dot * (length - 2 * CLEARANCE)) / gaps) / length;
    sheet.stamp(DOT, shifted(from, (to.x - from.x) * share, (to.y - from.y) * share));
  }
}

export function drawNumber(sheet: Sheet, text: string, centre: Spot): void {
  sheet.stamp(numberTag(text), shifted(centre, -9, -10.6));
}

/** These lie under the pieces. */
export function drawRouteLines(sheet: Sheet, bottom: Side, routes: readonly Route[]): void {
  for (const { from, path } of routes) {
    for (const [step, hex] of path.entries()) {
      drawDots(sheet, centreOf(path[step - 1] ?? from, bottom), centreOf(hex, bottom));
    }
  }
}

export function drawRouteNumbers(sheet: Sheet, bottom: Side, routes: readonly Route[]): void {
  const ends = routes.map(({ from, path }) => path.at(-1) ?? from);
  for (const hex of new Set(ends)) {
    const numbers = ends.flatMap((end, index) => (end === hex ? [index + 1] : []));
    drawNumber(sheet, numbers.join(','), centreOf(hex, bottom));
  }
}
