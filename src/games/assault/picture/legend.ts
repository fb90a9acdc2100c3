import { LEGEND_PAGE } from '../../../kit/render/legend.js';
import { PALETTE } from '../../../kit/render/palette.js';
import type { Drawing } from '../../../kit/render/picture.js';
import { fillBox } from '../../../kit/render/shapes.js';
import { type Sheet, type Sprite, sheetOn } from '../../../kit/render/sprites.js';
import { type Box, drawAt, ORIGIN, type Pen, type Spot, shifted } from '../../../kit/render/surface.js';
import { drawText, type TextStyle } from '../../../kit/render/text.js';
import { ARMY, PIECE_TYPES, PIECES, type PieceType } from '../rules/pieces.js';
import { listTypes } from '../text/words.js';
import { WIDTH } from './layout.js';
import { drawDots, drawNumber } from './parts/routes.js';
import { fightSite, UNDER_NAME } from './sprites/fight-sites.js';
import {
  attackTarget,
  drawEmptyBurst,
  drawMoveArrow,
  HELD_FLAG,
  MOVE_OUTLINE,
  moveTag,
  pickedToken,
} from './sprites/marks.js';
import { type Ground, tile } from './sprites/tiles.js';
import { marker, token } from './sprites/tokens.js';

const HEADER: Box = { x: 0, y: 0, width: WIDTH, height: 22 };
const KEY_LEFT = 188;
const LADDER_ROW = (LEGEND_PAGE.height - HEADER.height) / PIECE_TYPES.length;
/** The key's samples are smaller than on the board. */
const SAMPLE_SCALE = 0.74;

const ABILITIES: Partial<Record<PieceType, string>> = {
  '5G': 'Beats every rank below',
  TK: 'Moves 1 or 2 hexes',
  SC: 'Sees 2 hexes, identifies at 1',
  SN: 'Dies with whatever it fights',
};

const SIGHT: Ground = { inSight: true, objectiveOf: null, banded: false };
const FOG: Ground = { ...SIGHT, inSight: false };

interface Entry {
  readonly title: string;
  readonly note: string;
  draw(sheet: Sheet, at: Spot): void;
}

function spritesOnTile(ground: Ground, ...sprites: Sprite[]): Entry['draw'] {
  return (sheet, at) => {
    for (const sprite of [tile(ground), ...sprites]) sheet.stamp(sprite, at);
  };
}

function namedTile(name: string, ground: Ground): Entry['draw'] {
  return (sheet, at) => sheet.stamp(tile(ground, name), at);
}

function drawMoveOutlines(sheet: Sheet, at: Spot): void {
  spritesOnTile(SIGHT, MOVE_OUTLINE)(sheet, at);
  drawMoveArrow(sheet, shifted(at, -17, 0), shifted(at, 21, 0));
}

function drawFightSite(sheet: Sheet, at: Spot): void {
  namedTile('F6', FOG)(sheet, at);
  sheet.stamp(fightSite(false), shifted(at, 0, UNDER_NAME));
}

function drawRoute(sheet: Sheet, at: Spot): void {
  namedTile('G5', SIGHT)(sheet, at);
  drawDots(sheet, shifted(at, -27, 15.6), at);
  drawNumber(sheet, '1', at);
}

const KEY: readonly Entry[] = [
  { title: 'In sight', note: 'Enemies here are shown', draw: namedTile('C4', SIGHT) },
  { title: 'Fog', note: 'Anything may be here', draw: namedTile('C7', FOG) },
  {
    title: 'Objective',
    note: 'Hold two of yours to win',
    draw: namedTile('B10', { ...SIGHT, objectiveOf: 'south' }),
  },
  {
    title: 'Objective held',
    note: 'One more wins',
    draw: spritesOnTile({ ...SIGHT, objectiveOf: 'south' }, token('south', 'TK'), HELD_FLAG),
  },
  { title: 'Unknown enemy', note: 'Scout it or fight it', draw: spritesOnTile(SIGHT, token('north', null)) },
  {
    title: 'Last seen',
    note: 'Fades as it gets older',
    draw: spritesOnTile(FOG, marker('north', 'TK', 0, false)),
  },
  { title: 'Last move', note: 'As much as you saw', draw: drawMoveOutlines },
  { title: 'Fight', note: 'The weaker piece falls', draw: (sheet, at) => drawEmptyBurst(sheet, 'E5', at) },
  { title: 'Earlier fight', note: 'Everyone saw it', draw: drawFightSite },
  { title: 'Marching order', note: 'Numbered where it ends', draw: drawRoute },
  {
    title: 'Picked piece',
    note: 'The one about to move',
    draw: spritesOnTile(SIGHT, pickedToken('south', 'SC')),
  },
  {
    title: 'It can move here',
    note: 'Hollow if in the fog',
    draw: spritesOnTile(SIGHT, moveTag('D4', true)),
  },
  {
    title: 'It can attack here',
    note: 'Both types are revealed',
    draw: spritesOnTile(SIGHT, attackTarget('D5', 'north', null)),
  },
];

