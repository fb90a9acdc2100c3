import { expect, it } from 'vitest';
import { diceOf } from '../../src/matches/play/dice.js';

const rolls = (byte: number) =>
  Array.from({ length: 6000 }, (_, number) => diceOf(Buffer.alloc(32, byte))(number, 6));

it('dice are fair, and follow from the secret and the number of the roll alone', () => {
  const thrown = rolls(1);
  expect(rolls(1)).toEqual(thrown);
  expect(rolls(2)).not.toEqual(thrown);
  expect([...new Set(thrown)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(Math.abs(thrown.filter((roll) => roll === face).length - 1000)).toBeLessThan(120);
});
