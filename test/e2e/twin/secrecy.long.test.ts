import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { marchingTwins } from './assault.js';
import { expectSameTwins, SIDES } from './sides.js';
import { playTwins } from './twin.js';

describe('two matches that differ only in what one side cannot see', () => {
  it.each(SIDES.filter(({ place }) => place > 0))(
    'look the same to $seat and to the public in $game.id',
    expectSameTwins,
  );

  it.each([
    ['south', 1],
    ['north', 2],
  ] as const)('look the same to %s with both sides on marching orders', async (seat, firstRoll) => {
    const { first, second, told } = await playTwins(assault, seat, marchingTwins, [
      { firstRoll },
      { firstRoll },
    ]);
    expect(second).toEqual(first);
    expect(told.map((text) => /Move 5: \w+ came out of the fog/.test(text))).toEqual([false, true]);
  });
});
