import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/sandbox/index.js';
import { labelsOf, playing, resign } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

async function finished() {
  const table = await playing(await startWorld({ frozen: true }), { pace: 'live' });
  return { table, world: table.world, end: await resign(table, table.north) };
}

describe('a rematch', () => {
  it('takes one tap each, from anywhere, and keeps the pace', async () => {
    const { table, world, end } = await finished();
    const { south, north } = table;
    expect(textOf(await table.click(north, table.dm(north), 'Rematch'))).toContain('offered a rematch');
    await table.click(north, end, 'Rematch');
    const challenge = table.publicMessages.at(-1)!;
    expect(textOf(challenge)).toContain('a rematch of');
    expect(south.pings().at(-1)!.id).toBe(challenge.id);
    expect(table.publicMessages.filter((each) => textOf(each).includes('rematch'))).toHaveLength(1);

    expect(labelsOf(await table.click(south, end, 'Rematch'))).toContain('Shuffle');
    const info = world.host.views.summary(2)!;
    expect([info.pace, info.players[0]!.userId, info.channel.threadId]).toEqual([
      'live',
      north.id,
      challenge.id,
    ]);
    expect(labelsOf(world.users.dave.message(challenge.id)!)).toContain('My board');
    await table.click(south, end, 'Rematch');
    expect(world.host.views.summary(3)).toBeNull();
  });

  it('can be declined on its challenge, and offered again', async () => {
    const { table, end } = await finished();
    await table.click(table.north, end, 'Rematch');
    await table.click(table.south, table.publicMessages.at(-1)!, 'Decline');
    await table.click(table.south, end, 'Rematch');
    expect(textOf(await table.click(table.north, table.publicMessages.at(-1)!, 'Accept'))).toContain(
      'Assault #3',
    );
  });

  it('is refused to a spectator, in a channel no longer allowed, and against someone who has gone', async () => {
    const { table, world, end } = await finished();
    const { alice, dave } = world.users;
    const refusal = async (user = alice) => textOf(await table.click(user, end, 'Rematch'));
    expect(await refusal(dave)).toContain('Only its players');
    const elsewhere = Object.values(world.sandbox.channels).find((id) => id !== world.channel)!;
    world.host.guilds.setAllowedChannels(world.sandbox.guildId, [elsewhere]);
    expect(await refusal()).toContain(`<#${elsewhere}>`);
    world.host.guilds.setAllowedChannels(world.sandbox.guildId, []);
    world.host.profiles.forget(table.north.id);
    expect(await refusal()).toContain('no longer plays');
  });

  it.each(['the bot has left', 'the player has left', 'the channel is deleted', 'the bot may not post'])(
    'tells its challenger, and leaves nothing open, when %s',
    async (fault) => {
      const { table, world } = await finished();
      const { sandbox } = world;
      const panel = table.dm(table.north);
      if (fault === 'the bot has left') sandbox.removeBot();
      else if (fault === 'the player has left') sandbox.removeMember(table.north.id);
      else if (fault === 'the channel is deleted') sandbox.deleteChannel(world.channel);
      else sandbox.setBotPermissions(world.channel, PermissionFlagsBits.ViewChannel);
      await table.click(table.north, panel, 'Rematch');
      expect(textOf(table.north.messages(table.north.dmChannelId).at(-1)!)).toMatch(
        /no longer both reach|could not post/,
      );
      expect(world.store.matches.openOf(table.north.id)).toEqual([]);
    },
  );

  it.each(['a server', 'DMs'])(
    'against the computer in %s begins at once, at the same level',
    async (place) => {
      const world = await startWorld({ frozen: true });
      const { alice } = world.users;
      const channel = place === 'DMs' ? alice.dmChannelId : world.channel;
      const type = (name: string, options = {}) =>
        world.answer(alice.command(channel, `assault ${name}`, options));
      const click = async (message: ReturnType<typeof type>, label: string) =>
        world.answer(alice.click(await message, label));
      await type('challenge', { level: 'hard' });
      await click(click(type('board'), 'Shuffle'), 'Ready');
      const panel = await click(click(type('resign'), 'Yes, resign'), 'Rematch');
      expect(textOf(panel)).toMatch(/#2.*Hard computer/);
      expect(world.host.views.summary(2)!.channel.boardId === null).toBe(place === 'DMs');
    },
  );
});
