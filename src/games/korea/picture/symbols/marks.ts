import { type Colour, PALETTE } from '../../../../kit/render/palette.js';
import {
  between,
  boxAround,
  fill,
  stroke,
  traceBox,
  traceCircle,
  traceLine,
  tracePolygon,
} from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { ORIGIN, type Spot } from '../../../../kit/render/surface.js';
import { distance, type Square, xOf, yOf } from '../../rules/map.js';
import type { DrawnBattle, DrawnGoal, Route } from '../content.js';
import { EDGES } from '../terrain/tile-indexes.js';
import { scaled, sprite } from '../terrain/tiles.js';
import { type DrawTarget, spotOf, type Viewport } from '../viewport.js';
import { SMALLEST_WITH_FULL_COUNTERS } from './counters.js';
import { dot, stampDotted } from './strokes.js';

const HEADINGS = 16;
const MOST_GOAL_LINES = 3;
const ARROWHEAD = [
  [0.5, 0],
  [-0.5, 0.5],
  [-0.25, 0],
  [-0.5, -0.5],
] as const;

const weightOf = (size: number): number => Math.min(2, 0.6 + size / 16);

export function arrowhead(from: Spot, to: Spot, colour: Colour, length: number): Sprite {
  const heading = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * HEADINGS) / (2 * Math.PI));
  return sprite(`arrowhead ${colour} ${heading}`, length, (pen) => {
    pen.rotate((heading * 2 * Math.PI) / HEADINGS);
    tracePolygon(pen, scaled(ARROWHEAD, length));
    stroke(pen, colour === PALETTE.ink ? PALETTE.white : PALETTE.ink, 1.2);
    fill(pen, colour);
  });
}

export function routeSegment(east: number, south: number, size: number, isFaint = false): Sprite {
  return sprite(`stride ${east} ${south} ${isFaint}`, size, (pen) => {
    pen.lineCap = 'round';
    traceLine(
      pen,
      scaled(
        [
          [-east, -south],
          [east, south],
        ],
        size / 2,
      ),
    );
    stroke(pen, isFaint ? PALETTE.fog : PALETTE.frame, weightOf(size) * (isFaint ? 0.6 : 1));
  });
}

/** More routes than this would hide the position. */
const MOST_BOLD_ROUTES = 8;

/** A faint route has no head, and shows only the way that the unit came. */
function stampFaintRoute(drawTarget: DrawTarget, viewport: Viewport, route: Route): void {
  const { size } = viewport;
  for (const [index, to] of route.entries()) {
    const from = route[index - 1];
    if (from === undefined || from === to) continue;
    const [start, end] = [spotOf(viewport, from), spotOf(viewport, to)];
    if (index === 1) drawTarget.stamp(dot(PALETTE.fog, 2 * weightOf(size)), start);
    if (distance(from, to) > 1) stampDotted(drawTarget, dot(PALETTE.fog, 1), start, end, 4);
    else
      drawTarget.stamp(
        routeSegment(xOf(to) - xOf(from), yOf(to) - yOf(from), size, true),
        between(start, end),
      );
  }
}

export function stampRoutes(drawTarget: DrawTarget, viewport: Viewport, routes: readonly Route[]): void {
  const stamp = routes.length > MOST_BOLD_ROUTES ? stampFaintRoute : stampRoute;
  for (const route of routes) stamp(drawTarget, viewport, route);
}

/** The head stops short of the last square's middle, where a counter may stand. */
function stampRoute(drawTarget: DrawTarget, viewport: Viewport, route: Route): void {
  const { size } = viewport;
  for (const [index, to] of route.entries()) {
    const from = route[index - 1];
    if (from === undefined || from === to) continue;
    const [start, end] = [spotOf(viewport, from), spotOf(viewport, to)];
    if (distance(from, to) === 1) {
      drawTarget.stamp(routeSegment(xOf(to) - xOf(from), yOf(to) - yOf(from), size), between(start, end));
    } else {
      stampDotted(drawTarget, dot(PALETTE.frame, weightOf(size) + 0.4), start, end, 2.5 * weightOf(size) + 1);
    }
    if (index === 1) drawTarget.stamp(dot(PALETTE.frame, 2.5 * weightOf(size)), start);
    if (index < route.length - 1) continue;
    const length = 2 + 3 * weightOf(size);
    const short = (size / 2 + length / 3) / Math.hypot(end.x - start.x, end.y - start.y);
    drawTarget.stamp(dot(PALETTE.frame, 2 * weightOf(size)), end);
    drawTarget.stamp(arrowhead(start, end, PALETTE.ink, length), between(end, start, short));
  }
}

export function flag(size: number): Sprite {
  const height = Math.max(8, size * 0.7);
  return sprite('flag', 2 * height, (pen) => {
    tracePolygon(
      pen,
      scaled(
        [
          [0, 0],
          [0, -1],
          [0.75, -0.72],
          [0, -0.44],
        ],
        height,
      ),
    );
    stroke(pen, PALETTE.white, 2.5);
    fill(pen, PALETTE.green);
    stroke(pen, PALETTE.green, 1);
  });
}

/** A large group gets a line from its first few units only. */
export function stampGoalLines(drawTarget: DrawTarget, viewport: Viewport, { from, to }: DrawnGoal): void {
  const mark = dot(PALETTE.green, weightOf(viewport.size));
  for (const square of from.slice(0, MOST_GOAL_LINES))
    stampDotted(
      drawTarget,
      mark,
      spotOf(viewport, square),
      spotOf(viewport, to),
      4 * weightOf(viewport.size),
    );
}

export function attackArrow(from: Spot, to: Spot, isCurrent: boolean, size: number): Sprite {
  return arrowhead(from, to, isCurrent ? PALETTE.gold : PALETTE.white, 2.5 + size / 6);
}

/** Draws an arrow from each attacker to each defender that it touches. */
export function stampAttackArrows(
  drawTarget: DrawTarget,
  viewport: Viewport,
  { attackers, defenders, isCurrent = false }: DrawnBattle,
): void {
  // An arrow would hide part of a small counter's number.
  if (viewport.size < SMALLEST_WITH_FULL_COUNTERS) return;
  for (const attacker of attackers) {
    for (const defender of defenders.filter((square: Square) => distance(attacker, square) === 1)) {
      const [from, to] = [spotOf(viewport, attacker), spotOf(viewport, defender)];
      drawTarget.stamp(attackArrow(from, to, isCurrent, viewport.size), between(from, to));
    }
  }
}

export function cursorSprite(size: number): Sprite {
  const width = Math.max(7, size + 1);
  const tickLength = 4;
  return sprite('sights', width + 2 * tickLength, (pen) => {
    if (width > size + 1) traceCircle(pen, ORIGIN, width / 2);
    else traceBox(pen, boxAround(ORIGIN, width), 1);
    for (const [east, south] of EDGES) {
      pen.moveTo((east * width) / 2, (south * width) / 2);
      pen.lineTo(east * (width / 2 + tickLength), south * (width / 2 + tickLength));
    }
    stroke(pen, PALETTE.white, 3);
    stroke(pen, PALETTE.ink, 1.5);
  });
}
