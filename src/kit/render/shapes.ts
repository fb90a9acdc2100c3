import type { Colour } from './palette.js';
import type { Box, Pen, Spot } from './surface.js';

/** Each `trace` starts a new path, ready for `fill` and `stroke`. */
export function tracePolygon(pen: Pen, corners: readonly (readonly [x: number, y: number])[]): void {
  pen.beginPath();
  for (const [x, y] of corners) pen.lineTo(x, y);
  pen.closePath();
}

export function traceLine(pen: Pen, points: readonly (readonly [x: number, y: number])[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** A road or river through a tile: it bends smoothly between two ends, and otherwise runs from each to the middle. */
export function traceCourse(pen: Pen, ends: readonly (readonly [x: number, y: number])[]): void {
  const [from, to] = ends;
  pen.beginPath();
  if (from && to && ends.length === 2) {
    pen.moveTo(...from);
    pen.quadraticCurveTo(0, 0, ...to);
    return;
  }
  for (const end of ends) {
    pen.moveTo(0, 0);
    pen.lineTo(...end);
  }
}

/** A flat-topped hex. */
export function traceHex(pen: Pen, { x, y }: Spot, radius: number, halfHeight = radius * 0.866): void {
  tracePolygon(pen, [
    [x - radius, y],
    [x - radius / 2, y - halfHeight],
    [x + radius / 2, y - halfHeight],
    [x + radius, y],
    [x + radius / 2, y + halfHeight],
    [x - radius / 2, y + halfHeight],
  ]);
}

export function traceCircle(pen: Pen, { x, y }: Spot, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.closePath();
}

export function traceBox(pen: Pen, { x, y, width, height }: Box, rounding = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, rounding);
}

export function boxAround({ x, y }: Spot, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A star with one point straight up. */
export function traceStar(pen: Pen, { x, y }: Spot, outer: number, inner: number, points = 5): void {
  const corners = Array.from({ length: 2 * points }, (_, index): [number, number] => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  tracePolygon(pen, corners);
}

/** A block arrow whose head is `head` long and a little wider than that. */
export function traceArrow(pen: Pen, tail: Spot, tip: Spot, head: number): void {
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  const [alongX, alongY] = [(tip.x - tail.x) / length, (tip.y - tail.y) / length];
  const corner = (back: number, aside: number): [number, number] => [
    tip.x - back * alongX - aside * alongY,
    tip.y - back * alongY + aside * alongX,
  ];
  const [shaft, barb] = [head * 0.27, head * 0.72];
  tracePolygon(pen, [
    corner(0, 0),
    corner(head, barb),
    corner(head, shaft),
    corner(length, shaft),
    corner(length, -shaft),
    corner(head, -shaft),
    corner(head, -barb),
  ]);
}

export function fill(pen: Pen, colour: Colour): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: Colour, width: number, dashes: readonly number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash([...dashes]);
  pen.stroke();
}

export function fillBox(pen: Pen, box: Box, colour: Colour, rounding = 0): void {
  traceBox(pen, box, rounding);
  fill(pen, colour);
}

/** The area that two boxes have in common. */
export function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return width > 0 && height > 0 ? width * height : 0;
}

export function between(from: Spot, to: Spot, share = 0.5): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function holds({ x, y, width, height }: Box, spot: Spot): boolean {
  return spot.x >= x && spot.x <= x + width && spot.y >= y && spot.y <= y + height;
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
