import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { frontDoorTwins, placementTwins } from './assault.js';
import { expectSameTwins, SIDES } from './sides.js';
import { playTwins } from './twin.js';

describe('two matches that differ only in what one side cannot see', () => {
  it.each(SIDES.filter(({ place }) => place === 0))(
    'look the same to $seat and to the public in $game.id',
    expectSameTwins,
  );

  it('look the same when they are joined, and others are started, through /play', async () => {
    const { first, second, reallyDiffer } = await playTwins(assault, 'north', frontDoorTwins, [
      { firstRoll: 1 },
      { firstRoll: 2 },
    ]);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
    for (const text of ['you are North, against Carol', 'against Normal computer'])
      expect(first.join()).toContain(text);
  });

  it('do not tell who will move first', async () => {
    const { first, second, reallyDiffer } = await playTwins(assault, 'south', placementTwins, [
      { firstRoll: 1 },
      { firstRoll: 2 },
    ]);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
  });
});
