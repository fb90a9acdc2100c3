import { expect, it, onTestFinished } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { parseSettings } from '../../src/kit/options.js';
import { diceOf } from '../../src/matches/play/dice.js';
import { createReplayWorker } from '../../src/matches/replays/worker-client.js';
import { createPool } from '../../src/matches/workers/pool.js';
import { must } from '../support/games.js';

it('the real workers think and look back in every game, loading each when it is first asked for', async () => {
  const [pool, replayWorker] = [createPool(), createReplayWorker()];
  onTestFinished(async () => void (await Promise.all([pool.close(), replayWorker.close()])));
  const seed = Buffer.alloc(32, 1);
  for (const { id, rules, options = [] } of GAMES) {
    const settings = must(parseSettings(options, {}));
    const log = { gameId: id, rulesVersion: 1, settings, origin: id, seed, actions: [], result: null };
    const state = rules.start(diceOf(seed), 1, settings);
    const seat = rules.progress(state).waitingOn[0]!;
    const thinking = { level: 'easy', seed: 1, budget: { iterations: 20 } } as const;
    const action = await pool.think({ ...log, seat, thinking }, AbortSignal.timeout(60_000));
    expect(rules.apply(state, seat, action, diceOf(seed)).ok).toBe(true);
    expect((await replayWorker.frame({ log, viewer: 'public', turn: 0 })).view).toEqual(
      rules.view(state, 'public'),
    );
  }
});
