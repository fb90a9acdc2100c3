import { partition } from 'es-toolkit/array/partition';
import { uniqBy } from 'es-toolkit/array/uniqBy';
import { type Colour, PALETTE } from '../../render/palette.js';
import { fill, stroke, traceLine, tracePolygon } from '../../render/shapes.js';
import type { Sheet } from '../../render/sprites.js';
import type { Pen } from '../../render/surface.js';
import { distance, type Hex } from '../hex.js';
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

export const FIRE: LineStyle = { colour: PALETTE.red, casing: PALETTE.white, width: 1.9 };
export const MISS: LineStyle = { colour: PALETTE.frameLight, casing: PALETTE.white, width: 0.8 };
export const CHARGE: LineStyle = { colour: PALETTE.red, casing: PALETTE.white, width: 3 };

export function routeStyle({ body, edge }: SideColours, isHighlighted: boolean): LineStyle {
  return { colour: body, casing: edge, width: isHighlighted ? 2.6 : 1.7 };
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

function drawHead(pen: Pen, tip: number, { colour, casing, width }: LineStyle): void {
  const size = 3.6 + 1.4 * width;
  tracePolygon(pen, [
    [tip, 0],
    [tip - size, size * 0.56],
    [tip - size, -size * 0.56],
  ]);
  stroke(pen, casing, CASING);
  fill(pen, colour);
}

/** An arrowhead whose tip is `short` of the second centre. */
export function stampHead(sheet: Sheet, layout: Layout, ends: [Hex, Hex], style: LineStyle, short = 0): void {
  stampBetween(sheet, layout, ends, `head ${keyOf(style)} ${short}`, (pen, length) =>
    drawHead(pen, length / 2 - short, style),
  );
}

/** How far from its centre a counter ends. */
export function counterReach({ counterZoom }: Layout): number {
  return 9 * counterZoom;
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

export interface Shot {
  readonly from: Hex;
  readonly to: Hex;
  readonly isHit: boolean;
}

/** Arrows keep to their right by this much, so that two which answer each other lie side by side. */
const SHOT_OFFSET = 2.6;

/** Draws one arrow for all the shots from one hex at another, from the edge of one counter to the edge of the other. */
function stampArrows(sheet: Sheet, layout: Layout, shots: readonly Shot[], short: number): void {
  const hitsFirst = shots.toSorted((one, other) => Number(other.isHit) - Number(one.isHit));
  for (const { from, to, isHit } of uniqBy(hitsFirst, (shot) => `${shot.from} ${shot.to}`).toReversed()) {
    const style = isHit ? FIRE : MISS;
    stampBetween(sheet, layout, [from, to], `shot ${isHit} ${short}`, (pen, length) => {
      const tip = length / 2 - short;
      pen.translate(0, SHOT_OFFSET);
      traceLine(pen, [
        [-tip, 0],
        [tip - 3, 0],
      ]);
      strokeCased(pen, style);
      drawHead(pen, tip, style);
    });
  }
}

/** Longer shots pass under the counters, so that they hide no names. One at a neighbour would be lost there. */
export function stampShots(
  sheet: Sheet,
  layout: Layout,
  shots: readonly Shot[],
  stampCounters: () => void,
): void {
  const [short, long] = partition(shots, ({ from, to }) => distance(from, to) <= 1);
  stampArrows(sheet, layout, long, Math.round(counterReach(layout) * 1.2));
  stampCounters();
  stampArrows(sheet, layout, short, Math.round(counterReach(layout) * 0.9));
}

const MOST_SHOTS_WITH_POSITION = 3;

/** A picture of the position also shows shots only if they are few. */
export function hasRoomForShots(shots: readonly Shot[]): boolean {
  return shots.length <= MOST_SHOTS_WITH_POSITION;
}
