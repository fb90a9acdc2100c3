import { Client } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { textOf } from '../../src/sandbox/index.js';
import { playing } from '../support/table.js';
import { startWorld } from '../support/world.js';

it('discord.js keeps no player, message, DM or thread, and play does not need them', async () => {
  const login = vi.spyOn(Client.prototype, 'login');
  onTestFinished(() => login.mockRestore());
  const world = await startWorld();
  const client = login.mock.contexts[0] as Client;
  const { alice, bob } = world.users;
  const table = await playing(world);
  await world.answer(alice.command(alice.dmChannelId, 'assault board'));

  const sweep = client.options.sweepers!.threads!.filter!()!;
  expect(client.sweepers.sweepThreads(sweep)).toBe(1);
  expect([...client.channels.cache.keys()].sort()).toEqual(Object.values(world.sandbox.channels));
  expect(
    client.channels.cache.some((channel) => channel.isTextBased() && channel.messages.cache.size > 0),
  ).toBe(false);
  for (const people of [client.users, client.guilds.cache.first()!.members])
    expect([...people.cache.keys()]).toEqual([world.sandbox.botId]);

  world.sandbox.setBotPermissions(world.channel, 0n);
  client.sweepers.sweepThreads(sweep);
  const refusal = await world.answer(
    alice.command(table.challenge.id, 'assault challenge', { user: bob.id }),
  );
  expect(textOf(refusal)).toContain('Send Messages in Threads');
});
