import type { Colour } from '../../../../kit/render/palette.js';
import {
  fill,
  fillBox,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceStar,
} from '../../../../kit/render/shapes.js';
import { drawAt, ORIGIN, type Pen, type Spot } from '../../../../kit/render/surface.js';

// Each symbol is drawn about the origin, to fit a token 28 units across.

/** The stars form an arch, which leaves room for a numeral beneath. */
export function drawStars(pen: Pen, count: number, colour: Colour): void {
  const size = count > 3 ? 3.2 : 3.6;
  const spacing = count > 3 ? 0.68 : 0.82;
  for (let index = 0; index < count; index++) {
    const angle = (index - (count - 1) / 2) * spacing;
    traceStar(pen, { x: 9 * Math.sin(angle), y: 1 - 9 * Math.cos(angle) }, size, size * 0.48);
    fill(pen, colour);
  }
}

export function drawTank(pen: Pen, colour: Colour, ground: Colour): void {
  fillBox(pen, { x: -10.5, y: 1.6, width: 21, height: 6 }, colour, 3);
  tracePolygon(pen, [
    [-10.2, 0.9],
    [-8.6, -2],
    [6.5, -2],
    [10.4, 0.9],
  ]);
  fill(pen, colour);
  tracePolygon(pen, [
    [-6.8, -2.6],
    [-5.8, -7.2],
    [0.4, -7.2],
    [3, -5.2],
    [3, -2.6],
  ]);
  fill(pen, colour);
  fillBox(pen, { x: -4.4, y: -8.5, width: 3.2, height: 2 }, colour, 0.6);
  fillBox(pen, { x: 1, y: -5.8, width: 9.8, height: 1.8 }, colour);
  for (const x of [-7.2, -2.4, 2.4, 7.2]) {
    traceCircle(pen, { x, y: 4.6 }, 1.6);
    fill(pen, ground);
  }
}

/** The rifleman kneels and aims to the right, with the ground at the origin. */
export function drawRifleman(pen: Pen, colour: Colour): void {
  const limb = (width: number, ...joints: [number, number][]): void => {
    traceLine(pen, joints);
    stroke(pen, colour, width);
  };
  pen.save();
  pen.lineCap = 'round';
  limb(3.7, [-1.6, -4.6], [-0.7, -8.6]);
  limb(2.2, [-1.6, -4.2], [-1, -1.1], [-4.4, -1.1]);
  limb(2.2, [-1.2, -4.6], [3, -4.9], [3, -1.1], [4, -1.1]);
  limb(1.5, [0, -8.8], [2.8, -7.3], [4.4, -9.6]);
  limb(1.4, [0, -9.7], [7.8, -10.6]);
  pen.restore();
  traceCircle(pen, { x: -0.2, y: -12.5 }, 2.1);
  fill(pen, colour);
  fillBox(pen, { x: -3, y: -12.8, width: 5.7, height: 1 }, colour, 0.5);
}

export function drawStripes(pen: Pen, count: number, top: number, colour: Colour): void {
  for (let index = 0; index < count; index++) {
    const x = (index - (count - 1) / 2) * 3.9;
    tracePolygon(pen, [
      [x - 0.4, top],
      [x + 1.9, top],
      [x + 0.1, top + 9],
      [x - 2.2, top + 9],
    ]);
    fill(pen, colour);
  }
}

export function drawGlasses(pen: Pen, colour: Colour): void {
  for (const way of [-1, 1]) {
    traceCircle(pen, { x: way * 5.6, y: 2.2 }, 4.1);
    stroke(pen, colour, 2);
    traceLine(pen, [
      [way * 9.6, 1.4],
      [way * 7, -6.2],
      [way * 4.8, -6.6],
      [way * 3.8, -5],
    ]);
    stroke(pen, colour, 1.6);
  }
  pen.beginPath();
  pen.arc(0, 1.8, 2, Math.PI, 0);
  stroke(pen, colour, 1.6);
}

export function drawBullsEye(pen: Pen, colour: Colour): void {
  for (const radius of [8.9, 5.2]) {
    traceCircle(pen, ORIGIN, radius);
    stroke(pen, colour, 1.6);
  }
  traceCircle(pen, ORIGIN, 2.5);
  fill(pen, colour);
}

/** The objectives' flag, `height` tall. */
export function drawFlag(pen: Pen, at: Spot, height: number, colour: Colour): void {
  drawAt(pen, at, height / 10, () => {
    tracePolygon(pen, [
      [-3.6, 5],
      [-3.6, -5],
      [4.6, -5],
      [2.4, -2.2],
      [4.6, 0.6],
      [-2.1, 0.6],
      [-2.1, 5],
    ]);
    fill(pen, colour);
  });
}
