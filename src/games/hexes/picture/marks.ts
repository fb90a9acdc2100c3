import { type Colour, PALETTE } from '../../../render/palette.js';
import { boxAround, fill, stroke, traceBox, traceCircle, traceLine } from '../../../render/shapes.js';
import type { Sheet, Sprite } from '../../../render/sprites.js';
import { drawAt, ORIGIN, type Pen, shifted } from '../../../render/surface.js';
import { drawText, textWidth } from '../../../render/text.js';
import { CORNERS, HEXSIDES } from '../directions.js';
import { type GridSize, gridOf } from '../grid.js';
import { cellOf, type Hex } from '../hex.js';
import { cornerPoint, hexSprite, type Layout, sidePoints, traceOutline, WIDTH } from './layout.js';
import { type LineStyle, strokeCased } from './lines.js';
import type { Livery } from './livery.js';
import { tokenSprite } from './plate.js';
import { drawBurst, drawFlag, drawSwords, type Glyph } from './symbols.js';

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

/** The hex that is being chosen. */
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

const TAG_HEIGHT = 9;
const GLYPH_ROOM = 6;

export interface Tag {
  readonly text: string;
  readonly livery: Pick<Livery, 'body' | 'symbol' | 'edge'>;
  readonly glyph?: Glyph;
  readonly isDashed?: boolean;
}

/** A word or number on a small label, which reads on any ground. */
export function tagSprite({ text, livery: { body, symbol, edge }, glyph, isDashed }: Tag, zoom = 1): Sprite {
  const style = { size: 8, colour: symbol, bold: true };
  const lead = glyph ? GLYPH_ROOM : 0;
  const width = textWidth(text, style) + lead + 3.5;
  const paint = (pen: Pen): void => {
    traceBox(pen, boxAround(ORIGIN, width, TAG_HEIGHT), 3);
    fill(pen, body);
    stroke(pen, edge, 0.8, isDashed ? [2, 1.3] : []);
    drawAt(pen, { x: lead / 2 + 1.6 - width / 2, y: 0 }, 0.9, () => glyph?.(pen, symbol));
    drawText(pen, text, { x: lead / 2, y: 0 }, style);
  };
  return {
    key: `hexes tag ${zoom} ${body} ${symbol} ${edge} ${glyph?.name} ${isDashed} ${text}`,
    width: (width + 2) * zoom,
    height: (TAG_HEIGHT + 2) * zoom,
    paint: (pen) => drawAt(pen, ORIGIN, zoom, () => paint(pen)),
  };
}

/** Hangs a tag at the top or bottom point of a hex, where it clears the counters. Later ones pile away from it, if there is room. */
export function stampTag(
  sheet: Sheet,
  layout: Layout,
  hex: Hex,
  tag: Tag,
  corner: 'N' | 'S',
  earlier = 0,
): void {
  const sprite = tagSprite(tag, layout.isClose ? 1.3 : 1);
  const at = shifted(layout.centreOf(hex), ...cornerPoint(layout, corner, 0.84));
  const half = sprite.width / 2;
  const y = at.y + earlier * (sprite.height - 1.5) * (corner === 'N' && cellOf(hex).row > 0 ? -1 : 1);
  sheet.stamp(sprite, { x: layout.isClose ? at.x : Math.max(half, Math.min(WIDTH - half, at.x)), y });
}

export function objectiveTag(points: number, holder: Livery): Tag {
  return { text: String(points), livery: holder, glyph: drawFlag };
}

export function objectiveRing(layout: Layout, { name, body, edge }: Livery): Sprite {
  return hexSprite(layout, `objective ${name}`, (pen) => {
    traceOutline(pen, layout, 0.93);
    stroke(pen, edge, 2.6);
    stroke(pen, body, 1.4);
  });
}

export function lossTag(loss: number): Tag {
  return { text: `-${loss}`, livery: { body: PALETTE.redDark, symbol: PALETTE.white, edge: PALETTE.white } };
}

/** A melee or an assault. */
export function clash(zoom: number): Sprite {
  return tokenSprite('clash', zoom, (pen) => {
    drawBurst(pen, 6.6, PALETTE.red);
    drawSwords(pen, PALETTE.white);
  });
}

/** A hex to fire at. */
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

/** Where a unit is bound. */
export function goalDot(zoom: number, { name, body, edge }: Livery): Sprite {
  return tokenSprite(`goal ${name}`, zoom, (pen) => {
    traceCircle(pen, ORIGIN, 3.2);
    strokeCased(pen, { colour: body, casing: edge, width: 1.5 });
  });
}

/** On the side between the attacker's hex and the defender's. */
export function stampClash(sheet: Sheet, layout: Layout, [from, to]: [Hex, Hex]): void {
  const [start, end] = [layout.centreOf(from), layout.centreOf(to)];
  sheet.stamp(clash(layout.isClose ? 1.4 : 0.9), { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
}
