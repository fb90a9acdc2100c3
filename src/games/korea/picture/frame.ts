import { PALETTE } from '../../../kit/render/palette.js';
import { fillBox } from '../../../kit/render/shapes.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { tagSprite } from '../../../kit/render/tag.js';
import { fitLine, lineWidth, stampText, type TextStyle } from '../../../kit/render/text.js';
import { xOf, yOf } from '../rules/map.js';
import { SIDE_NAMES, SIDES } from '../rules/units.js';
import type { CityStatus, MapContent } from './content.js';
import { countHeld } from './symbols/cities.js';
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
const FOOTER_TOP = WINDOW.y + WINDOW.height;
const TICK = { length: 2, weight: 1 };
const STEPS = [1, 2, 5, 10];
/** The least room for a number along each ruler. */
const ROOM = { across: 17, down: 10 };

/** Uses the largest of `sizes` at which the line fits. At the smallest, the line loses words from its end. */
function stampFitted(
  drawTarget: DrawTarget,
  text: string,
  y: number,
  room: number,
  style: TextStyle,
  sizes: readonly number[],
): void {
  const size = sizes.find((each) => lineWidth(text, { ...style, size: each }) <= room) ?? Math.min(...sizes);
  const line = fitLine(text, { ...style, size }, room);
  stampText(drawTarget, line, { x: PADDING, y }, { ...style, size, align: 'left' });
}

function stampHeader(drawTarget: DrawTarget, { header, units }: MapContent): void {
  const y = HEADER_HEIGHT / 2;
  stampBox(drawTarget, { x: 0, y: 0, width: PAGE.width, height: HEADER_HEIGHT }, PALETTE.paper);
  let right = PAGE.width - PADDING;
  for (const side of SIDES.toReversed()) {
    const count = units.filter((unit) => unit.side === side).length;
    const tag = tagSprite(String(count), SIDE_COLOURS[side].face, SIDE_COLOURS[side].print, 12);
    drawTarget.stamp(tag, { x: right - tag.width / 2, y });
    right -= tag.width + 2;
  }
  stampFitted(
    drawTarget,
    header,
    y,
    right - 2 * PADDING,
    { size: 13, colour: PALETTE.ink, bold: true },
    [13, 11, 9],
  );
}

function stampRulers(drawTarget: DrawTarget, viewport: Viewport, { cursor }: MapContent): void {
  const stepFor = (room: number): number => STEPS.find((step) => step * viewport.size >= room) ?? 1;
  const [across, down] = [stepFor(ROOM.across), stepFor(viewport.size < 10 ? ROOM.across : ROOM.down)];
  const [rulerY, rulerX] = [HEADER_HEIGHT + 5.5, WINDOW.x / 2 - 0.5];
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

function cityScore({ cities }: MapContent): string {
  const scoreOf = (statuses: readonly CityStatus[]): string =>
    SIDES.map((side) => `${SIDE_NAMES[side]} ${countHeld(statuses, side)}`).join(', ');
  const aims = cities.filter(({ isAim }) => isAim);
  return `Cities: ${scoreOf(cities)}.${aims.length > 0 ? ` Starred cities: ${scoreOf(aims)}.` : ''}`;
}

/** Covers everything outside the viewport's box, which also trims whatever ran over. */
export function stampFrame(drawTarget: DrawTarget, viewport: Viewport, content: MapContent): void {
  const { x, y, width, height } = viewport.box;
  const margins = [
    { x: 0, y: HEADER_HEIGHT, width: PAGE.width, height: y - HEADER_HEIGHT },
    { x: 0, y, width: x, height },
    { x: x + width, y, width: PAGE.width - x - width, height },
    { x: 0, y: y + height, width: PAGE.width, height: FOOTER_TOP - y - height },
  ];
  for (const margin of margins) stampBox(drawTarget, margin, PALETTE.frame);
  stampHeader(drawTarget, content);
  stampBox(
    drawTarget,
    { x: 0, y: FOOTER_TOP, width: PAGE.width, height: PAGE.height - FOOTER_TOP },
    PALETTE.paper,
  );
  stampRulers(drawTarget, viewport, content);
  const style = { size: 10, colour: PALETTE.ink };
  stampFitted(
    drawTarget,
    content.footer ?? cityScore(content),
    (FOOTER_TOP + PAGE.height) / 2,
    PAGE.width - 2 * PADDING,
    style,
    [10, 9, 8],
  );
}
