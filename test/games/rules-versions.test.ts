import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { parseSettings } from '../../src/kit/options.js';
import { must } from '../support/games.js';

const A_LATER_VERSION = 7;

it.each(GAMES)('$title keeps the version of its rules through setup, play and a replay', async (game) => {
  const { rules, computer, options = [] } = game;
  const dice = () => 1;
  let state = rules.start(dice, A_LATER_VERSION, must(parseSettings(options, {})));
  for (let seed = 0; rules.progress(state).turn < 2; seed++) {
    const [seat] = rules.progress(state).waitingOn;
    state = must(rules.apply(state, seat!, computer!.atRandom(rules.view(state, seat!), seed), dice));
  }
  const record = game.toRecord(rules.end(state, { winner: null, reason: 'agreement' }));
  expect(record.rules).toBe(A_LATER_VERSION);
  expect(game.replay(record).message).toContain('that this release knows');
  const { replay } = await import(`../../src/games/${game.id}/record.ts`);
  expect(must(replay(record, A_LATER_VERSION)).final.rulesVersion).toBe(A_LATER_VERSION);
});
