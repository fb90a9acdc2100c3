import { minBy } from 'es-toolkit/array/minBy';
import { PALETTE } from '../../../kit/render/palette.js';
import { type Picture, pictureOf } from '../../../kit/render/picture.js';
import { fillBox } from '../../../kit/render/shapes.js';
import { type Sheet, type Sprite, sheetOn } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen, PHONE_WIDTH, type Size } from '../../../kit/render/surface.js';
import { stampText, type TextStyle } from '../../../kit/render/text.js';
import { clamp } from '../../../lib/numbers.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, shipsAfloat } from '../input/planning/knowledge.js';
import { enemyOf, entriesOf, FLEETS, type ShipName, SIDE_NAMES, SIDES, type Side } from '../rules/fleets.js';
import { type Coords, coordsOf, distance, SEA_SIZE } from '../rules/sea.js';
import { SIGHT } from '../rules/sight.js';
import { LAST_TURN } from '../rules/state.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { describe } from '../text/describe.js';
import { boxOf, type Chart, paintFog, stampLabels, wholeSea } from './chart.js';
import { stampChart } from './layers.js';
import { stampRosterEntry } from './roster.js';
import { SIDE_COLOURS } from './ships.js';

const PRIVATE_PAGE: Size = { width: PHONE_WIDTH, height: 510 };
const SMALL_SEA = wholeSea({ x: 13, y: 13 }, 9);
const CLOSE: Chart = { x: 13, y: 255, cell: 23, first: { row: 0, column: 0 }, rows: 11, columns: 15 };
const SIDE_ROSTER = { x: 242, y: 17, width: 116, height: 22 };

const OPEN_PAGE: Size = { width: PHONE_WIDTH, height: 490 };
const LARGE_SEA = wholeSea({ x: 15, y: 14 }, 13.5);
const FOOT_ROSTER = { x: 10, y: 376, width: 164, height: 22, gap: 14 };

const HEADING: TextStyle = { size: 11.5, colour: PALETTE.white, bold: true };

function backdrop(name: string, page: Size, sea: Chart, close?: Chart): Sprite {
  function paint(pen: Pen): void {
    fillBox(pen, { ...ORIGIN, ...page }, PALETTE.frame);
    paintFog(pen, sea);
    stampLabels(sheetOn(pen), sea);
    if (close) paintFog(pen, close);
  }
  return { key: `navy ${name} backdrop`, ...page, paint };
}

function turnTitle({ turn, result }: NavyView): string {
  return result ? `Ended in turn ${turn}` : `Turn ${turn + 1} of ${LAST_TURN}`;
}

/**
 * With no ship picked, the close view centres between the nearest own ship and enemy, or on that ship if they are
 * far apart.
 */
function findCloseViewCentre(view: NavyView, side: Side): Coords {
  const own = view.commands.length > 0 ? view.commands : shipsAfloat(view, side);
  const enemies = entriesOf(view.ships, enemyOf(side)).map(([, { square }]) => square);
  const squares = own.map((name) => lastKnownOf(view, name).square);
  const pairs = squares.flatMap((square) => enemies.map((enemy) => [square, enemy] as const));
  const nearest = minBy(pairs, (pair) => distance(...pair));
  const lastShot = view.report?.shots.at(-1)?.at;
  if (!nearest || distance(...nearest) >= CLOSE.rows - 2)
    return coordsOf(nearest?.[0] ?? lastShot ?? squares[0] ?? 'M13');
  const [ship, enemy] = [coordsOf(nearest[0]), coordsOf(nearest[1])];
  return {
    row: Math.round((ship.row + enemy.row) / 2),
    column: Math.round((ship.column + enemy.column) / 2),
  };
}

/** The close view centres on the picked ship, and shifts only enough to show the squares around the end of its path. */
function closeChart(view: NavyView, side: Side, picked: ShipName | null): Chart {
  const middle = picked ? coordsOf(lastKnownOf(view, picked).square) : findCloseViewCentre(view, side);
  const end = picked ? coordsOf(plannedPose(view, picked).square) : middle;
  const firstOf = (axis: keyof Coords, size: number): number => {
    const centred = middle[axis] - Math.floor(size / 2);
    return clamp(clamp(centred, end[axis] + SIGHT + 1 - size, end[axis] - SIGHT), 0, SEA_SIZE - size);
  };
  return { ...CLOSE, first: { row: firstOf('row', CLOSE.rows), column: firstOf('column', CLOSE.columns) } };
}

function paintPrivate(sheet: Sheet, view: NavyView, side: Side, picked: ShipName | null): void {
  const close = closeChart(view, side, picked);

  const last = { row: close.first.row + close.rows - 1, column: close.first.column + close.columns - 1 };
  stampChart({ sheet, chart: SMALL_SEA, view, picked, inset: { first: close.first, last } });
  stampLabels(sheet, close, picked && coordsOf(plannedPose(view, picked).square));
  stampChart({ sheet, chart: close, view, picked });
  stampText(sheet, turnTitle(view), { x: SIDE_ROSTER.x + SIDE_ROSTER.width / 2, y: 9 }, HEADING);
  for (const [index, name] of [...FLEETS[side], ...FLEETS[enemyOf(side)]].entries()) {
    const y = SIDE_ROSTER.y + index * SIDE_ROSTER.height + (index < FLEETS[side].length ? 0 : 4);
    stampRosterEntry(sheet, { ...SIDE_ROSTER, y }, view, name, name === picked);
  }
}

function paintOpen(sheet: Sheet, view: NavyView): void {
  stampChart({ sheet, chart: LARGE_SEA, view, picked: null });
  const sea = boxOf(LARGE_SEA);
  if (entriesOf(view.ships).length === 0) {
    const middle = { x: sea.x + sea.width / 2, y: sea.y + sea.height / 2 };
    stampText(sheet, 'No ships in contact', middle, { size: 17, colour: PALETTE.sea, bold: true });
  }
  const titles = FOOT_ROSTER.y - 11;
  stampText(sheet, turnTitle(view), { x: OPEN_PAGE.width / 2, y: titles }, HEADING);
  for (const [column, side] of SIDES.entries()) {
    const x = FOOT_ROSTER.x + column * (FOOT_ROSTER.width + FOOT_ROSTER.gap);
    const style: TextStyle = {
      ...HEADING,
      colour: SIDE_COLOURS[side].pale,
      align: column === 0 ? 'left' : 'right',
    };
    stampText(sheet, SIDE_NAMES[side], { x: x + 2 + column * (FOOT_ROSTER.width - 4), y: titles }, style);
    for (const [row, name] of FLEETS[side].entries())
      stampRosterEntry(sheet, { ...FOOT_ROSTER, x, y: FOOT_ROSTER.y + row * FOOT_ROSTER.height }, view, name);
  }
}

/** A side gets the whole sea and a close view. The public and the open board get the whole sea, large. */
export function drawChart(view: NavyView, picked: ShipName | null = null): Picture {
  const side = sideOf(view);
  return pictureOf({
    backdrop: side
      ? backdrop('private', PRIVATE_PAGE, SMALL_SEA, CLOSE)
      : backdrop('open', OPEN_PAGE, LARGE_SEA),
    description: describe(view),
    paint: (sheet: Sheet) => (side ? paintPrivate(sheet, view, side, picked) : paintOpen(sheet, view)),
  });
}
