import { type Colour, PALETTE } from '../../render/palette.js';
import { fill, stroke, traceLine, tracePolygon } from '../../render/shapes.js';
import type { Sheet } from '../../render/sprites.js';
import type { Pen } from '../../render/surface.js';
import type { Hex } from '../hex.js';
import type { Layout } from './layout.js';
import type { SideColours } from './side-colours.js';

export interface LineStyle {
  readonly colour: Colour;
  readonly casing: Colour;
  readonly width: number;
  readonly dashes?: readonly number[];
}

const CASING = 1.3;
const MARGIN = 16;

export const FIRE: LineStyle = { colour: PALETTE.red, casing: PALETTE.white, width: 1.1 };
export const CHARGE: LineStyle = { colour: PALETTE.red, casing: PALETTE.white, width: 3 };

export function routeStyle({ body, edge }: SideColours, isHighlighted: boolean): LineStyle {
  return { colour: body, casing: edge, width: isHighlighted ? 2.4 : 1.3 };
}

/** The style of the path that a unit has just taken. */
export function trailStyle({ pale, deep }: SideColours): LineStyle {
  return { colour: pale, casing: deep, width: 1.5, dashes: [0.1, 4] };
}

export function dashed(style: LineStyle): LineStyle {
  return { ...style, dashes: [2.5, 3.5] };
}

export function strokeCased(pen: Pen, { colour, casing, width, dashes }: LineStyle): void {
  pen.lineCap = 'round';
  stroke(pen, casing, width + CASING, dashes);
  stroke(pen, colour, width, dashes);
}

/** Stamps art that is painted along the x axis, from `-length / 2` at one hex to `length / 2` at another. */
function stampBetween(
  sheet: Sheet,
  layout: Layout,
  [from, to]: [Hex, Hex],
  key: string,
  paint: (pen: Pen, length: number) => void,
): void {
  const [start, end] = [layout.centreOf(from), layout.centreOf(to)];
  const [across, down] = [end.x - start.x, end.y - start.y];
  if (from === to) return;
  sheet.stamp(
    {
      key: `hexes ${key} ${across} ${down}`,
      width: Math.abs(across) + MARGIN,
      height: Math.abs(down) + MARGIN,
      paint(pen) {
        pen.rotate(Math.atan2(down, across));
        paint(pen, Math.hypot(across, down));
      },
    },
    { x: start.x + across / 2, y: start.y + down / 2 },
  );
}

function keyOf({ colour, casing, width, dashes = [] }: LineStyle): string {
  return `${colour} ${casing} ${width} ${dashes}`;
}

/** A line that stops `short` of the second centre. */
export function stampLine(sheet: Sheet, layout: Layout, ends: [Hex, Hex], style: LineStyle, short = 0): void {
  stampBetween(sheet, layout, ends, `line ${keyOf(style)} ${short}`, (pen, length) => {
    traceLine(pen, [
      [-length / 2, 0],
      [length / 2 - short, 0],
    ]);
    strokeCased(pen, style);
  });
}

/** An arrowhead whose tip is `short` of the second centre. */
export function stampHead(sheet: Sheet, layout: Layout, ends: [Hex, Hex], style: LineStyle, short = 0): void {
  const size = 3.6 + 1.4 * style.width;
  stampBetween(sheet, layout, ends, `head ${keyOf(style)} ${short}`, (pen, length) => {
    const tip = length / 2 - short;
    tracePolygon(pen, [
      [tip, 0],
      [tip - size, size * 0.56],
      [tip - size, -size * 0.56],
    ]);
    stroke(pen, style.casing, CASING);
    fill(pen, style.colour);
  });
}

/** How far from its centre a counter ends. */
export function counterReach({ zoom }: Layout): number {
  return 8.5 * zoom;
}

export function stampPath(sheet: Sheet, layout: Layout, path: readonly Hex[], style: LineStyle): void {
  for (const [index, hex] of path.slice(1).entries())
    stampLine(sheet, layout, [path[index] ?? hex, hex], style);
}

/** A path with an arrowhead in its last hex. */
export function stampRoute(sheet: Sheet, layout: Layout, path: readonly Hex[], style: LineStyle): void {
  const [before, last] = [path.at(-2), path.at(-1)];
  if (before === undefined || last === undefined) return;
  stampPath(sheet, layout, path, style);
  stampHead(sheet, layout, [before, last], style, -2 * style.width);
}

/** Draws a shot from one counter to the edge of another. */
export function stampShot(sheet: Sheet, layout: Layout, ends: [Hex, Hex]): void {
  const short = Math.round(counterReach(layout) + CASING);
  stampLine(sheet, layout, ends, FIRE, short + 2);
  stampHead(sheet, layout, ends, FIRE, short);
}