function drawLadderRows(pen: Pen): void {
  const name: TextStyle = { size: 12, colour: PALETTE.ink, bold: true, align: 'left' };
  for (const [index, type] of PIECE_TYPES.entries()) {
    const y = HEADER.height + (index + 1 / 2) * LADDER_ROW;
    const ability = ABILITIES[type];
    const rule = {
      x: 0,
      y: y - LADDER_ROW / 2,
      width: KEY_LEFT,
      height: type === 'SN' ? 1.5 : 0.4,
    };
    if (index > 0) fillBox(pen, rule, PALETTE.sightText);
    sheetOn(pen).stamp(token('south', type, 0.88), { x: 17, y });
    sheetOn(pen).stamp(token('north', type, 0.88), { x: 45.5, y });
    const line = y - (ability ? 5.5 : 0);
    drawText(pen, PIECES[type].name, { x: 63, y: line }, name);
    drawText(pen, `×${PIECES[type].count}`, { x: KEY_LEFT - 7, y: line }, { ...name, align: 'right' });
    if (ability)
      drawText(pen, ability, { x: 63, y: y + 6.5 }, { size: 9.5, colour: PALETTE.frameLight, align: 'left' });
  }
}

function drawKey(pen: Pen): void {
  const rowHeight = (LEGEND_PAGE.height - HEADER.height - 2) / KEY.length;
  for (const [index, { title, note, draw }] of KEY.entries()) {
    const at = { x: KEY_LEFT + 22, y: HEADER.height + (index + 1 / 2) * rowHeight };
    drawAt(pen, at, SAMPLE_SCALE, () => draw(sheetOn(pen), ORIGIN));
    drawText(pen, title, shifted(at, 22, -5.5), {
      size: 11.5,
      colour: PALETTE.paper,
      bold: true,
      align: 'left',
    });
    drawText(pen, note, shifted(at, 22, 6), { size: 10, colour: PALETTE.fogText, align: 'left' });
  }
}

function paintLegend(pen: Pen): void {
  const heading: TextStyle = { size: 13, colour: PALETTE.white, bold: true, align: 'left' };
  fillBox(pen, { ...ORIGIN, ...LEGEND_PAGE }, PALETTE.frame);
  fillBox(pen, { ...ORIGIN, ...LEGEND_PAGE, width: KEY_LEFT }, PALETTE.paper);
  fillBox(pen, HEADER, PALETTE.navy);
  drawText(pen, 'Pieces, strongest first', { x: 8, y: HEADER.height / 2 }, heading);
  drawText(pen, 'On the board', { x: KEY_LEFT + 9, y: HEADER.height / 2 }, heading);
  drawLadderRows(pen);
  drawKey(pen);
}

export function legendDrawing(): Drawing {
  return {
    ...LEGEND_PAGE,
    description: [
      `Assault’s pieces, strongest first: ${listTypes(ARMY).join(', ')}.`,
      'A tank moves one or two hexes. A scout sees two hexes and identifies at one.',
      'A sniper stands outside the ladder, and dies with whatever it fights.',
      'South’s pieces are round and navy, North’s square and amber.',
      'Generals show stars, infantry a rifleman over stripes, scouts glasses and snipers a bull’s-eye.',
      'Light hexes are in sight and dark ones are fog. Flags mark objectives: hold two to win.',
      'A question mark is an unknown enemy, and a dashed outline is where one was last seen.',
      'An arrow is the last move and a burst is the latest fight. Crossed swords mark earlier ones.',
      'Dots lead to the numbered end of each marching order.',
      'A picked piece is ringed, with circles where it can move and pointed tags where it can attack.',
    ],
    paint: paintLegend,
  };
}
