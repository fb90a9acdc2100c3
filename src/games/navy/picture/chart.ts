import { type Colour, PALETTE } from '../../../kit/render/palette.js';
import { fillBox } from '../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { type Box, type Pen, type Spot, shifted } from '../../../kit/render/surface.js';
import { stampText, type TextStyle } from '../../../kit/render/text.js';
import { type Coords, coordsOf, HEADINGS, rowLetter, SEA_SIZE, type Square, squareAt } from '../rules/sea.js';
import { border } from './marks.js';

/** A part of the sea, and where on the picture its top left corner lies. */
export interface Chart extends Spot {
  readonly cell: number;
  readonly first: Coords;
  readonly rows: number;
  readonly columns: number;
}

/** A square that is narrower than this has no room for a number of two digits. */
const ROOM_FOR_NUMBERS = 12;
const ROOM_FOR_DETAIL = 20;
const LABEL_GAP = 6.5;

export function wholeSea(corner: Spot, cell: number): Chart {
  return { ...corner, cell, first: { row: 0, column: 0 }, rows: SEA_SIZE, columns: SEA_SIZE };
}

export function isClose({ cell }: Chart): boolean {
  return cell >= ROOM_FOR_DETAIL;
}

export function boxOf({ x, y, cell, rows, columns }: Chart): Box {
  return { x, y, width: columns * cell, height: rows * cell };
}

function spotAt({ x, y, cell }: Chart, row: number, column: number): Spot {
  return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
}

/** Gives null for a square that the chart leaves out. */
export function spotOf(chart: Chart, square: Square): Spot | null {
  const coords = coordsOf(square);
  const [row, column] = [coords.row - chart.first.row, coords.column - chart.first.column];
  return row >= 0 && row < chart.rows && column >= 0 && column < chart.columns
    ? spotAt(chart, row, column)
    : null;
}

export function stampOn(
  sheet: Sheet,
  chart: Chart,
  square: Square | null,
  sprite: Sprite,
  offset?: Spot,
): void {
  const spot = square && spotOf(chart, square);
  if (spot) sheet.stamp(sprite, shifted(spot, offset?.x ?? 0, offset?.y ?? 0));
}

export function paintFog(pen: Pen, chart: Chart): void {
  const box = boxOf(chart);
  fillBox(pen, box, PALETTE.seaFog);
  const width = isClose(chart) ? 1 : 0.5;
  for (let row = 0; row < chart.rows; row++)
    fillBox(pen, { ...box, y: box.y + row * chart.cell, height: width }, PALETTE.seaDeep);
  for (let column = 0; column < chart.columns; column++)
    fillBox(pen, { ...box, x: box.x + column * chart.cell, width }, PALETTE.seaDeep);
}

/** Labels the rows and columns, and highlights those of `marked`. */
export function stampLabels(sheet: Sheet, chart: Chart, marked: Coords | null = null): void {
  const styleOf = (isMarked: boolean): TextStyle => ({
    size: isClose(chart) ? 10.5 : chart.cell < ROOM_FOR_NUMBERS ? 8 : 9,
    colour: isMarked ? PALETTE.gold : PALETTE.fogText,
    bold: isMarked || isClose(chart),
  });
  for (let row = 0; row < chart.rows; row++) {
    const [at, index] = [{ ...spotAt(chart, row, 0), x: chart.x - LABEL_GAP }, chart.first.row + row];
    stampText(sheet, rowLetter(index), at, styleOf(index === marked?.row));
  }
  for (let column = 0; column < chart.columns; column += chart.cell < ROOM_FOR_NUMBERS ? 2 : 1) {
    const [at, index] = [
      { ...spotAt(chart, 0, column), y: chart.y - LABEL_GAP },
      chart.first.column + column,
    ];
    stampText(sheet, String(index + 1), at, styleOf(index === marked?.column));
  }
}

export interface Area {
  readonly first: Coords;
  readonly last: Coords;
}

export function areaAround(square: Square, reach: number): Area {
  const { row, column } = coordsOf(square);
  const [low, high] = [
    (at: number): number => Math.max(0, at - reach),
    (at: number): number => Math.min(SEA_SIZE - 1, at + reach),
  ];
  return { first: { row: low(row), column: low(column) }, last: { row: high(row), column: high(column) } };
}

export function stampOutline(
  sheet: Sheet,
  chart: Chart,
  { first, last }: Area,
  colour: Colour,
  isDashed: boolean,
): void {
  for (const heading of HEADINGS) {
    const sprite = border(chart.cell, heading, colour, isDashed);
    const corner = heading === 'north' || heading === 'west' ? first : last;
    const along = heading === 'north' || heading === 'south' ? 'column' : 'row';
    for (let at = first[along]; at <= last[along]; at++)
      stampOn(sheet, chart, squareAt({ ...corner, [along]: at }), sprite);
  }
}
