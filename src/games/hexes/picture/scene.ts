import { PALETTE } from '../../../render/palette.js';
import type { Scene } from '../../../render/picture.js';
import { fillBox } from '../../../render/shapes.js';
import type { Sheet, Sprite } from '../../../render/sprites.js';
import { shifted } from '../../../render/surface.js';
import { stampText, type TextStyle } from '../../../render/text.js';
import type { Field } from '../field.js';
import { cellOf, columnLetter, type Hex, hexAt } from '../hex.js';
import { frameOf, type Layout, layoutOf, RULER, WIDTH } from './layout.js';
import { type Light, LOOKS } from './looks.js';
import { cursor as cursorRing } from './marks.js';
import { type Card, type Header, stampBand, stampCaption, stampCards, stampHeader } from './strips.js';
import { tileSprite, tilesOf } from './tiles.js';

/** What a game puts on the shared battlefield. It is asked for only when the picture is drawn. */
export interface Board {
  readonly header: Header;
  /** Null lights the whole map. */
  readonly sight: readonly Hex[] | null;
  readonly isNight?: boolean;
  /** Hexes whose names would only peep out from under counters. */
  readonly covered: readonly Hex[];
  readonly cards: readonly Card[];
  readonly caption: string;
  paint(sheet: Sheet, layout: Layout): void;
}

/** What a panel can ask of any hex board. */
export interface Pointing {
  /** The hex that is being chosen. */
  readonly cursor?: Hex | null;
  /** Shows the hexes round this one at about twice the size. */
  readonly closeOn?: Hex | null;
}

const EDGE_TEXT: TextStyle = { size: 8.5, colour: PALETTE.paper, bold: true };

function backdropOf(height: number): Sprite {
  const whole = { x: 0, y: 0, width: WIDTH, height };
  return { key: `hexes backdrop ${height}`, ...whole, paint: (pen) => fillBox(pen, whole, PALETTE.frame) };
}

export function stampGround(
  sheet: Sheet,
  layout: Layout,
  field: Field,
  { sight, isNight, covered }: Pick<Board, 'sight' | 'isNight' | 'covered'>,
): void {
  const [tiles, seen, unnamed] = [tilesOf(field), new Set(sight), new Set(covered)];
  const unseen: Light = isNight ? 'dark' : 'fog';
  const shown = layout.hexes.flatMap((hex) => {
    const tile = tiles.get(hex);
    return tile ? { hex, tile, light: sight === null || seen.has(hex) ? ('lit' as const) : unseen } : [];
  });
  for (const { hex, tile, light } of shown)
    sheet.stamp(tileSprite(layout, tile, light), layout.centreOf(hex));
  for (const { hex, tile, light } of shown.filter(({ hex }) => !unnamed.has(hex))) {
    const style = { size: layout.isClose ? 11 : 8.5, colour: LOOKS[tile.terrain][light].name };
    stampText(sheet, hex, shifted(layout.centreOf(hex), 0, -4 * layout.zoom), style);
  }
}

/** Each row's number sits in the notch that its shift leaves, so that the numbers take no width. */
function stampRowNumbers(sheet: Sheet, layout: Layout, { columns, rows }: Field): void {
  for (let row = 0; row < rows; row++) {
    const isShifted = row % 2 === 1;
    const end = hexAt(isShifted ? 0 : columns - 1, row);
    if (end === null) continue;
    const at = shifted(layout.centreOf(end), (isShifted ? -0.76 : 0.76) * layout.width, 0);
    stampText(sheet, String(row + 1), at, EDGE_TEXT);
  }
}

function stampRuler(sheet: Sheet, layout: Layout, field: Field, { cursor }: Pointing): void {
  stampBand(sheet, RULER, PALETTE.frame);
  for (let column = 0; column < field.columns; column++) {
    const letter = columnLetter(column);
    const { x } = layout.centreOf(`${letter}1`);
    const colour = cursor && cellOf(cursor).column === column ? PALETTE.gold : EDGE_TEXT.colour;
    const at = { x: x + (layout.isClose ? layout.width / 4 : 0), y: RULER.y + RULER.height / 2 + 0.5 };
    stampText(sheet, letter, at, { ...EDGE_TEXT, colour });
  }
}

/** The strips go on last, and cover whatever a close view spills. */
export function battlefieldScene(
  field: Field,
  pointing: Pointing,
  description: readonly string[],
  boardOf: () => Board,
): Scene {
  const frame = frameOf(field);
  function paint(sheet: Sheet): void {
    const [board, layout] = [boardOf(), layoutOf(field, pointing.closeOn)];
    if (!layout.isClose) stampRuler(sheet, layout, field, pointing);
    stampGround(sheet, layout, field, board);
    stampRowNumbers(sheet, layout, field);
    board.paint(sheet, layout);
    if (pointing.cursor) sheet.stamp(cursorRing(layout), layout.centreOf(pointing.cursor));
    if (layout.isClose) stampRuler(sheet, layout, field, pointing);
    stampHeader(sheet, board.header);
    stampCards(sheet, frame.cards, board.cards);
    stampCaption(sheet, frame.caption, board.caption);
  }
  return { backdrop: backdropOf(frame.height), description, paint };
}
