import { expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { START_BATCH } from '../../../src/matches/tournaments/limits.js';
import { numberedNames, openCup } from '../../support/cup.js';

it('starts no more matches while Discord refuses threads, and still pings those that have started', async () => {
  const cup = await openCup(numberedNames(10));
  const { world } = cup;
  const limited = { status: 429, retryAfterMs: 4 * MINUTE } as const;
  world.sandbox.setFault(({ path }) => (path.endsWith('/threads') ? limited : undefined));
  await cup.start();
  await cup.wait(30 * SECOND);
  expect(cup.matches).toHaveLength(START_BATCH.matches);
  expect(cup.posts(/^<@/)).toHaveLength(2 * START_BATCH.matches);
  await cup.wait(10 * MINUTE);
  expect(cup.matches).toHaveLength(5);
});
