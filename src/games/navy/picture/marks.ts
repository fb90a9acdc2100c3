import { type Colour, PALETTE } from '../../../kit/render/palette.js';
import {
  boxAround,
  fill,
  fillBox,
  stroke,
  traceCircle,
  traceLine,
  tracePolygon,
  traceStar,
} from '../../../kit/render/shapes.js';
import type { Sprite } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen, type Spot } from '../../../kit/render/surface.js';
import type { Side } from '../rules/fleets.js';
import { HEADINGS, type Heading } from '../rules/sea.js';
import { drawTurned, SIDE_COLOURS } from './ships.js';

function mark(name: string, cell: number, paint: (pen: Pen) => void): Sprite {
  return { key: `navy ${name} ${cell}`, width: cell * 1.6, height: cell * 1.6, paint };
}

/** A square of the sea, with its share of the grid along the top and the left. */
export function tile(cell: number, water: Colour, grid: Colour): Sprite {
  const box = boxAround(ORIGIN, cell);
  function paint(pen: Pen): void {
    fillBox(pen, box, grid);
    fillBox(pen, { x: box.x + 0.5, y: box.y + 0.5, width: cell - 0.5, height: cell - 0.5 }, water);
  }
  return { key: `navy tile ${cell} ${water} ${grid}`, width: cell, height: cell, paint };
}

export function visibleTile(cell: number): Sprite {
  return tile(cell, PALETTE.sea, PALETTE.blueFaded);
}

/** A line from the middle of a square to its edge. Paths are drawn in halves so that they stop at the chart's edge. */
export function halfStep(cell: number, heading: Heading, colour: Colour, width: number): Sprite {
  return mark(`step ${heading} ${colour} ${width}`, cell, (pen) =>
    drawTurned(pen, heading, 1, () => {
      fillBox(pen, { x: -width / 2, y: -cell / 2, width, height: cell / 2 }, colour);
      traceCircle(pen, ORIGIN, width / 2);
      fill(pen, colour);
    }),
  );
}

export function trackDots(cell: number, heading: Heading, side: Side): Sprite {
  return mark(`wake ${heading} ${side}`, cell, (pen) =>
    drawTurned(pen, heading, 1, () => {
      for (const along of [0, 1 / 3]) {
        traceCircle(pen, { x: 0, y: -along * cell }, Math.max(0.9, cell / 16));
        fill(pen, SIDE_COLOURS[side].pale);
        stroke(pen, SIDE_COLOURS[side].deep, cell / 28);
      }
    }),
  );
}

export function arrowhead(cell: number, heading: Heading): Sprite {
  return mark(`arrowhead ${heading}`, cell, (pen) =>
    drawTurned(pen, heading, cell, () => {
      tracePolygon(pen, [
        [0, -0.42],
        [0.36, 0.2],
        [-0.36, 0.2],
      ]);
      stroke(pen, PALETTE.white, 0.14);
      fill(pen, PALETTE.green);
    }),
  );
}

/** One side of a square, as part of the edge of an area. */
export function border(cell: number, heading: Heading, colour: Colour, isDashed: boolean): Sprite {
  const [length, width] = [isDashed ? cell * 0.6 : cell, Math.max(1, cell / 15)];
  return mark(`border ${heading} ${colour} ${isDashed}`, cell, (pen) =>
    drawTurned(pen, heading, 1, () =>
      fillBox(pen, { x: -length / 2, y: -cell / 2, width: length, height: width }, colour),
    ),
  );
}

export function diagonal(cell: number, slope: number): Sprite {
  return mark(`diagonal ${slope}`, cell, (pen) => {
    traceLine(pen, [
      [-cell / 2, (-slope * cell) / 2],
      [cell / 2, (slope * cell) / 2],
    ]);
    stroke(pen, PALETTE.amber, 1.2);
  });
}

export function dot(cell: number): Sprite {
  return mark('dot', cell, (pen) => {
    traceCircle(pen, ORIGIN, cell / 11);
    stroke(pen, PALETTE.white, 1.4);
    fill(pen, PALETTE.green);
  });
}

export function ring(cell: number, colour: Colour, hasCrosshairs: boolean): Sprite {
  return mark(`ring ${colour} ${hasCrosshairs}`, cell, (pen) => {
    for (const [ink, width] of [
      [PALETTE.white, 0.17],
      [colour, 0.1],
    ] as const) {
      traceCircle(pen, ORIGIN, cell * 0.6);
      stroke(pen, ink, cell * width);
      for (const heading of hasCrosshairs ? HEADINGS : []) {
        drawTurned(pen, heading, cell, () => {
          traceLine(pen, [
            [0.33, -0.33],
            [0.53, -0.53],
          ]);
          stroke(pen, ink, width);
        });
      }
    }
  });
}

export function burst(cell: number): Sprite {
  return mark('burst', cell, (pen) => {
    traceStar(pen, ORIGIN, cell * 0.36, cell * 0.17, 8);
    fill(pen, PALETTE.gold);
    stroke(pen, PALETTE.red, Math.max(0.7, cell / 22));
  });
}

/** A shot's line, centred halfway along `span`. */
export function shotLine(cell: number, span: Spot): Sprite {
  const width = Math.max(0.9, cell / 16);
  function paint(pen: Pen): void {
    traceLine(pen, [
      [-span.x / 2, -span.y / 2],
      [span.x / 2, span.y / 2],
    ]);
    stroke(pen, PALETTE.white, width * 1.9);
    stroke(pen, PALETTE.red, width);
  }
  return {
    key: `navy tracer ${cell} ${span.x} ${span.y}`,
    width: Math.abs(span.x) + 4,
    height: Math.abs(span.y) + 4,
    paint,
  };
}

export function tick(size: number): Sprite {
  return mark('tick', size, (pen) => {
    traceLine(pen, [
      [-size * 0.4, 0],
      [-size * 0.1, size * 0.3],
      [size * 0.45, -size * 0.35],
    ]);
    stroke(pen, PALETTE.greenLight, size / 4.5);
  });
}
