import { mapValues } from 'es-toolkit/object/mapValues';
import { LEGEND_PAGE } from '../../../kit/render/legend.js';
import { PALETTE } from '../../../kit/render/palette.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { fillBox } from '../../../kit/render/shapes.js';
import { type Sheet, type Sprite, sheetOn } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen } from '../../../kit/render/surface.js';
import { drawText, type TextStyle } from '../../../kit/render/text.js';
import { once } from '../../../lib/memo.js';
import { FIGURES, type Fleets, SHIP_NAMES, SHIPS, type ShipName } from '../rules/fleets.js';
import { OPENING } from '../rules/match.js';
import { buildView, type NavyView } from '../rules/view.js';
import type { Chart } from './chart.js';
import { stampChart } from './layers.js';
import { dot, flag, noEntry, ring, shotHead, shotShaft, visibleTile } from './marks.js';
import { pointerSprite, shipSprite, wreck } from './ships.js';

const CELL = 21;
const EXAMPLE: Chart = { x: 6, y: 8, cell: CELL, first: { row: 8, column: 8 }, size: 9 };
const SAMPLE = 18;
const KEY = { x: 212, y: 14, pitch: 19 };
const TABLE = { y: 216, pitch: 16.8, columns: [186, 234, 282, 330] };
const COLUMNS = ['defence', 'attack', 'range', 'speed'] as const;
const TEXT: TextStyle = { size: 11, colour: PALETTE.white, align: 'left' };
const EXAMPLE_SHIP: ShipName = 'U.S.S. Hancock';

const SHOT_SPAN = { x: 24, y: 0 };
const SHOT_SAMPLE: Sprite = {
  key: 'navy shot sample',
  width: SAMPLE,
  height: SAMPLE,
  paint(pen) {
    sheetOn(pen).stamp(shotShaft(CELL, SHOT_SPAN, 'union'), { x: 3, y: -3 });
    sheetOn(pen).stamp(shotHead(CELL, SHOT_SPAN, 'union'), { x: 15, y: -3 });
  },
};

const KEYS: readonly (readonly [string, readonly Sprite[]])[] = [
  ['In sight', []],
  ['Within reach', [dot(SAMPLE)]],
  ['End of its path', [shipSprite(EXAMPLE_SHIP, 'south', SAMPLE - 3, 'plan')]],
  ['Blocked by a friend', [noEntry()]],
  ['Bound for here', [flag()]],
  ['Target', [ring(SAMPLE - 4, PALETTE.red, true)]],
  ['Last seen here', [shipSprite('C.S.S. Victory', 'north', SAMPLE - 3, 'lastSeen')]],
  ['Beyond this edge', [pointerSprite(EXAMPLE_SHIP, 'east', SAMPLE)]],
  ['Who hit whom', [SHOT_SAMPLE]],
  ['Sank here', [wreck('C.S.S. Victory', SAMPLE - 3)]],
];

function exampleView(): NavyView {
  const ships = {
    [EXAMPLE_SHIP]: { square: 'L13', heading: 'south', points: 180 },
    'C.S.S. Franklin': { square: 'M16', heading: 'north', points: 90 },
  } as const;
  const task = { kind: 'fire', arc: 'side', target: 'C.S.S. Franklin' } as const;
  return buildView(
    { ...OPENING, ships, orders: { [EXAMPLE_SHIP]: { path: ['M13', 'N13'], task } } },
    'union',
  );
}

function figuresOf(fleets: Fleets, name: ShipName): Record<(typeof COLUMNS)[number], number> {
  return { defence: SHIPS[name].defence, ...FIGURES[fleets][name] };
}

function paintTable(pen: Pen, sheet: Sheet, fleets: Fleets): void {
  const centred: TextStyle = { ...TEXT, align: undefined };
  drawText(pen, `${fleets} fleets`, { x: 32, y: TABLE.y }, { ...TEXT, colour: PALETTE.fogText });
  for (const [column, figure] of COLUMNS.entries()) {
    const x = TABLE.columns[column] ?? 0;
    drawText(pen, figure, { x, y: TABLE.y }, { ...centred, colour: PALETTE.fogText });
    for (const [row, name] of SHIP_NAMES.entries())
      drawText(
        pen,
        String(figuresOf(fleets, name)[figure] || '-'),
        { x, y: TABLE.y + (row + 1) * TABLE.pitch },
        centred,
      );
  }
  for (const [row, name] of SHIP_NAMES.entries()) {
    const y = TABLE.y + (row + 1) * TABLE.pitch;
    sheet.stamp(shipSprite(name, 'east', 16), { x: 16, y });
    drawText(pen, name, { x: 32, y }, { ...TEXT, bold: true });
  }
}

function paint(pen: Pen, fleets: Fleets): void {
  const sheet = sheetOn(pen);
  fillBox(pen, { ...ORIGIN, ...LEGEND_PAGE }, PALETTE.frame);
  const side = EXAMPLE.cell * EXAMPLE.size;
  fillBox(pen, { x: EXAMPLE.x, y: EXAMPLE.y, width: side, height: side }, PALETTE.seaFog);
  stampChart({ sheet, chart: EXAMPLE, view: exampleView(), picked: EXAMPLE_SHIP, goals: {} });
  for (const [row, [label, sprites]] of KEYS.entries()) {
    const y = KEY.y + row * KEY.pitch;
    for (const sprite of [visibleTile(SAMPLE), ...sprites]) sheet.stamp(sprite, { x: KEY.x, y });
    drawText(pen, label, { x: KEY.x + SAMPLE, y }, TEXT);
  }
  paintTable(pen, sheet, fleets);
}

function buildLegend(fleets: Fleets): Picture {
  const ships = SHIP_NAMES.map(
    (name) =>
      `${name}: ${COLUMNS.map((figure) => `${figure} ${figuresOf(fleets, name)[figure]}`).join(', ')}.`,
  );
  const arcs =
    'The diagonals through a ship part its arcs: Fire ahead, Sfire to either side and Afire astern.';
  return pictureOf({
    ...LEGEND_PAGE,
    paint: (pen: Pen) => paint(pen, fleets),
    description: [arcs, ...ships],
  });
}

const LEGENDS = mapValues(FIGURES, (_, fleets) => once(() => buildLegend(fleets)));

export function drawLegend(fleets: Fleets): Picture {
  return LEGENDS[fleets]();
}
