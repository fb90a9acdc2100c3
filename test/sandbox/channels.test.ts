import { once } from 'node:events';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { EPHEMERAL, MINUTE, openSandbox, openWithBot } from './harness.js';

const LEAST = 309237763072n;

/** A thread hung from a public interaction reply, as a match's is. */
async function openThread() {
  const rig = await openWithBot();
  const [interaction] = await rig.command();
  const board = (await interaction.reply({ content: 'Board', withResponse: true })).resource!.message!;
  const thread = await board.startThread({ name: 'Match', autoArchiveDuration: 60 });
  const isArchived = () => rig.sandbox.threads(board.channelId)[0]?.thread_metadata?.archived;
  return { ...rig, board, thread, isArchived };
}

describe('a thread', () => {
  it('has the id of its message, which can have only one', async () => {
    const { sandbox, board, thread, call } = await openThread();
    await board.edit('Edited by the channel route');
    expect(sandbox.users.bob.message(board.id)?.thread).toMatchObject({ id: board.id, name: thread.name });
    const again = await call('POST', `/channels/${board.channelId}/messages/${board.id}/threads`, {
      name: 'Two',
    });
    expect(again.body.code).toBe(160004);
  });

  it.each(['voice', 'forum-post', 'thread'] as const)('cannot start in a %s', async (type) => {
    const { sandbox, post, call } = await openSandbox();
    const id = sandbox.addChannel({ name: 'elsewhere', type });
    const { body } = await post({ content: 'x' }, id);
    const answer = await call('POST', `/channels/${id}/messages/${body.id}/threads`, { name: 'No' });
    expect(answer.body.code).toBe(50024);
  });

  it('archives when idle, whatever is edited, and a send reopens it', async () => {
    const { sandbox, thread, advance, isArchived } = await openThread();
    const report = await thread.send('Report');
    advance(59 * MINUTE);
    await report.edit('Still open');
    advance(MINUTE);
    await expect(report.edit('Closed')).rejects.toMatchObject({ code: 50083 });
    await expect(sandbox.users.bob.command(thread.id, 'game board')).rejects.toThrow('archived');
    await thread.send('Awake');
    expect(isArchived()).toBe(false);
  });

  it('can be unarchived, unless it is locked', async () => {
    const { sandbox, thread, isArchived } = await openThread();
    sandbox.archiveThread(thread.id);
    await thread.setArchived(false);
    expect(isArchived()).toBe(false);
    sandbox.lockThread(thread.id);
    await expect(thread.setArchived(false)).rejects.toMatchObject({ code: 160005 });
    await expect(thread.send('x')).rejects.toMatchObject({ code: 160005 });
  });

  it('is described in its interactions, and goes with its channel', async () => {
    const { sandbox, board, thread, command } = await openThread();
    const [interaction] = await command(thread.id);
    expect(interaction.channel).toMatchObject({ type: 11, parentId: board.channelId, archived: false });
    sandbox.deleteChannel(board.channelId);
    await expect(thread.send('x')).rejects.toMatchObject({ code: 10003 });
  });
});

describe('permissions', () => {
  it.each([
    ['ViewChannel', 'send', 50001],
    ['SendMessages', 'send', 50013],
    ['AttachFiles', 'upload', 50013],
    ['EmbedLinks', 'embed', 50013],
    ['ReadMessageHistory', 'fetch', 50001],
    ['ReadMessageHistory', 'reply', 160002],
    ['CreatePublicThreads', 'startThread', 50013],
    ['SendMessagesInThreads', 'sendInThread', 50013],
  ] as const)('without %s, %s fails with %i', async (permission, action, code) => {
    const { sandbox, board, thread } = await openThread();
    const channel = thread.parent as Extract<typeof thread.parent, { send: unknown }>;
    const plain = await channel.send('Plain');
    const attempt = {
      send: () => channel.send('x'),
      upload: () => board.edit({ files: [Buffer.from('x')] }),
      embed: () => channel.send({ embeds: [{ title: 'x' }] }),
      fetch: () => board.fetch(),
      reply: () => board.reply('x'),
      startThread: () => plain.startThread({ name: 'x' }),
      sendInThread: () => thread.send('x'),
    }[action];
    sandbox.setBotPermissions(channel.id, LEAST & ~Permission[permission]);
    await expect(attempt()).rejects.toMatchObject({ code });
    sandbox.setBotPermissions(channel.id, LEAST);
    await expect(attempt()).resolves.toBeDefined();
  });

  it('show in an interaction, whose reply needs none', async () => {
    const { sandbox, command } = await openWithBot();
    sandbox.setBotPermissions(sandbox.channels.general, 0n);
    const [interaction, outcome] = await command();
    expect(interaction.appPermissions.bitfield).toBe(0n);
    await interaction.reply({ content: 'Let me in', flags: EPHEMERAL, files: [Buffer.from('x')] });
    expect((await outcome).message?.attachments).toHaveLength(1);
  });

  it('end when the bot is removed, and come back with it', async () => {
    const { sandbox, client, post } = await openWithBot();
    sandbox.removeBot();
    await once(client, 'guildDelete');
    expect((await post({ content: 'x' })).body.code).toBe(50001);
    await expect(sandbox.users.bob.command(sandbox.channels.general, 'game board')).rejects.toThrow('not in');
    sandbox.addBot();
    await once(client, 'guildCreate');
    expect((await post({ content: 'x' })).status).toBe(200);
  });
});
