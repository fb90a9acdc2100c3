import { expect, it, onTestFinished, vi } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { playing } from '../support/table.js';
import { startWorld } from '../support/world.js';

it('after an upgrade, a match is replayed once, under the rules that it began with, and goes on', async () => {
  const table = await playing(await startWorld());
  await table.play('B2-B3');
  const { rules } = assault;
  const { version, stateVersion } = rules;
  const start = vi.spyOn(rules, 'start');
  Object.assign(rules, { version: version + 1, stateVersion: stateVersion + 1 });
  onTestFinished(() => {
    Object.assign(rules, { version, stateVersion });
    start.mockRestore();
  });

  await table.world.restart();
  for (const player of [table.south, table.north]) await table.command(player, 'board');
  await table.play('B9-B8');
  expect(start.mock.calls.map(([, played]) => played)).toEqual([version]);
});
