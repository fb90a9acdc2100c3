import { expect, it } from 'vitest';
import { hunt } from '../../../examples/hunt.js';
import { huntOnly, playHunt, startHunt } from '../../support/hunt.js';
import { playTwins, type TwinScript } from './twin.js';

const script: TwinScript = {
  inputs: () => ({}),
  async play({ world, variant, observer, opponent, look, pry }) {
    await startHunt(world, opponent, observer);
    await playHunt(world, opponent, ['To B1', 'To A2'][variant]!);
    await look();
    await playHunt(world, observer, 'A1');
    await pry();
  },
};

it("the example game shows neither blue nor the public where red's submarine went", async () => {
  const { first, second, reallyDiffer } = await playTwins(hunt, 'blue', script, [huntOnly(), huntOnly()]);
  expect(second).toEqual(first);
  expect(reallyDiffer).toBe(true);
});
