import { oncePerKey } from '../../../lib/memo.js';
import { type Colour, PALETTE } from '../../render/palette.js';
import type { Scene } from '../../render/picture.js';
import { boxAround, fillBox } from '../../render/shapes.js';
import type { Sheet, Sprite } from '../../render/sprites.js';
import { ORIGIN, shifted } from '../../render/surface.js';
import { stampText, type TextStyle, textWidth } from '../../render/text.js';
import type { Field } from '../field.js';
import { cellOf, columnLetter, type Hex, hexAt } from '../hex.js';
import { type Header, stampBand, stampHeader } from './header.js';
import { HEIGHT, type Layout, layoutOf, RULER, type Viewport, WIDTH } from './layout.js';
import { cursor as cursorRing } from './marks.js';
import { type Flag, stampFlags, stampHexName, stampSignposts } from './tags.js';
import { type Light, TERRAIN_COLOURS } from './terrain-colours.js';
import { type Tile, tileSprite, tilesOf } from './tiles.js';

/** What a game puts on the shared battlefield. It is asked for only when the picture is drawn. */
export interface Board {
  readonly header: Header;
  /** The hexes in sight. Null shows the whole map as in sight. */
  readonly sight: readonly Hex[] | null;
  readonly isNight?: boolean;
  /** The hex of each counter, which names and flags keep clear of. */
  readonly covered: readonly Hex[];
  /** Earlier flags get the better places, so put the most important first. */
  readonly flags: readonly Flag[];
  /** Each is drawn at the edge of the picture, if its hex lies beyond. */
  readonly signposts: readonly Flag[];
  paint(sheet: Sheet): void;
}

/** What a panel can ask of any hex board. */
export interface BoardFocus {
  /** The hex that is being chosen. */
  readonly cursor?: Hex | null;
  /** True gives the close view, and false the whole board. By default the action is framed. */
  readonly isZoomed?: boolean | null;
}

/** A picture shows the position, and at most one of these other things. */
export type Layer = 'position' | 'fire' | 'orders';

const EDGE_TEXT: TextStyle = { size: 8.5, colour: PALETTE.paper, bold: true };

const WHOLE_PICTURE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const BACKDROP: Sprite = {
  key: 'hexes backdrop',
  ...WHOLE_PICTURE,
  paint: (pen) => fillBox(pen, WHOLE_PICTURE, PALETTE.frame),
};

/** A narrower hex has no room for its name. */
const NARROWEST_NAMED_HEX = 20;

/** A patch of the ground's colour, which keeps a road from obscuring the hex's name. */
function patchUnderName(hex: Hex, style: TextStyle, ground: Colour): Sprite {
  const reach = style.size / 8;
  const [width, height] = [Math.round(textWidth(hex, style) + reach), style.size * 0.9];
  return {
    key: `hexes patch ${width} ${height} ${ground}`,
    width: width + 1,
    height: height + 1,
    paint: (pen) => fillBox(pen, boxAround(ORIGIN, width, height), ground, 2 * reach),
  };
}

function stampGround(
  sheet: Sheet,
  layout: Layout,
  field: Field,
  { sight, isNight, covered }: Pick<Board, 'sight' | 'isNight' | 'covered'>,
): void {
  const [tiles, seen, unnamed] = [tilesOf(field), new Set(sight), new Set(covered)];
  const unseen: Light = isNight ? 'dark' : 'fog';
  const shown: { hex: Hex; tile: Tile; light: Light }[] = [];
  const spriteOf = oncePerKey((tile: Tile, light: Light) => tileSprite(layout, tile, light));
  for (const hex of layout.hexes) {
    const tile = tiles.get(hex);
    if (!tile) continue;
    const light = sight === null || seen.has(hex) ? 'lit' : unseen;
    sheet.stamp(spriteOf(tile, light), layout.centreOf(hex));
    shown.push({ hex, tile, light });
  }
  if (layout.width < NARROWEST_NAMED_HEX || layout.isOverview) return;
  for (const { hex, tile, light } of shown) {
    const [colours, isCovered] = [TERRAIN_COLOURS[tile.terrain][light], unnamed.has(hex)];
    if (isCovered && !layout.isClose) continue;
    const size = layout.zoom > 1.3 && !isCovered ? 10.5 : 8.5;
    const style = { size, colour: colours.name, isCoarse: true };
    const at = shifted(layout.centreOf(hex), 0, (isCovered ? -10 : -4) * layout.zoom);
    if (tile.road.length > 0)
      sheet.stamp(patchUnderName(hex, style, tile.terrain === 'river' ? colours.water : colours.ground), at);
    stampHexName(sheet, hex, at, style);
  }
}

/** A number that is cut by no more than this can still be read. */
const NUMBER_OVERHANG = 1;

/** Each row's number sits in the notch that its shift leaves, so that the numbers take no width. */
function stampRowNumbers(sheet: Sheet, layout: Layout, { columns, rows }: Field): void {
  for (let row = 0; row < rows; row++) {
    const isShifted = row % 2 === 1;
    const end = hexAt(isShifted ? 0 : columns - 1, row);
    if (end === null) continue;
    const at = shifted(layout.centreOf(end), (isShifted ? -0.76 : 0.76) * layout.width, 0);
    const number = String(row + 1);
    // Cut by the picture's edge, 10 would read as 0.
    if (Math.abs(at.x - WIDTH / 2) <= (WIDTH - textWidth(number, EDGE_TEXT)) / 2 + NUMBER_OVERHANG)
      stampText(sheet, number, at, EDGE_TEXT);
  }
}

function stampRuler(sheet: Sheet, layout: Layout, field: Field, cursor?: Hex | null): void {
  stampBand(sheet, RULER, PALETTE.frame);
  for (let column = 0; column < field.columns; column++) {
    const letter = columnLetter(column);
    const { x } = layout.centreOf(`${letter}1`);
    const colour = cursor && cellOf(cursor).column === column ? PALETTE.gold : EDGE_TEXT.colour;
    const at = { x: x + layout.width / 4, y: RULER.y + RULER.height / 2 + 0.5 };
    stampText(sheet, letter, at, { ...EDGE_TEXT, colour });
  }
}

/** The ruler and the header are drawn last, to cover the hexes that spill out of the map's window. */
export function battlefieldScene(
  field: Field,
  viewport: Viewport,
  cursor: BoardFocus['cursor'],
  description: readonly string[],
  boardOf: (layout: Layout) => Board,
): Scene {
  function paint(sheet: Sheet): void {
    const layout = layoutOf(field, viewport);
    const board = boardOf(layout);
    stampGround(sheet, layout, field, board);
    stampRowNumbers(sheet, layout, field);
    board.paint(sheet);
    if (cursor) sheet.stamp(cursorRing(layout), layout.centreOf(cursor));
    const taken = stampFlags(sheet, layout, board.flags, board.covered);
    stampSignposts(sheet, layout, board.signposts, taken);
    stampRuler(sheet, layout, field, cursor);
    stampHeader(sheet, board.header);
  }
  return { backdrop: BACKDROP, description, paint };
}
