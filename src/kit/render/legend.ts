import { PALETTE } from './palette.js';
import type { Drawing } from './picture.js';
import { fillBox } from './shapes.js';
import { type Sprite, sheetOn } from './sprites.js';
import { type Pen, PHONE_WIDTH, type Size, type Spot, shifted } from './surface.js';
import { drawText } from './text.js';

const HEADING_HEIGHT = 17;
/** What an entry's sample may fill. */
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

function heightOf({ entries }: Section, columns: number): number {
  return HEADING_HEIGHT + Math.ceil(entries.length / columns) * SAMPLE_ROOM.height + 2;
}

function drawEntry(pen: Pen, { name, meaning, sample }: Entry, left: Spot): void {
  for (const sprite of sample) sheetOn(pen).stamp(sprite, shifted(left, SAMPLE_ROOM.width / 2, 0));
  const style = { size: 9.5, colour: PALETTE.ink, align: 'left' } as const;
  drawText(pen, name, shifted(left, SAMPLE_ROOM.width, -5), { ...style, bold: true });
  drawText(pen, meaning, shifted(left, SAMPLE_ROOM.width, 5.5), {
    ...style,
    size: 8.5,
    colour: PALETTE.frameLight,
  });
}

function drawSection(pen: Pen, { heading, entries }: Section, top: number, columns: number): void {
  fillBox(pen, { x: 0, y: top, width: PHONE_WIDTH, height: HEADING_HEIGHT - 2 }, PALETTE.frame);
  drawText(
    pen,
    heading,
    { x: 7, y: top + HEADING_HEIGHT / 2 - 1 },
    { size: 10.5, colour: PALETTE.paper, bold: true, align: 'left' },
  );
  for (const [index, entry] of entries.entries()) {
    const y = top + HEADING_HEIGHT + (Math.floor(index / columns) + 1 / 2) * SAMPLE_ROOM.height;
    drawEntry(pen, entry, { x: ((index % columns) * PHONE_WIDTH) / columns, y });
  }
}

export function legendDrawing(title: string, sections: readonly Section[], columns = 3): Drawing {
  const height = sections.reduce((sum, section) => sum + heightOf(section, columns), 0);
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
        drawSection(pen, section, top, columns);
        top += heightOf(section, columns);
      }
    },
  };
}
