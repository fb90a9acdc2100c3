import { sumBy } from 'es-toolkit/math/sumBy';
import { type Colour, PALETTE } from './palette.js';
import { type Picture, pictureOf } from './picture.js';
import { fillBox } from './shapes.js';
import type { Sheet, Sprite } from './sprites.js';
import { ORIGIN, type Pen, PHONE_WIDTH, type Size, type Spot } from './surface.js';
import { drawNarrowed, drawText, stampText, type TextStyle, textWidth } from './text.js';

const TONES = {
  won: PALETTE.greenLight,
  drawn: PALETTE.greyLight,
  lost: PALETTE.redLight,
  playing: PALETTE.blueLight,
  self: PALETTE.frameLight,
  empty: PALETTE.white,
} satisfies Record<string, Colour>;

export interface Cell {
  readonly tone: keyof typeof TONES;
  readonly text: string;
  /** The opponent's place, where the column does not give it. */
  readonly against?: number;
}

interface CrosstableRow {
  readonly place: number;
  /** As `drawableName` gives it. */
  readonly name: string;
  readonly isMarked: boolean;
  readonly hasGone: boolean;
  readonly cells: readonly Cell[];
  readonly points: string;
  readonly tieBreak: string;
}

export interface Crosstable {
  readonly columns: readonly string[];
  /** Its column is left out where there is no room for it. */
  readonly tieBreak: string;
  readonly rows: readonly CrosstableRow[];
  readonly legend: string;
  readonly description: readonly string[];
}

const HEADER = 22;
const FOOTER = 20;
const WIDTHS = { place: 24, leastName: 78, usualName: 108, total: 32, widestCell: 44, narrowestCell: 17 };
const ROW_HEIGHTS = { tall: 26, short: 20 };
const MOST_TALL_ROWS = 12;
/** A narrower cell has its opponent under its result. */
const ONE_LINE_WIDTH = 38;
const INK: TextStyle = { size: 13, colour: PALETTE.ink };
const SMALL: TextStyle = { size: 10, colour: PALETTE.ink };
const HEADING: TextStyle = { size: 11, colour: PALETTE.white, bold: true };

/** No font has these, so they have the widths of the boxes that are drawn for missing letters. */
const UNASSIGNED = ['\u0378', '\u{1FFF0}'];

/** Leaves out emoji and heaped accents. Null if no installed font can write what remains. */
export function drawableName(name: string): string | null {
  const plain = name
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{C}\p{VS}\p{Me}]/gu, '')
    .normalize('NFKC')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  const boxes = UNASSIGNED.map((each) => textWidth(each, INK));
  const kept = plain.replace(/[^ -ž]/gu, (each) => (boxes.includes(textWidth(each, INK)) ? '' : each));
  const countLetters = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;
  return kept.trim() !== '' && countLetters(kept) === countLetters(plain) ? kept.trim() : null;
}

