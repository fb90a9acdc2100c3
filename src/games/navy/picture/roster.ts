import { PALETTE } from '../../../kit/render/palette.js';
import { boxAround, fillBox } from '../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { type Box, ORIGIN } from '../../../kit/render/surface.js';
import { stampText, type TextStyle } from '../../../kit/render/text.js';
import { SHIPS, type ShipName, shortName } from '../rules/fleets.js';
import type { NavyView } from '../rules/view.js';
import { tick } from './marks.js';
import { healthBar, shipSprite, wreck } from './ships.js';

const SHIP_SIZE = 15;
const TEXT_INDENT = 20;
const LINE_GAP = 5;
/** The width that is kept for the figures to the right of a health bar. */
const FIGURES_WIDTH = 46;
const DETAIL: TextStyle = { size: 8.5, colour: PALETTE.fogText };

function highlight({ width, height }: Box): Sprite {
  return {
    key: `navy highlight ${width} ${height}`,
    width,
    height,
    paint: (pen) => fillBox(pen, boxAround(ORIGIN, width, height), PALETTE.frameLight, 3),
  };
}

function describeAbsence(view: NavyView, name: ShipName): string {
  const seen = view.lastSeen[name];
  if (view.sunk.includes(name)) return 'sunk';
  if (seen) return `turn ${seen.turn}, at ${seen.percent}%`;
  return view.viewer === 'public' ? 'not in contact' : 'not yet seen';
}

/** A ship's two lines in the list beside the chart. */
export function stampRosterEntry(
  sheet: Sheet,
  box: Box,
  view: NavyView,
  name: ShipName,
  isPicked = false,
): void {
  const [ship, isSunk, { side, defence }] = [view.ships[name], view.sunk.includes(name), SHIPS[name]];
  const [middle, left, right] = [box.y + box.height / 2, box.x + TEXT_INDENT, box.x + box.width - 2];
  const [upper, lower] = [middle - LINE_GAP, middle + LINE_GAP];
  if (isPicked) sheet.stamp(highlight(box), { x: box.x + box.width / 2, y: middle });
  const known = ship ?? view.lastSeen[name];
  const hull = shipSprite(
    name,
    known?.heading ?? (side === 'union' ? 'south' : 'north'),
    SHIP_SIZE,
    ship ? 'solid' : 'lastSeen',
  );
  sheet.stamp(isSunk ? wreck(side, SHIP_SIZE) : hull, { x: box.x + TEXT_INDENT / 2, y: middle });

  const colour = isPicked ? PALETTE.gold : ship ? PALETTE.white : isSunk ? PALETTE.grey : PALETTE.fogText;
  stampText(sheet, shortName(name), { x: left, y: upper }, { size: 9.5, colour, bold: true, align: 'left' });
  if (known)
    stampText(
      sheet,
      known.square + (ship ? '' : '?'),
      { x: right, y: upper },
      { size: 9.5, colour, align: 'right' },
    );
  if (!ship) {
    stampText(
      sheet,
      describeAbsence(view, name),
      { x: left, y: lower },
      { ...DETAIL, align: 'left', ...(isSunk && { colour }) },
    );
    return;
  }
  const barWidth = right - left - FIGURES_WIDTH;
  sheet.stamp(healthBar(ship.percent, barWidth, 3.5), { x: left + barWidth / 2, y: lower });
  if (view.ready.includes(name)) sheet.stamp(tick(7), { x: left + barWidth + 6, y: lower });
  const figures = ship.points === undefined ? `${ship.percent}%` : `${ship.points}/${defence}`;
  stampText(sheet, figures, { x: right, y: lower }, { ...DETAIL, align: 'right' });
}
