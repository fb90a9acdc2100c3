import { PALETTE } from '../../../kit/render/palette.js';
import { fillBox } from '../../../kit/render/shapes.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { tagSprite } from '../../../kit/render/tag.js';
import { fitLine, lineWidth, stampText, type TextStyle } from '../../../kit/render/text.js';
import { xOf, yOf } from '../rules/map.js';
import { SIDES, type Side } from '../rules/units.js';
import type { MapContent } from './content.js';
import { countHeld, STAR } from './symbols/cities.js';
import { SIDE_COLOURS } from './symbols/counters.js';
import { stampBox } from './symbols/strokes.js';
import { GROUND } from './terrain/tiles.js';
import { cornerAt, type DrawTarget, HEADER_HEIGHT, PAGE, type Viewport, WINDOW } from './viewport.js';

export const BACKDROP: Sprite = {
  key: 'korea sea',
  ...PAGE,
  paint: (pen) => fillBox(pen, { x: 0, y: 0, ...PAGE }, GROUND.sea),
};

const PADDING = 6;
const RULER: TextStyle = { size: 8, colour: PALETTE.fogText };
const CAPTION: TextStyle = { size: 9, colour: PALETTE.ink, align: 'right' };
const TITLE: TextStyle = { size: 13, colour: PALETTE.ink, bold: true, align: 'left' };
const TITLE_SIZES = [13, 12, 11, 10];
const HEADER_MIDDLE = HEADER_HEIGHT / 2;
const TICK = { length: 2, weight: 1 };
const STEPS = [1, 2, 5, 10];
/** The least room for a number along each ruler. */
const ROOM = { across: 17, down: 13 };

/** Draws a caption and each side's count, ending at `right`, and returns where they begin. */
function stampScore(
  drawTarget: DrawTarget,
  right: number,
  caption: string,
  countFor: (side: Side) => number,
): number {
  let x = right;
  for (const side of SIDES.toReversed()) {
    const tag = tagSprite(String(countFor(side)), SIDE_COLOURS[side].face, SIDE_COLOURS[side].print, 11);
    drawTarget.stamp(tag, { x: x - tag.width / 2, y: HEADER_MIDDLE });
    x -= tag.width + 1;
  }
  stampText(drawTarget, caption, { x: x - 1, y: HEADER_MIDDLE }, CAPTION);
  return x - 1 - lineWidth(caption, CAPTION);
}

/** Where some cities decide the match, only they are counted. */
function stampHeader(drawTarget: DrawTarget, { header, isPreview, units, cities }: MapContent): void {
  const box = { x: 0, y: 0, width: PAGE.width, height: HEADER_HEIGHT };
  stampBox(drawTarget, box, isPreview ? PALETTE.gold : PALETTE.paper);
  const aims = cities.filter(({ isAim }) => isAim);
  const counted = aims.length > 0 ? aims : cities;
  let x = stampScore(drawTarget, PAGE.width - PADDING / 2, 'Cities', (side) => countHeld(counted, side));
  if (aims.length > 0) {
    drawTarget.stamp(STAR, { x: x - PADDING, y: HEADER_MIDDLE });
    x -= 2 * PADDING;
  }
  x = stampScore(
    drawTarget,
    x - PADDING,
    'Units',
    (side) => units.filter((unit) => unit.side === side).length,
  );
  const room = x - 2 * PADDING;
  const size = TITLE_SIZES.find((each) => lineWidth(header, { ...TITLE, size: each }) <= room);
  const style = { ...TITLE, size: size ?? Math.min(...TITLE_SIZES) };
  stampText(drawTarget, fitLine(header, style, room), { x: PADDING, y: HEADER_MIDDLE }, style);
}

function stampRulers(drawTarget: DrawTarget, viewport: Viewport, { cursor }: MapContent): void {
  const stepFor = (room: number): number => STEPS.find((step) => step * viewport.size >= room) ?? 1;
  const [across, down] = [stepFor(ROOM.across), stepFor(ROOM.down)];
  const [rulerY, rulerX] = [HEADER_HEIGHT + 5, WINDOW.x / 2 - 0.5];
  for (let x = Math.ceil(viewport.west / across) * across; x <= viewport.east; x += across) {
    const at = cornerAt(viewport, x + 0.5, 0).x;
    stampText(drawTarget, String(x), { x: Math.min(at, PAGE.width - ROOM.across / 2), y: rulerY }, RULER);
    stampBox(
      drawTarget,
      { x: at - 0.5, y: WINDOW.y - TICK.length, width: TICK.weight, height: TICK.length },
      RULER.colour,
    );
  }
  for (let y = Math.ceil(viewport.north / down) * down; y <= viewport.south; y += down) {
    const at = cornerAt(viewport, 0, y + 0.5).y;
    stampText(drawTarget, String(y), { x: rulerX, y: at }, RULER);
    stampBox(
      drawTarget,
      { x: WINDOW.x - TICK.length, y: at - 0.5, width: TICK.length, height: TICK.weight },
      RULER.colour,
    );
  }
  if (cursor === undefined) return;
  const [x, y] = [xOf(cursor), yOf(cursor)];
  const at = cornerAt(viewport, x + 0.5, y + 0.5);
  const marked = (value: number): Sprite => tagSprite(String(value), PALETTE.gold, PALETTE.ink, 8);
  if (x >= viewport.west && x <= viewport.east) drawTarget.stamp(marked(x), { x: at.x, y: rulerY + 0.5 });
  if (y >= viewport.north && y <= viewport.south) drawTarget.stamp(marked(y), { x: WINDOW.x / 2, y: at.y });
}

/** Covers everything outside the viewport's box, which also trims whatever ran over. */
export function stampFrame(drawTarget: DrawTarget, viewport: Viewport, content: MapContent): void {
  const { x, y, width, height } = viewport.box;
  const margins = [
    { x: 0, y: HEADER_HEIGHT, width: PAGE.width, height: y - HEADER_HEIGHT },
    { x: 0, y, width: x, height },
    { x: x + width, y, width: PAGE.width - x - width, height },
    { x: 0, y: y + height, width: PAGE.width, height: PAGE.height - y - height },
  ];
  for (const margin of margins) stampBox(drawTarget, margin, PALETTE.frame);
  stampHeader(drawTarget, content);
  stampRulers(drawTarget, viewport, content);
}
