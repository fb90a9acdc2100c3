import { PALETTE } from '../../../kit/render/palette.js';
import { fillBox } from '../../../kit/render/shapes.js';
import { type Sheet, type Sprite, sheetOn } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen, shifted } from '../../../kit/render/surface.js';
import { drawText, type TextStyle } from '../../../kit/render/text.js';
import { COLUMNS, HEXES, type Hex, ROWS, type Side } from '../rules/board.js';
import { BOARD_CENTRE, centreOf, HALF_HEX, HEX_RADIUS, PAGE } from './layout.js';
import { drawLadderCard } from './parts/ladder.js';
import { drawObjectiveTab, groundOf, tile } from './sprites/tiles.js';

const EDGE_TEXT: TextStyle = { size: 10, colour: PALETTE.paperShade, bold: true };

function drawEdgeLabels(pen: Pen, bottom: Side): void {
  for (const column of COLUMNS) {
    for (const hex of [`${column}1`, `${column}10`] as const) {
      const centre = centreOf(hex, bottom);
      const at = shifted(centre, 0, Math.sign(centre.y - BOARD_CENTRE.y) * (HALF_HEX + 7));
      const { objectiveOf } = groundOf(hex, false);
      if (objectiveOf) drawObjectiveTab(pen, objectiveOf, column, at);
      else drawText(pen, column, at, EDGE_TEXT);
    }
  }
  for (const row of ROWS) {
    for (const hex of [`A${row}`, `J${row}`] as const) {
      const centre = centreOf(hex, bottom);
      const at = shifted(centre, Math.sign(centre.x - BOARD_CENTRE.x) * (HEX_RADIUS + 5.8), 0);
      drawText(pen, String(row), at, { ...EDGE_TEXT, size: 9 });
    }
  }
}

/** Paints the frame, the ladder's card, and fog on the given hexes. */
export function paintBoard(pen: Pen, bottom: Side, fogged: readonly Hex[]): void {
  fillBox(pen, { ...ORIGIN, ...PAGE }, PALETTE.frame);
  const sheet = sheetOn(pen);
  for (const hex of fogged) sheet.stamp(tile(groundOf(hex, false), hex), centreOf(hex, bottom));
  drawEdgeLabels(pen, bottom);
  drawLadderCard(pen, bottom);
}

/** The backdrop holds all that never changes, with the whole board under fog. */
export function boardBackdrop(bottom: Side): Sprite {
  return { key: `assault board ${bottom}`, ...PAGE, paint: (pen) => paintBoard(pen, bottom, HEXES) };
}

/** Repaints the hexes in sight, and clears the names from those that will be `covered`. */
export function drawGround(
  sheet: Sheet,
  bottom: Side,
  sight: ReadonlySet<Hex>,
  covered: ReadonlySet<Hex>,
): void {
  const clearedFog = HEXES.filter((hex) => covered.has(hex) && !sight.has(hex));
  for (const hex of [...clearedFog, ...HEXES.filter((each) => sight.has(each))]) {
    sheet.stamp(tile(groundOf(hex, sight.has(hex)), covered.has(hex) ? '' : hex), centreOf(hex, bottom));
  }
}
