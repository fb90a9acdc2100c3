import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { parseSettings } from '../../src/kit/options.js';
import { diceOf } from '../../src/matches/play/dice.js';
import { must } from '../support/games.js';

const dice = diceOf(Buffer.alloc(32, 1));

it.each(GAMES.map((game) => [game.id, game] as const))(
  '%s has losses once the sides have fought, and not before',
  (_, game) => {
    const { rules, options = [], computer } = game;
    const scenarios = options.find(({ name }) => name === 'scenario')?.choices ?? [{ value: undefined }];
    const starts = scenarios.map(({ value }) =>
      rules.start(dice, rules.version, must(parseSettings(options, { scenario: value }))),
    );
    const hasLosses = (state) => game.hasLosses(rules.view(state, 'all'));
    expect(starts.filter(hasLosses)).toEqual([]);

    let state = starts.at(-1)!;
    for (let seed = 0; !hasLosses(state) && !rules.progress(state).result; seed++) {
      const [role] = rules.progress(state).waitingOn;
      const action = computer!.decide([rules.view(state, role!)], {
        level: 'normal',
        seed,
        budget: { iterations: 20 },
      });
      state = must(rules.apply(state, role!, action, dice));
    }
    expect(hasLosses(state)).toBe(true);
    expect(rules.progress(state).stage).toBe('play');
  },
);
