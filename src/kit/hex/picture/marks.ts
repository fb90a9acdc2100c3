import { type Colour, PALETTE } from '../../render/palette.js';
import { fill, stroke, traceCircle, traceLine } from '../../render/shapes.js';
import type { Sheet, Sprite } from '../../render/sprites.js';
import { drawAt, ORIGIN, type Pen } from '../../render/surface.js';
import { drawSwords } from '../../render/swords.js';
import { CORNERS, HEXSIDES } from '../directions.js';
import { type GridSize, gridOf } from '../grid.js';
import type { Hex } from '../hex.js';
import { cornerPoint, hexSprite, type Layout, sidePoints, traceOutline } from './layout.js';
import { type LineStyle, strokeCased } from './lines.js';
import { tokenSprite } from './plate.js';
import type { SideColours } from './side-colours.js';

export const BOUNDARY: LineStyle = { colour: PALETTE.gold, casing: PALETTE.ink, width: 1.8 };
export const DANGER: LineStyle = { colour: PALETTE.red, casing: PALETTE.white, width: 1.6 };

/** Lights up a hex, under its counters. */
export function glow(layout: Layout): Sprite {
  return hexSprite(layout, 'glow', (pen) => {
    traceOutline(pen, layout, 1.04);
    fill(pen, PALETTE.white);
    stroke(pen, PALETTE.ink, 1.2);
  });
}

/** Marks the hex that is being chosen. */
export function cursor(layout: Layout): Sprite {
  return hexSprite(layout, 'cursor', (pen) => {
    traceOutline(pen, layout, 1.04);
    stroke(pen, PALETTE.ink, 4.4);
    stroke(pen, PALETTE.white, 2.2);
    for (const corner of CORNERS) {
      const [x, y] = cornerPoint(layout, corner, 1.04);
      traceCircle(pen, { x, y }, 1.5);
      fill(pen, PALETTE.red);
    }
  });
}

/** Draws round the outside of a set of hexes. */
export function stampBoundary(
  sheet: Sheet,
  layout: Layout,
  size: GridSize,
  hexes: readonly Hex[],
  style: LineStyle,
): void {
  const inside = new Set<Hex | null>(hexes);
  for (const hex of hexes) {
    const sides = HEXSIDES.filter((side) => !inside.has(gridOf(size).step(hex, side)));
    const paint = (pen: Pen): void => {
      pen.beginPath();
      for (const [from, to] of sides.map((side) => sidePoints(layout, side))) {
        pen.moveTo(...from);
        pen.lineTo(...to);
      }
      strokeCased(pen, style);
    };
    sheet.stamp(hexSprite(layout, `boundary ${sides} ${Object.values(style)}`, paint), layout.centreOf(hex));
  }
}

export function objectiveRing(layout: Layout, { name, body, edge }: SideColours): Sprite {
  return hexSprite(layout, `objective ${name}`, (pen) => {
    traceOutline(pen, layout, 0.93);
    stroke(pen, edge, 2.6);
    stroke(pen, body, 1.4);
  });
}

/** Marks a melee or an assault. */
export function clash(zoom: number): Sprite {
  return tokenSprite('clash', zoom, (pen) => {
    traceCircle(pen, ORIGIN, 5);
    fill(pen, PALETTE.red);
    stroke(pen, PALETTE.white, 1);
    drawAt(pen, ORIGIN, 0.85, () => drawSwords(pen, PALETTE.white));
  });
}

/** Marks a hex to fire at. */
export function crosshairs(zoom: number, colour: Colour = PALETTE.red): Sprite {
  return tokenSprite(`crosshairs ${colour}`, zoom, (pen) => {
    const style = { colour, casing: PALETTE.white, width: 1.2 };
    traceCircle(pen, ORIGIN, 10.5);
    strokeCased(pen, style);
    for (let arm = 0; arm < 4; arm++) {
      pen.rotate(Math.PI / 2);
      traceLine(pen, [
        [8, 0],
        [13, 0],
      ]);
      strokeCased(pen, style);
    }
  });
}

/** Marks where a unit is going. */
export function goalDot(zoom: number, { name, body, edge }: SideColours): Sprite {
  return tokenSprite(`goal ${name}`, zoom, (pen) => {
    traceCircle(pen, ORIGIN, 3.2);
    strokeCased(pen, { colour: body, casing: edge, width: 1.5 });
  });
}

/** Draws the mark on the side between the attacker's hex and the defender's. */
export function stampClash(sheet: Sheet, layout: Layout, [from, to]: [Hex, Hex]): void {
  const [start, end] = [layout.centreOf(from), layout.centreOf(to)];
  sheet.stamp(clash(Math.min(layout.counterZoom, 1.4)), {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2,
  });
}
