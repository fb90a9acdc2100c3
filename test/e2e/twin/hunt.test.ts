import { expect, it } from 'vitest';
import { hunt } from '../../../examples/hunt.js';
import { huntOnly, playHunt, startHunt } from '../../support/hunt.js';
import { huntWithPages } from '../../support/hunt-with-pages.js';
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

const { rules, ui } = huntWithPages;
/** Puts the truth in every view, where only a planted leak reads it. */
const view = (state, viewer) => ({ ...rules.view(state, viewer), truth: state.squares.red });

it.each([
  ['nothing', {}],
  [
    'the end of its last page',
    {
      pages: (seen) =>
        ui
          .pages(seen)
          .map((page) => (page.title === 'Log' ? { ...page, lines: [...page.lines, seen.truth] } : page)),
    },
  ],
  [
    'a camera that is two taps away',
    {
      look: (seen, camera) =>
        ui.look!(camera === 'near 0' ? { ...seen, squares: { red: seen.truth } } : seen, camera),
    },
  ],
])('tells whether a game with pages and a camera leaks, when it does so in %s', async (leak, planted) => {
  const options = huntOnly({ ...huntWithPages, rules: { ...rules, view }, ui: { ...ui, ...planted } });
  const { first, second } = await playTwins(options.games[0]!, 'blue', script, [options, options]);
  expect(first.join() === second.join()).toBe(leak === 'nothing');
});
