import { expect, it, onTestFinished, vi } from 'vitest';
import { SECOND } from '../../src/lib/time.js';
import { Match } from '../../src/matches/match.js';
import { playing } from '../support/table.js';
import { startWorld } from '../support/world.js';

it('a tap loads its match once, and each message that follows from it once more', async () => {
  const world = await startWorld({ frozen: true });
  const table = await playing(world);
  const { south, north } = table;
  await table.command(north, 'board');
  let panel = await table.command(south, 'board');
  const load = vi.spyOn(Match, 'load');
  onTestFinished(() => load.mockRestore());
  async function loadsFor(tap: () => ReturnType<typeof south.click>) {
    await world.wait(10 * SECOND);
    load.mockClear();
    panel = await world.answer(tap());
    return load.mock.calls.length;
  }

  expect(await loadsFor(() => south.select(panel, /piece/, ['D2']))).toBe(1);
  // The move is followed by the public board, the opponent's panel and the opponent's notice.
  expect(await loadsFor(() => south.click(panel, /D4/))).toBe(4);
  expect(table.info.turn).toBe(1);
  expect(await loadsFor(() => south.click(panel, 'Refresh'))).toBe(1);
});