function cutToWidth(text: string, style: TextStyle, room: number): string {
  const letters = [...text];
  let shown = text;
  while (textWidth(shown, style) > room && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
  return shown;
}

function drawWithin(pen: Pen, text: string, at: Spot, style: TextStyle, room: number): void {
  if (textWidth(text, style) > room) drawNarrowed(pen, text, at, style, room);
  else drawText(pen, text, at, style);
}

function cellSprite({ tone, text, against }: Cell, { width, height }: Size): Sprite {
  const result = { ...INK, bold: true, size: width < 20 ? 12 : 13 };
  return {
    key: `crosstable cell ${width} ${height} ${tone} ${text} ${against}`,
    width,
    height,
    paint(pen) {
      const box = { x: 0.5 - width / 2, y: 0.5 - height / 2, width: width - 1, height: height - 1 };
      fillBox(pen, box, TONES[tone]);
      if (against === undefined) drawWithin(pen, text, ORIGIN, result, width - 2);
      else if (width >= ONE_LINE_WIDTH) {
        drawWithin(pen, text, { x: 9.5 - width / 2, y: 0 }, result, 14);
        drawWithin(pen, `v${against}`, { x: 8, y: 0.5 }, { ...SMALL, size: 11 }, width - 19);
      } else {
        drawWithin(pen, text, { x: 0, y: -5.5 }, result, width - 2);
        drawWithin(pen, `${width < 22 ? '' : 'v'}${against}`, { x: 0, y: 6.5 }, SMALL, width - 2);
      }
    },
  };
}

/** The place and the name, on the colour of their row. */
function labelSprite({ place, name, isMarked, hasGone }: CrosstableRow, { width, height }: Size): Sprite {
  const style: TextStyle = { ...INK, bold: isMarked, align: 'left' };
  const left = WIDTHS.place - width / 2;
  return {
    key: `crosstable label ${width} ${height} ${place} ${isMarked} ${hasGone} ${name}`,
    width,
    height,
    paint(pen) {
      const shown = cutToWidth(name, style, width - WIDTHS.place - 2);
      if (isMarked) fillBox(pen, { x: -width / 2, y: -height / 2, width, height }, PALETTE.gold);
      drawText(pen, String(place), { x: left - 4, y: 0 }, { ...SMALL, size: 11, bold: true, align: 'right' });
      drawText(pen, shown, { x: left, y: 0 }, style);
      if (hasGone) fillBox(pen, { x: left, y: 0.5, width: textWidth(shown, style), height: 1 }, PALETTE.ink);
    },
  };
}

function backdropOf(rows: number, rowHeight: number): Sprite {
  const size = { width: PHONE_WIDTH, height: HEADER + rows * rowHeight + FOOTER };
  return {
    ...size,
    key: `crosstable ${rows} ${rowHeight}`,
    paint(pen) {
      fillBox(pen, { ...ORIGIN, ...size }, PALETTE.paper);
      fillBox(pen, { ...ORIGIN, ...size, height: HEADER }, PALETTE.frame);
      for (let row = 1; row <= rows; row++)
        fillBox(pen, { ...size, x: 0, y: HEADER + row * rowHeight - 0.5, height: 1 }, PALETTE.paperShade);
    },
  };
}

function cellWidthFor(columns: number, totals: number, nameWidth: number): number {
  return Math.floor((PHONE_WIDTH - WIDTHS.place - nameWidth - totals * WIDTHS.total) / columns);
}

/** How many rows a picture holds, if its cells name opponents in so many columns. */
export function rowsThatFit(columns: number): number {
  return cellWidthFor(columns, 2, WIDTHS.usualName) >= ONE_LINE_WIDTH ? 16 : MOST_TALL_ROWS;
}

export function drawCrosstable({ columns, tieBreak, rows, legend, description }: Crosstable): Picture {
  const hasTieBreak = cellWidthFor(columns.length, 2, WIDTHS.leastName) >= WIDTHS.narrowestCell;
  const totals = hasTieBreak ? ['Pts', tieBreak] : ['Pts'];
  const widthBeside = (name: number): number => cellWidthFor(columns.length, totals.length, name);
  const narrow = Math.min(widthBeside(WIDTHS.leastName), WIDTHS.narrowestCell);
  const cell: Size = {
    width: Math.max(narrow, Math.min(widthBeside(WIDTHS.usualName), WIDTHS.widestCell)),
    height: rows.length > MOST_TALL_ROWS ? ROW_HEIGHTS.short : ROW_HEIGHTS.tall,
  };
  const widths = [...columns.map(() => cell.width), ...totals.map(() => WIDTHS.total)];
  const label: Size = { ...cell, width: PHONE_WIDTH - sumBy(widths, Number) };
  const middleOf = (column: number): number =>
    label.width + sumBy(widths.slice(0, column), Number) + (widths[column] ?? 0) / 2;
  const backdrop = backdropOf(rows.length, cell.height);

  function paintRow(sheet: Sheet, row: CrosstableRow, y: number): void {
    sheet.stamp(labelSprite(row, label), { x: label.width / 2, y });
    for (const [column, each] of row.cells.entries())
      sheet.stamp(cellSprite(each, cell), { x: middleOf(column), y });
    stampText(sheet, row.points, { x: middleOf(columns.length), y }, { ...INK, bold: true });
    if (hasTieBreak)
      stampText(sheet, row.tieBreak, { x: middleOf(columns.length + 1), y }, { ...SMALL, size: 11 });
  }

  return pictureOf({
    backdrop,
    description,
    paint(sheet: Sheet) {
      stampText(sheet, 'Player', { x: WIDTHS.place, y: HEADER / 2 }, { ...HEADING, align: 'left' });
      for (const [column, text] of [...columns, ...totals].entries()) {
        const size = (widths[column] ?? 0) < WIDTHS.narrowestCell ? 10 : HEADING.size;
        stampText(sheet, text, { x: middleOf(column), y: HEADER / 2 }, { ...HEADING, size });
      }
      for (const [index, row] of rows.entries()) paintRow(sheet, row, HEADER + (index + 0.5) * cell.height);
      stampText(
        sheet,
        legend,
        { x: PHONE_WIDTH / 2, y: backdrop.height - FOOTER / 2 },
        { ...SMALL, size: 11 },
      );
    },
  });
}
