import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { clamp } from '../../../lib/numbers.js';
import { PALETTE } from '../../render/palette.js';
import { boxAround, fill, overlap, stroke, traceBox, traceLine } from '../../render/shapes.js';
import type { Sheet, Sprite } from '../../render/sprites.js';
import { type Box, drawAt, ORIGIN, type Pen, type Spot, shifted } from '../../render/surface.js';
import { drawText, textWidth } from '../../render/text.js';
import type { Hex } from '../hex.js';
import type { Layout, Point } from './layout.js';
import { counterReach } from './lines.js';
import type { SideColours } from './side-colours.js';
import { drawFlag, type Glyph } from './symbols.js';

const TAG_HEIGHT = 9;
const GLYPH_ROOM = 7;
const CLOSE_ZOOM = 1.3;

export interface Tag {
  readonly text: string;
  readonly sideColours: Pick<SideColours, 'body' | 'symbol' | 'edge'>;
  readonly glyph?: Glyph;
  readonly isDashed?: boolean;
}

/** A tag that belongs to a hex. */
export interface Flag {
  readonly hex: Hex;
  readonly tag: Tag;
  /** The flag is left out if it would hide a counter, because the cards or the report say the same. */
  readonly isOptional?: boolean;
}

/** A word or number on a small label, which reads on any ground. */
export function tagSprite(
  { text, sideColours: { body, symbol, edge }, glyph, isDashed }: Tag,
  zoom = 1,
): Sprite {
  const style = { size: 8, colour: symbol, bold: true };
  const lead = glyph ? GLYPH_ROOM : 0;
  const width = textWidth(text, style) + lead + 3.5;
  const paint = (pen: Pen): void => {
    traceBox(pen, boxAround(ORIGIN, width, TAG_HEIGHT), 3);
    fill(pen, body);
    stroke(pen, edge, 0.8, isDashed ? [2, 1.3] : []);
    drawAt(pen, { x: lead / 2 + 1.3 - width / 2, y: 0 }, 0.9, () => glyph?.(pen, symbol));
    drawText(pen, text, { x: lead / 2, y: 0 }, style);
  };
  return {
    key: `hexes tag ${zoom} ${body} ${symbol} ${edge} ${glyph?.name} ${isDashed} ${text}`,
    width: (width + 1) * zoom,
    height: (TAG_HEIGHT + 1) * zoom,
    paint: (pen) => drawAt(pen, ORIGIN, zoom, () => paint(pen)),
  };
}

export function objectiveTag(points: number, holder: SideColours): Tag {
  return { text: String(points), sideColours: holder, glyph: drawFlag };
}

export function lossTag(loss: number): Tag {
  return {
    text: `-${loss}`,
    sideColours: { body: PALETTE.redDark, symbol: PALETTE.white, edge: PALETTE.white },
  };
}

/** One flag for each hex, with all that was lost there. */
export function lossFlags(losses: readonly (readonly [Hex, number])[]): Flag[] {
  const totals = new Map<Hex, number>();
  for (const [hex, loss] of losses) totals.set(hex, (totals.get(hex) ?? 0) + loss);
  return [...totals]
    .filter(([, loss]) => loss > 0)
    .map(([hex, loss]) => ({ hex, tag: lossTag(loss), isOptional: true }));
}

const STACK_SCALE = 1.2;

function counterRadiusAt(layout: Layout, covered: readonly Hex[], hex: Hex): number {
  const isStack = !layout.isClose && covered.indexOf(hex) !== covered.lastIndexOf(hex);
  return counterReach(layout) * (isStack ? STACK_SCALE : 1);
}

/** Lists places, best first: under the name of an empty hex, below and above a counter, beside it, and further out. */
function listTagPlaces(layout: Layout, hex: Hex, reach: number, { width, height }: Sprite): Spot[] {
  const { window } = layout;
  const { x, y } = layout.centreOf(hex);
  const beside = reach + height / 2 - 0.5;
  const [left, right] = [window.x + width / 2, window.x + window.width - width / 2];
  const isOnMap = ({ y: down }: Spot): boolean =>
    Math.abs(down - window.y - window.height / 2) < window.height / 2;
  const aside = beside + (width - height) / 2;
  const offsets: Point[] = [
    [0, height / 2 + 0.5],
    [0, beside],
    [0, -beside],
    [aside, 0],
    [-aside, 0],
    [0, -beside - height],
    [0, beside + height],
  ];
  return offsets
    .map(([east, south]) => ({
      x: layout.isClose ? x + east : clamp(x + east, left, right),
      y: y + south,
    }))
    .filter(isOnMap);
}

/** A tag that lies off its hex points back at it. */
function stampPointer(sheet: Sheet, box: Box, toward: Spot, { body, edge }: Tag['sideColours']): void {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const isBeside = Math.abs(middle.y - toward.y) < 1;
  const [east, south] = isBeside ? [Math.sign(toward.x - middle.x), 0] : [0, Math.sign(toward.y - middle.y)];
  const paint = (pen: Pen): void => {
    pen.rotate(Math.atan2(south, east));
    traceLine(pen, [
      [-1, -2.6],
      [3.2, 0],
      [-1, 2.6],
    ]);
    fill(pen, body);
    stroke(pen, edge, 0.8);
  };
  const at = shifted(middle, (east * box.width) / 2, (south * box.height) / 2);
  sheet.stamp(
    { key: `hexes nib ${body} ${edge} ${east} ${south}`, width: TAG_HEIGHT, height: TAG_HEIGHT, paint },
    at,
  );
}

/** These costs are in units of hidden area. */
const COST = { ofEachWorsePlace: 9, ofTagToCounter: 5, mostForOptional: 75 };

/** Puts each flag by its hex, where it hides least of the counters in `covered` and of earlier flags. */
export function stampFlags(
  sheet: Sheet,
  layout: Layout,
  flags: readonly Flag[],
  covered: readonly Hex[],
): void {
  const counters = [...new Set(covered)].map((hex) =>
    boxAround(layout.centreOf(hex), 2 * counterRadiusAt(layout, covered, hex)),
  );
  const placed: Box[] = [];
  for (const { hex, tag, isOptional } of flags.filter((flag) => layout.hexes.includes(flag.hex))) {
    const sprite = tagSprite(tag, layout.isClose ? CLOSE_ZOOM : 1);
    const choices = listTagPlaces(layout, hex, counterRadiusAt(layout, covered, hex), sprite).map(
      (at, rank) => {
        const box = boxAround(at, sprite.width, sprite.height);
        const hidden = (boxes: readonly Box[]): number => sumBy(boxes, (other) => overlap(box, other));
        return {
          at,
          box,
          rank,
          cost: rank * COST.ofEachWorsePlace + hidden(counters) + COST.ofTagToCounter * hidden(placed),
        };
      },
    );
    const best = minBy(choices, ({ cost }) => cost);
    if (!best || (isOptional && best.cost > COST.mostForOptional)) continue;
    placed.push(best.box);
    sheet.stamp(sprite, best.at);
    if (best.rank > 0) stampPointer(sheet, best.box, layout.centreOf(hex), tag.sideColours);
  }
}
