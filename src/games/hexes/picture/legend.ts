import { PALETTE } from '../../../render/palette.js';
import type { Drawing } from '../../../render/picture.js';
import { fillBox } from '../../../render/shapes.js';
import { type Sprite, sheetOn } from '../../../render/sprites.js';
import { type Pen, type Spot, shifted } from '../../../render/surface.js';
import { drawText } from '../../../render/text.js';
import { sumOf } from '../../numbers.js';
import type { Terrain } from '../field.js';
import { HEADER, type Layout, layoutIn, WIDTH } from './layout.js';
import { type LineStyle, stampRoute } from './lines.js';
import type { Light } from './looks.js';
import { type Tile, tileSprite } from './tiles.js';

const SHAPE = { width: 26, pitch: 24 };
const COLUMNS = 3;
const ROW_HEIGHT = 34;
const HEADING_HEIGHT = 17;
const SAMPLE_ROOM = 38;

/** The size at which a legend's samples are drawn. */
export const SAMPLE: Layout = layoutIn(HEADER, { columns: 1, rows: 1 }, SHAPE);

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

export function groundSample(terrain: Terrain, parts: Partial<Tile> = {}, light: Light = 'lit'): Sprite {
  return tileSprite(
    SAMPLE,
    { terrain, breastworks: false, road: [], stream: [], slopes: [], ...parts },
    light,
  );
}

export function routeSample(style: LineStyle, stamp = stampRoute): Sprite {
  const reach = 9;
  const layout = { ...SAMPLE, centreOf: (hex: string): Spot => ({ x: hex === 'A1' ? -reach : reach, y: 0 }) };
  return {
    key: `hexes route sample ${stamp.name} ${Object.values(style)}`,
    width: SAMPLE_ROOM,
    height: ROW_HEIGHT,
    paint: (pen) => stamp(sheetOn(pen), layout, ['A1', 'B1'], style),
  };
}

function heightOf({ entries }: Section): number {
  return HEADING_HEIGHT + Math.ceil(entries.length / COLUMNS) * ROW_HEIGHT + 2;
}

function drawEntry(pen: Pen, { name, meaning, sample }: Entry, left: Spot): void {
  for (const sprite of sample) sheetOn(pen).stamp(sprite, shifted(left, SAMPLE_ROOM / 2, 0));
  const style = { size: 9.5, colour: PALETTE.ink, align: 'left' } as const;
  drawText(pen, name, shifted(left, SAMPLE_ROOM, -5), { ...style, bold: true });
  drawText(pen, meaning, shifted(left, SAMPLE_ROOM, 5.5), {
    ...style,
    size: 8.5,
    colour: PALETTE.frameLight,
  });
}

function drawSection(pen: Pen, { heading, entries }: Section, top: number): void {
  fillBox(pen, { x: 0, y: top, width: WIDTH, height: HEADING_HEIGHT - 2 }, PALETTE.frame);
  drawText(
    pen,
    heading,
    { x: 7, y: top + HEADING_HEIGHT / 2 - 1 },
    { size: 10.5, colour: PALETTE.paper, bold: true, align: 'left' },
  );
  for (const [index, entry] of entries.entries()) {
    const y = top + HEADING_HEIGHT + (Math.floor(index / COLUMNS) + 1 / 2) * ROW_HEIGHT;
    drawEntry(pen, entry, { x: ((index % COLUMNS) * WIDTH) / COLUMNS, y });
  }
}

export function legendDrawing(title: string, sections: readonly Section[]): Drawing {
  const height = sumOf(sections, heightOf);
  const inWords = ({ heading, entries }: Section): string =>
    `${heading}: ${entries.map(({ name, meaning }) => `${name} (${meaning})`).join(', ')}.`;
  return {
    width: WIDTH,
    height,
    description: [`The key to the map of ${title}.`, ...sections.map(inWords)],
    paint(pen) {
      fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, PALETTE.paper);
      let top = 0;
      for (const section of sections) {
        drawSection(pen, section, top);
        top += heightOf(section);
      }
    },
  };
}
