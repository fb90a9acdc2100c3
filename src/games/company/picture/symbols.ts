import type { Colour } from '../../../kit/render/palette.js';
import { fill, fillBox, stroke, traceCircle, traceLine, tracePolygon } from '../../../kit/render/shapes.js';
import type { Pen } from '../../../kit/render/surface.js';

export function drawSoldier(pen: Pen, colour: Colour): void {
  traceCircle(pen, { x: 0, y: -2.5 }, 1.35);
  fill(pen, colour);
  tracePolygon(pen, [
    [-1.9, -0.8],
    [1.9, -0.8],
    [1.2, 3.8],
    [-1.2, 3.8],
  ]);
  fill(pen, colour);
}

/** Draws a stand that has a support weapon. */
export function drawGunner(pen: Pen, colour: Colour): void {
  traceLine(pen, [
    [-2, 3.8],
    [0, -0.8],
    [2, 3.8],
  ]);
  stroke(pen, colour, 1);
  traceLine(pen, [
    [-2.2, -0.4],
    [2.6, -2.8],
  ]);
  stroke(pen, colour, 2);
}

export function drawTank(pen: Pen, colour: Colour): void {
  fillBox(pen, { x: -5, y: 0, width: 10, height: 3.2 }, colour, 1.6);
  fillBox(pen, { x: -3, y: -2.8, width: 4.6, height: 2.4 }, colour, 0.9);
  fillBox(pen, { x: 1, y: -2.1, width: 4.4, height: 0.9 }, colour);
}

export function drawTruck(pen: Pen, colour: Colour): void {
  tracePolygon(pen, [
    [-5, -3],
    [1.2, -3],
    [1.2, -1.6],
    [3.6, -1.6],
    [5, 0],
    [5, 1.6],
    [-5, 1.6],
  ]);
  fill(pen, colour);
  for (const x of [-2.8, 2.8]) {
    traceCircle(pen, { x, y: 2.2 }, 1.3);
    fill(pen, colour);
  }
}

export function drawAircraft(pen: Pen, colour: Colour): void {
  const wing = [
    [0.8, -1.6],
    [4, 1.4],
    [0.8, 1],
    [0.7, 2.4],
    [1.9, 3.7],
  ] as const;
  tracePolygon(pen, [[0, -4.2], ...wing, ...wing.map(([x, y]) => [-x, y] as const).reverse()]);
  fill(pen, colour);
}

export function drawShuttle(pen: Pen, colour: Colour): void {
  tracePolygon(pen, [
    [-1.2, -3.6],
    [1.2, -3.6],
    [1.2, -1],
    [3.2, -1],
    [0, 2.2],
    [-3.2, -1],
    [-1.2, -1],
  ]);
  fill(pen, colour);
  fillBox(pen, { x: -3.2, y: 2.6, width: 6.4, height: 1.1 }, colour);
}

export function drawShell(pen: Pen, colour: Colour): void {
  tracePolygon(pen, [
    [-2, -3.8],
    [0, -2.8],
    [2, -3.8],
    [0.8, -1.4],
    [1.9, 0],
    [1.7, 2.2],
    [0, 4],
    [-1.7, 2.2],
    [-1.9, 0],
    [-0.8, -1.4],
  ]);
  fill(pen, colour);
}

export function drawRadar(pen: Pen, colour: Colour): void {
  traceCircle(pen, { x: 0, y: 2.4 }, 1);
  fill(pen, colour);
  for (const radius of [3, 5.2]) {
    pen.beginPath();
    pen.arc(0, 2.4, radius, -0.72 * Math.PI, -0.28 * Math.PI);
    stroke(pen, colour, 1.1);
  }
}
