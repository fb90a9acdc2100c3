import { PALETTE } from '../../../kit/render/palette.js';
import { boxAround, fillBox } from '../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { type Box, ORIGIN, type Size } from '../../../kit/render/surface.js';
import { stampText, type TextStyle } from '../../../kit/render/text.js';
import { enemyOf, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { LAST_TURN } from '../rules/state.js';
import { type NavyView, shipsOf, sideOf } from '../rules/view.js';
import { tick } from './marks.js';
import { healthBar, SIDE_COLOURS, shipSprite, wreck } from './ships.js';

const SHIP_SIZE = 16;
const ENTRY_HEIGHT = 26;
const HEADING_HEIGHT = 24;
const FLEET_GAP = 4;
const FIGURES: TextStyle = { size: 8.5, colour: PALETTE.white, bold: true, align: 'right' };
const DETAIL: TextStyle = { size: 8.5, colour: PALETTE.fogText };

function highlight({ width, height }: Size): Sprite {
  return {
    key: `navy highlight ${width} ${height}`,
    width,
    height,
    paint(pen) {
      fillBox(pen, boxAround(ORIGIN, width, height), PALETTE.gold, 3);
      fillBox(pen, boxAround(ORIGIN, width - 2, height - 2), PALETTE.frameLight, 2);
    },
  };
}

/** A ship's counter, health and square. What is only remembered is paler, and has a question mark. */
function stampEntry(sheet: Sheet, box: Box, view: NavyView, name: ShipName): void {
  const [ship, right] = [view.ships[name], box.x + box.width - 1.5];
  const [known, hullAt] = [ship ?? view.lastSeen[name], { x: box.x + 9, y: box.y + 12 }];
  if (view.sunk.includes(name)) {
    sheet.stamp(wreck(name, SHIP_SIZE), hullAt);
    stampText(sheet, 'sunk', { x: right, y: hullAt.y }, { ...DETAIL, align: 'right' });
    return;
  }
  sheet.stamp(shipSprite(name, 'north', SHIP_SIZE, ship ? 'solid' : 'lastSeen'), hullAt);
  if (!known) {
    stampText(sheet, '?', { x: right - 11, y: hullAt.y }, DETAIL);
    return;
  }
  const figures = ship ? FIGURES : { ...FIGURES, bold: false, colour: DETAIL.colour };
  stampText(sheet, `${known.percent}%`, { x: right, y: box.y + 6.5 }, figures);
  stampText(
    sheet,
    known.square + (ship ? '' : '?'),
    { x: right, y: box.y + 15.5 },
    { ...DETAIL, align: 'right' },
  );
  if (ship)
    sheet.stamp(healthBar(ship.percent, box.width - 7, 2), { x: box.x + box.width / 2, y: box.y + 22.5 });
  if (view.ready.includes(name)) sheet.stamp(tick(8), { x: box.x + 4.5, y: box.y + 4 });
}

/** The turn, both fleets with the viewer's first, and the damage that each has dealt. */
export function stampRoster(sheet: Sheet, box: Box, view: NavyView, picked: ShipName | null): void {
  const [first, x] = [sideOf(view) ?? 'union', box.x + box.width / 2];
  const sides: readonly Side[] = [first, enemyOf(first)];
  const turn = view.result ? `${view.turn} turns` : `of ${LAST_TURN}`;
  const title: TextStyle = { size: 10.5, colour: PALETTE.white, bold: true };
  stampText(sheet, view.result ? 'Ended' : `Turn ${view.turn + 1}`, { x, y: 7 }, title);
  stampText(sheet, turn, { x, y: 17.5 }, DETAIL);
  for (const [index, name] of sides.flatMap((side) => shipsOf(view, side)).entries()) {
    const y = HEADING_HEIGHT + index * ENTRY_HEIGHT + (SHIPS[name].side === first ? 0 : FLEET_GAP);
    const entry = { ...box, y, height: ENTRY_HEIGHT };
    if (name === picked) sheet.stamp(highlight(entry), { x, y: y + ENTRY_HEIGHT / 2 });
    stampEntry(sheet, entry, view, name);
  }
  if (!view.dealt) return;
  stampText(sheet, 'Dealt', { x, y: box.height - 17 }, DETAIL);
  for (const [index, side] of sides.entries()) {
    const style = { size: 9, colour: SIDE_COLOURS[side].pale, bold: true };
    stampText(sheet, String(view.dealt[side]), { x: x + (index - 0.5) * 22, y: box.height - 6.5 }, style);
  }
}
