import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/sandbox/index.js';
import { handOver } from '../../support/process.js';
import { killAt, matchAfter } from './scene.js';

describe('"thinking"', () => {
  it.each([
    { when: 'before', taken: false, shown: /I was interrupted/ },
    { when: 'after', taken: true, shown: /Your move/ },
  ])('is not left by a crash $when its answer lands', async ({ taken, shown }) => {
    const { world, table, south } = await matchAfter(0);
    // The bot's clock is then ahead of Discord's, so it defers every answer.
    const bot = await handOver(world, { clockAheadMs: 2000 });
    const answer = south.command(table.channel, 'assault board');
    await killAt(world, bot, ({ path }) => path.endsWith('original'), taken);
    await world.startBot();
    expect(textOf((await answer).message!)).toMatch(shown);
    expect(world.store.tokens.deferredSince(0)).toEqual([]);
  });
});
