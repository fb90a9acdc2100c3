import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { clamp } from '../../../lib/numbers.js';
import { PALETTE } from '../../render/palette.js';
import { boxAround, fill, overlap, stroke, traceBox, traceLine } from '../../render/shapes.js';
import type { Sheet, Sprite } from '../../render/sprites.js';
import { type Box, drawAt, ORIGIN, type Pen, type Spot, shifted } from '../../render/surface.js';
import { drawText, stampPieces, type TextStyle, textWidth } from '../../render/text.js';
import type { Hex } from '../hex.js';
import { isInView, type Layout, MAP, type Point } from './layout.js';
import { counterReach } from './lines.js';
import type { SideColours } from './side-colours.js';
import { drawFlag, type Glyph } from './symbols.js';

const TAG_HEIGHT = 9;
const TEXT_SIZE = 8;
const PADDING = 1.75;
const GLYPH_ROOM = 7;
const LARGEST_ZOOM = 1.3;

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
  /** The flag is left out if it would hide a counter, because a page of text says the same. */
  readonly isOptional?: boolean;
}

/** A large board has hundreds of names, but few letters and numbers, so those are what is cached. */
export function stampHexName(sheet: Sheet, hex: Hex, at: Spot, style: TextStyle): void {
  stampPieces(sheet, [hex.charAt(0), hex.slice(1)], 0, at, style);
}

function styleOf({ symbol }: Tag['sideColours'], zoom = 1): TextStyle {
  return { size: TEXT_SIZE * zoom, colour: symbol, bold: true };
}

/** A word or number on a small label, which reads on any ground. `spare` is room that is left empty after it. */
export function tagSprite({ text, sideColours, glyph, isDashed }: Tag, zoom = 1, spare = 0): Sprite {
  const [{ body, symbol, edge }, style] = [sideColours, styleOf(sideColours)];
  const lead = glyph ? GLYPH_ROOM : 0;
  const width = textWidth(text, style) + lead + spare + 2 * PADDING;
  const paint = (pen: Pen): void => {
    traceBox(pen, boxAround(ORIGIN, width, TAG_HEIGHT), 3);
    fill(pen, body);
    stroke(pen, edge, 0.8, isDashed ? [2, 1.3] : []);
    drawAt(pen, { x: lead / 2 + 1.3 - width / 2, y: 0 }, 0.9, () => glyph?.(pen, symbol));
    drawText(pen, text, { x: (lead - spare) / 2, y: 0 }, style);
  };
  return {
    key: `hexes tag ${zoom} ${body} ${symbol} ${edge} ${glyph?.name} ${isDashed} ${spare} ${text}`,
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
  const isStack = covered.indexOf(hex) !== covered.lastIndexOf(hex);
  return counterReach(layout) * (isStack ? STACK_SCALE : 1);
}

/** Lists places, best first: under the name of an empty hex, below and above a counter, beside it, and further out. */
function listTagPlaces(layout: Layout, hex: Hex, reach: number, { width, height }: Sprite): Spot[] {
  const { x, y } = layout.centreOf(hex);
  const beside = reach + height / 2 - 0.5;
  const [left, right] = [MAP.x + width / 2, MAP.x + MAP.width - width / 2];
  const isOnMap = ({ y: down }: Spot): boolean =>
    Math.abs(down - MAP.y - MAP.height / 2) <= (MAP.height - height) / 2;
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
      x: clamp(x + east, left, right),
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

/** Puts each flag by its hex, where it hides least of the counters in `covered` and of earlier flags. Gives the room that all of them take. */
export function stampFlags(
  sheet: Sheet,
  layout: Layout,
  flags: readonly Flag[],
  covered: readonly Hex[],
): Box[] {
  const counters = [...new Set(covered)].map((hex) =>
    boxAround(layout.centreOf(hex), 2 * counterRadiusAt(layout, covered, hex)),
  );
  const placed: Box[] = [];
  for (const { hex, tag, isOptional } of flags.filter((flag) => isInView(layout, flag.hex))) {
    const sprite = tagSprite(tag, clamp(layout.zoom, 1, LARGEST_ZOOM));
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
    if (!best || (isOptional && best.cost > COST.mostForOptional * layout.zoom)) continue;
    placed.push(best.box);
    sheet.stamp(sprite, best.at);
    if (best.rank > 0) stampPointer(sheet, best.box, layout.centreOf(hex), tag.sideColours);
  }
  return [...counters, ...placed];
}

const POINTER_ROOM = 4;
const SIGNPOST_ZOOM = 1.1;
/** A signpost's hex is stamped in room that is left for it, in steps of this, so that its tag serves for many hexes. */
const HEX_ROOM_STEP = 3;

/** Names what lies outside the picture, at the nearest edge. One that finds no free place there is left out. */
export function stampSignposts(
  sheet: Sheet,
  layout: Layout,
  signposts: readonly Flag[],
  taken: readonly Box[],
): void {
  const placed = [...taken];
  for (const { hex, tag } of signposts.filter((each) => !isInView(layout, each.hex))) {
    const style = styleOf(tag.sideColours, SIGNPOST_ZOOM);
    const hexRoom = HEX_ROOM_STEP * Math.ceil(textWidth(` ${hex}`, style) / SIGNPOST_ZOOM / HEX_ROOM_STEP);
    const sprite = tagSprite({ ...tag, text: `${tag.text} ·` }, SIGNPOST_ZOOM, hexRoom);
    const { width, height } = sprite;
    const onPicture = ({ x, y }: Spot): Spot => ({
      x: clamp(x, width / 2 + POINTER_ROOM, MAP.width - width / 2 - POINTER_ROOM),
      y: clamp(y, MAP.y + height / 2 + POINTER_ROOM, MAP.y + MAP.height - height / 2 - POINTER_ROOM),
    });
    const target = layout.centreOf(hex);
    const nearest = onPicture(target);
    const isBeside = nearest.y === target.y;
    const at = [0, 1, -1, 2, -2, 3, -3, 4, -4]
      .map((steps) =>
        onPicture(
          isBeside
            ? shifted(nearest, 0, steps * (height + 1))
            : shifted(nearest, (steps * (width + POINTER_ROOM)) / 2, 0),
        ),
      )
      .find((spot) => placed.every((box) => overlap(box, boxAround(spot, width, height)) === 0));
    if (!at) continue;
    const box = boxAround(at, width, height);
    placed.push(box);
    sheet.stamp(sprite, at);
    const middleOfRoom = shifted(at, width / 2 - (PADDING + hexRoom / 2) * SIGNPOST_ZOOM, 0);
    stampHexName(sheet, hex, middleOfRoom, style);
    stampPointer(sheet, box, isBeside ? { x: target.x, y: at.y } : target, tag.sideColours);
  }
}
