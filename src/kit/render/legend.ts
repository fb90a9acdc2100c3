import { sumBy } from 'es-toolkit/math/sumBy';
import { PALETTE } from './palette.js';
import type { Drawing } from './picture.js';
import { fillBox } from './shapes.js';
import { type Sprite, sheetOn } from './sprites.js';
import { drawAt, ORIGIN, type Pen, PHONE_WIDTH, type Size, type Spot, shifted } from './surface.js';
import { drawText } from './text.js';

/** A legend is no taller than any other picture may be. */
export const LEGEND_PAGE: Size = { width: PHONE_WIDTH, height: 396 };
const HEADING_HEIGHT = 16;
/** What an entry's sample may fill. A long legend shrinks its samples, but not its text. */
export const SAMPLE_ROOM: Size = { width: 38, height: 34 };

export interface Entry {
  readonly name: string;
  readonly meaning: string;
  /** Laid one on another. */
  readonly sample: readonly Sprite[];
}

export interface Section {
  readonly heading: string;
  readonly entries: readonly Entry[];
}

export function entry(name: string, meaning: string, ...sample: Sprite[]): Entry {
  return { name, meaning, sample };
}

interface Grid {
  readonly columns: number;
  readonly rowHeight: number;
}

function countRows({ entries }: Section, columns: number): number {
  return Math.ceil(entries.length / columns);
}

function heightOf(section: Section, { columns, rowHeight }: Grid): number {
  return HEADING_HEIGHT + countRows(section, columns) * rowHeight;
}

function drawEntry(pen: Pen, { name, meaning, sample }: Entry, left: Spot, rowHeight: number): void {
  drawAt(pen, shifted(left, SAMPLE_ROOM.width / 2, 0), rowHeight / SAMPLE_ROOM.height, () => {
    for (const sprite of sample) sheetOn(pen).stamp(sprite, ORIGIN);
  });
  const style = { size: 9.5, colour: PALETTE.ink, align: 'left' } as const;
  drawText(pen, name, shifted(left, SAMPLE_ROOM.width, -5), { ...style, bold: true });
  drawText(pen, meaning, shifted(left, SAMPLE_ROOM.width, 5), {
    ...style,
    size: 8.5,
    colour: PALETTE.frameLight,
  });
}

function drawSection(
  pen: Pen,
  { heading, entries }: Section,
  top: number,
  { columns, rowHeight }: Grid,
): void {
  fillBox(pen, { x: 0, y: top, width: PHONE_WIDTH, height: HEADING_HEIGHT - 1 }, PALETTE.frame);
  drawText(
    pen,
    heading,
    { x: 7, y: top + (HEADING_HEIGHT - 1) / 2 },
    { size: 10.5, colour: PALETTE.paper, bold: true, align: 'left' },
  );
  for (const [index, entry] of entries.entries()) {
    const y = top + HEADING_HEIGHT + (Math.floor(index / columns) + 1 / 2) * rowHeight;
    drawEntry(pen, entry, { x: ((index % columns) * PHONE_WIDTH) / columns, y }, rowHeight);
  }
}

export function legendDrawing(title: string, sections: readonly Section[], columns = 3): Drawing {
  const rows = sumBy(sections, (section) => countRows(section, columns));
  const room = LEGEND_PAGE.height - sections.length * HEADING_HEIGHT;
  const grid = { columns, rowHeight: Math.min(SAMPLE_ROOM.height, room / rows) };
  const height = Math.round(sumBy(sections, (section) => heightOf(section, grid)));
  const inWords = ({ heading, entries }: Section): string =>
    `${heading}: ${entries.map(({ name, meaning }) => `${name} (${meaning})`).join(', ')}.`;
  return {
    width: PHONE_WIDTH,
    height,
    description: [`The key to the map of ${title}.`, ...sections.map(inWords)],
    paint(pen) {
      fillBox(pen, { x: 0, y: 0, width: PHONE_WIDTH, height }, PALETTE.paper);
      let top = 0;
      for (const section of sections) {
        drawSection(pen, section, top, grid);
        top += heightOf(section, grid);
      }
    },
  };
}
