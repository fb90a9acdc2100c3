import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, fill, stroke, traceBox, traceHex } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Pen, type Spot, shifted } from '../../../../kit/render/surface.js';
import { drawText } from '../../../../kit/render/text.js';
import { type Hex, OBJECTIVES, SIDES, type Side } from '../../rules/board.js';
import { HALF_HEX, HEX_RADIUS } from '../layout.js';
import { SIDE_COLOURS, traceSideShape } from './side-colours.js';
import { drawFlag } from './symbols.js';

export interface Ground {
  readonly inSight: boolean;
  /** The side that aims for this hex. */
  readonly objectiveOf: Side | null;
  /** Even rows are a shade darker, which leads the eye to the numbers at the edge. */
  readonly banded: boolean;
}

const OBJECTIVE_SIDES = new Map(SIDES.flatMap((side) => OBJECTIVES[side].map((hex) => [hex, side] as const)));

export function groundOf(hex: Hex, inSight: boolean): Ground {
  return { inSight, objectiveOf: OBJECTIVE_SIDES.get(hex) ?? null, banded: Number(hex.slice(1)) % 2 === 0 };
}

export function colourOf({ inSight, objectiveOf, banded }: Ground): Colour {
  if (objectiveOf) return inSight ? SIDE_COLOURS[objectiveOf].pale : SIDE_COLOURS[objectiveOf].fog;
  if (inSight) return banded ? PALETTE.sightAlt : PALETTE.sight;
  return banded ? PALETTE.fogAlt : PALETTE.fog;
}

export function hexSprite(key: string, paint: (pen: Pen) => void): Sprite {
  return { key: `assault ${key}`, width: 44, height: 44, paint };
}

export function drawTile(pen: Pen, at: Spot, ground: Ground, radius: number, halfHeight: number): void {
  traceHex(pen, at, radius, halfHeight);
  fill(pen, colourOf(ground));
  stroke(pen, ground.inSight ? PALETTE.sightText : PALETTE.frameLight, 0.8);
  if (!ground.objectiveOf) return;
  traceHex(pen, at, radius - 1.3, halfHeight - 1.1);
  stroke(pen, SIDE_COLOURS[ground.objectiveOf].rim, 2);
}

export function nameColour({ inSight, objectiveOf }: Ground): Colour {
  if (objectiveOf) return inSight ? PALETTE.ink : PALETTE.paper;
  return inSight ? PALETTE.sightText : PALETTE.fogText;
}

/** An empty hex shows its name, under an emblem if it is an objective. */
function drawLabel(pen: Pen, name: string, ground: Ground): void {
  const side = ground.objectiveOf;
  if (side) {
    const emblem = { x: 0, y: -4.8 };
    traceSideShape(pen, side, emblem, 6.6);
    fill(pen, SIDE_COLOURS[side].body);
    drawFlag(pen, emblem, 7.6, SIDE_COLOURS[side].symbol);
  }
  drawText(
    pen,
    name,
    { x: 0, y: side ? 7.6 : 0 },
    {
      size: side ? 9 : 10,
      colour: nameColour(ground),
    },
  );
}

/** A hex, which is blank unless it is given its name. */
export function tile(ground: Ground, name = ''): Sprite {
  return {
    key: `assault tile ${ground.inSight} ${ground.objectiveOf} ${ground.banded} ${name}`,
    width: 2 * HEX_RADIUS + 2,
    height: 2 * HALF_HEX + 2,
    paint(pen) {
      drawTile(pen, ORIGIN, ground, HEX_RADIUS, HALF_HEX);
      if (name) drawLabel(pen, name, ground);
    },
  };
}

/** The tab holds the column's letter, and stands outside the board where no piece can cover it. */
export function drawObjectiveTab(pen: Pen, side: Side, letter: string, at: Spot): void {
  const { body, symbol, rim } = SIDE_COLOURS[side];
  traceBox(pen, boxAround(at, 23, 12), side === 'south' ? 6 : 1);
  fill(pen, side === 'south' ? rim : body);
  drawFlag(pen, shifted(at, -4.4, 0), 7.6, symbol);
  drawText(pen, letter, shifted(at, 4.4, 0), { size: 10, colour: symbol, bold: true });
}
