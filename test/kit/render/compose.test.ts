import { describe, expect, it, onTestFinished, vi } from 'vitest';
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

describe('a picture whose sprites are not cached', () => {
  /** Each reading of the clock finds a millisecond gone, however fast the machine. */
  function hurryClock() {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
    onTestFinished(() => clock.mockRestore());
  }

  it('lets the event loop turn while it is drawn', async () => {
    hurryClock();
    const order: string[] = [];
    const scene = discsAt(41, ORIGIN);
    setImmediate(() => order.push('other work'));
    await pictureOf({ ...scene, paint: () => void order.push('backdrop drawn') }).encode();
    expect(order).toEqual(['other work', 'backdrop drawn']);
  });

  it('is not mixed up with one that is drawn at the same time', async () => {
    hurryClock();
    const scenes = [10, 30].map((x): Scene => {
      const disc = { ...DISC, key: `test disc ${x}` };
      return { ...discsAt(42), paint: (sheet) => sheet.stamp(disc, { x, y: 20 }) };
    });
    const together = await Promise.all(scenes.map((scene) => pictureOf(scene).encode()));
    expect(together).toEqual(scenes.map((scene) => pictureOf(scene).png));
    expect(together[0]).not.toEqual(together[1]);
  });
});
