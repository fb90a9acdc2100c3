import { GifReader } from 'omggif';
import { describe, expect, it } from 'vitest';
import { drawBattle, drawLegend } from '../../../src/games/assault/picture/index.js';
import { battleView } from '../../../src/games/assault/rules/match.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { animate } from '../../../src/kit/render/encoding/gif.js';
import type { Picture } from '../../../src/kit/render/picture.js';
import { randomMatch } from '../../support/games.js';
import { bytesOf, decode } from './pixels.js';

const BATTLES = randomMatch(1);

function boardAt(index: number) {
  return drawBattle(battleView(BATTLES[index % BATTLES.length]!, 'all'));
}

/** What a viewer shows after each frame, by a decoder that shares nothing with the encoder. */
function* screensOf(gif: Buffer) {
  const reader = new GifReader(gif);
  const screen = Buffer.alloc(reader.width * reader.height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    yield Buffer.from(screen);
  }
}

async function shows(screen: Buffer | undefined, { png }: Picture) {
  return screen?.equals(Buffer.from(bytesOf(await decode(png))));
}

describe('an animation', () => {
  it.each<[string, (index: number) => Picture]>([
    ['the usual colours', boardAt],
    ['high contrast', (index) => inHighContrast(boardAt(index))],
    ['both', (index) => (index % 3 ? inHighContrast(boardAt(index)) : boardAt(index))],
  ])('shows every picture exactly, in %s', async (_, pictureAt) => {
    const screens = [...screensOf(await animate(5, pictureAt))];
    expect(screens).toHaveLength(5);
    for (const [index, screen] of screens.entries()) expect(await shows(screen, pictureAt(index))).toBe(true);
  });

  it.each([1, 2, 3])('of %i loops, and lingers on the last', async (count) => {
    const reader = new GifReader(await animate(count, boardAt));
    expect([reader.numFrames(), reader.loopCount()]).toEqual([count, 0]);
    const delays = Array.from({ length: count }, (_, frame) => reader.frameInfo(frame).delay);
    expect(delays).toEqual([...Array(count - 1).fill(60), 500]);
  });

  it('keeps every move of a whole match', async () => {
    const gif = await animate(BATTLES.length, boardAt);
    expect(new GifReader(gif).numFrames()).toBe(BATTLES.length);
    expect(gif.length / BATTLES.length).toBeLessThan(20_000);
  });

  it('skips pictures evenly to stay under its limit, but not the first or last', async () => {
    const asked: number[] = [];
    const gif = await animate(8000, (index) => boardAt(asked[asked.push(index) - 1]!), 1_000_000);
    expect(gif.length).toBeLessThan(1_000_000);
    expect(gif.length).toBeGreaterThan(800_000);
    expect(Math.max(...asked.filter((index) => index < 7999))).toBeGreaterThan(6000);
    const screens = [...screensOf(gif)];
    expect(await shows(screens[0], boardAt(0))).toBe(true);
    expect(await shows(screens.at(-1), boardAt(7999))).toBe(true);
  });

  it('lets other work run between frames', async () => {
    let turns = 0;
    const seen = new Set<number>();
    await animate(6, (index) => {
      seen.add(turns);
      setImmediate(() => turns++);
      return boardAt(index);
    });
    expect(seen.size).toBe(5);
  });

  it('refuses what cannot be made', async () => {
    await expect(animate(0, boardAt)).rejects.toThrow('at least one picture');
    await expect(animate(2, boardAt, 1000)).rejects.toThrow('more than 1000 bytes');
    await expect(animate(2, (index) => (index ? drawLegend() : boardAt(0)))).rejects.toThrow('one size');
  });
});
