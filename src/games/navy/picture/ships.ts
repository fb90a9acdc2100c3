import { type Colour, PALETTE } from '../../../kit/render/palette.js';
import {
  boxAround,
  fill,
  fillBox,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
} from '../../../kit/render/shapes.js';
import { type BaseColours, DARK_SIDE, LIGHT_SIDE } from '../../../kit/render/side-colours.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { drawAt, ORIGIN, type Pen } from '../../../kit/render/surface.js';
import { drawText } from '../../../kit/render/text.js';
import { isArmed, SHIPS, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { COMPASS, HEADINGS, type Heading } from '../rules/sea.js';

export const SIDE_COLOURS: Record<Side, BaseColours> = { union: DARK_SIDE, confederate: LIGHT_SIDE };

/** `plan` marks where a ship's orders would leave it. */
type HullStyle = 'solid' | 'lastSeen' | 'plan';

const SMALLEST_TEXT = 8;

/** The larger the squares, the more of each is left free, so that the arrows between neighbours show. */
export function hullSize(cell: number): number {
  return Math.round(8 + cell * 0.42);
}

/** Draws as if north were `heading`, in units of `size`. */
export function drawTurned(pen: Pen, heading: Heading, size: number, draw: () => void): void {
  drawAt(pen, ORIGIN, size, () => {
    pen.rotate((HEADINGS.indexOf(heading) * Math.PI) / 2);
    draw();
  });
}

/** An ironclad is broad and angular, and a wooden ship is curved. */
function traceHull(pen: Pen, isIronclad: boolean): void {
  pen.beginPath();
  pen.moveTo(0, -0.6);
  if (isIronclad) {
    for (const [x, y] of [
      [0.41, -0.17],
      [0.41, 0.44],
      [-0.41, 0.44],
      [-0.41, -0.17],
    ] as const)
      pen.lineTo(x, y);
  } else {
    pen.bezierCurveTo(0.4, -0.27, 0.42, 0.08, 0.3, 0.44);
    pen.lineTo(-0.3, 0.44);
    pen.bezierCurveTo(-0.42, 0.08, -0.4, -0.27, 0, -0.6);
  }
  pen.closePath();
}

function drawInitial(pen: Pen, name: ShipName, size: number, colour: Colour): void {
  const letters = Math.max(SMALLEST_TEXT, size * 0.56);
  if (isArmed(name)) {
    drawText(pen, shortName(name).charAt(0), ORIGIN, { size: letters, colour, bold: true });
    return;
  }
  const [long, thick] = [letters * 0.72, letters * 0.24];
  fillBox(pen, boxAround(ORIGIN, long, thick), colour);
  fillBox(pen, boxAround(ORIGIN, thick, long), colour);
}

export function shipSprite(
  name: ShipName,
  heading: Heading,
  size: number,
  style: HullStyle = 'solid',
): Sprite {
  const { body: hull, symbol: trim, pale } = SIDE_COLOURS[SHIPS[name].side];
  const edge = Math.max(0.8, size / 20) / size;
  const [body, line] = (
    {
      solid: [hull, trim],
      lastSeen: [PALETTE.seaDeep, pale],
      plan: [PALETTE.white, PALETTE.green],
    } as const
  )[style];
  function paint(pen: Pen): void {
    drawTurned(pen, heading, size, () => {
      traceHull(pen, SHIPS[name].kind === 'ironclad');
      fill(pen, body);
      stroke(pen, line, edge * (style === 'solid' ? 1 : 1.3), style === 'lastSeen' ? [0.13, 0.09] : []);
    });
    drawInitial(pen, name, size, line);
  }
  return {
    key: `navy ship ${name} ${heading} ${size} ${style}`,
    width: size * 1.4,
    height: size * 1.4,
    paint,
  };
}

/** The ship's initial on a dark disc, crossed out. */
export function wreck(name: ShipName, size: number): Sprite {
  const [arm, { pale }] = [size * 0.44, SIDE_COLOURS[SHIPS[name].side]];
  function paint(pen: Pen): void {
    for (const slope of [1, -1]) {
      traceLine(pen, [
        [-arm, -arm * slope],
        [arm, arm * slope],
      ]);
      stroke(pen, PALETTE.frameLight, size * 0.22);
      stroke(pen, pale, size * 0.12);
    }
    traceCircle(pen, ORIGIN, size * 0.33);
    fill(pen, PALETTE.frameLight);
    drawInitial(pen, name, size * 0.85, pale);
  }
  return { key: `navy wreck ${name} ${size}`, width: size * 1.2, height: size * 1.2, paint };
}

const POINTER_RADIUS = 5.5;

/** Lies against one edge of its square, and points to a ship beyond it. It is no hull, so it is not taken for the ship. */
export function pointerSprite(name: ShipName, heading: Heading, cell: number): Sprite {
  const [{ body, symbol }, { row, column }] = [SIDE_COLOURS[SHIPS[name].side], COMPASS[heading]];
  const out = cell / 2 - 2 * POINTER_RADIUS - 1;
  const middle = { x: column * out, y: row * out };
  function paint(pen: Pen): void {
    drawTurned(pen, heading, 1, () => {
      tracePolygon(pen, [
        [0, 0.5 - cell / 2],
        [4, 4.5 - cell / 2],
        [-4, 4.5 - cell / 2],
      ]);
      stroke(pen, PALETTE.ink, 1);
      fill(pen, PALETTE.white);
    });
    traceCircle(pen, middle, POINTER_RADIUS);
    fill(pen, body);
    stroke(pen, symbol, 0.7);
    drawAt(pen, middle, 1, () => drawInitial(pen, name, 2 * POINTER_RADIUS, symbol));
  }
  return { key: `navy pointer ${name} ${heading} ${cell}`, width: cell + 8, height: cell + 8, paint };
}

const [GREEN_FROM_PERCENT, GOLD_FROM_PERCENT] = [70, 35];

export function healthBar(percent: number, width: number, height: number): Sprite {
  const box = boxAround(ORIGIN, width, height);
  const colour =
    percent >= GREEN_FROM_PERCENT
      ? PALETTE.greenLight
      : percent >= GOLD_FROM_PERCENT
        ? PALETTE.gold
        : PALETTE.redLight;
  function paint(pen: Pen): void {
    fillBox(pen, boxAround(ORIGIN, width + 1, height + 1), PALETTE.ink, 1);
    fillBox(pen, { ...box, width: (width * percent) / 100 }, colour);
  }
  return { key: `navy health ${percent} ${width} ${height}`, width: width + 2, height: height + 2, paint };
}
