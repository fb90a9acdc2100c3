import { describe, expect, it } from 'vitest';
import { PALETTE } from '../../../src/kit/render/palette.js';
import { paintScene, pictureOf, type Scene } from '../../../src/kit/render/picture.js';
import { fill, fillBox, stroke, traceCircle } from '../../../src/kit/render/shapes.js';
import type { Sprite } from '../../../src/kit/render/sprites.js';
import { ORIGIN, type Spot } from '../../../src/kit/render/surface.js';
import { bytesOf, decode, differenceOf } from './pixels.js';

const DISC: Sprite = {
  key: 'test disc',
  width: 24,
  height: 24,
  paint(pen) {
    traceCircle(pen, ORIGIN, 10);
    fill(pen, PALETTE.navy);
    stroke(pen, PALETTE.amber, 1);
  },
};

function discsAt(width: number, ...spots: Spot[]): Scene {
  const page = { ...ORIGIN, width, height: 40 };
  return {
    backdrop: { key: `test page ${width}`, ...page, paint: (pen) => fillBox(pen, page, PALETTE.paper) },
    description: [],
    paint(sheet) {
      for (const at of spots) sheet.stamp(DISC, at);
    },
  };
}

describe('a composed picture', () => {
  it.each<[string, Scene]>([
    ['overlap', discsAt(40, { x: 15, y: 15 }, { x: 22.3, y: 20.7 })],
    ['hang over the corners', discsAt(40, ORIGIN, { x: 40, y: 40 }, { x: 38, y: 1 }, { x: -3, y: 37 })],
    [
      'lie wholly outside',
      discsAt(40, { x: -50, y: 20 }, { x: 90, y: 20 }, { x: 20, y: -50 }, { x: 20, y: 90 }),
    ],
    ['are wider than the page', discsAt(8, { x: 4, y: 20 })],
  ])('matches the canvas’s own where sprites %s', async (_, scene) => {
    const { mean, worst } = differenceOf(
      bytesOf(await decode(pictureOf(scene).png)),
      bytesOf(paintScene(scene)),
    );
    expect(mean).toBeLessThan(1);
    expect(worst).toBeLessThan(48);
  });
});
