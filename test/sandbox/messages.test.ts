import type { TextChannel } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { Files } from '../../src/sandbox/world/files.js';
import { MINUTE, openSandbox, openWithBot } from './harness.js';

const file = (name: string, text: string) => ({
  name,
  attachment: Buffer.from(text),
  description: `Alt ${text}`,
});

async function openChannel() {
  const rig = await openWithBot();
  return { ...rig, channel: rig.client.channels.cache.get(rig.sandbox.channels.general) as TextChannel };
}

describe('attachments', () => {
  it('are kept, replaced, appended and cleared as on Discord', async () => {
    const { sandbox, channel, client } = await openChannel();
    const sent = await channel.send({ files: [file('my board.png', 'one\r\n--')] });
    const shown = () => sandbox.users.bob.message(sent.id)!.attachments;
    const texts = () => shown().map((attachment) => String(sandbox.file(attachment)));
    const [original] = shown();
    expect(original).toMatchObject({ filename: 'my_board.png', content_type: 'image/png' });

    await sent.edit('Words');
    expect(texts()).toEqual(['one\r\n--']);
    await sent.edit({ files: [file('board.png', 'two')] });
    expect(shown()).toMatchObject([{ description: 'Alt two' }]);
    await client.rest.patch(`/channels/${channel.id}/messages/${sent.id}`, {
      body: {},
      files: [{ name: 'a.json', data: '3' }],
    });
    expect(texts()).toEqual(['two', '3']);
    expect(await (await fetch(shown()[0]!.url)).text()).toBe('two');
    await sent.edit({ attachments: [] });
    expect(texts()).toEqual([]);

    expect((await fetch(original!.url)).status).toBe(404);
    expect(String(sandbox.file(original!))).toBe('one\r\n--');
  });

  it('are limited in size, number and alt text', async () => {
    const { channel } = await openChannel();
    const huge = { name: 'a.png', attachment: Buffer.alloc(10 * 1024 * 1024 + 1) };
    await expect(channel.send({ files: [huge] })).rejects.toMatchObject({ code: 40005, status: 413 });
    await expect(channel.send({ files: Array(11).fill(file('a.png', 'x')) })).rejects.toThrow('attachments');
    await expect(channel.send({ files: [file('a.png', 'x'.repeat(1021))] })).rejects.toThrow('description');
  });

  it('of ephemeral messages expire oldest first once they take too much memory', () => {
    const files = new Files();
    for (const id of ['public', 'old', 'new']) {
      const attachment = {
        id,
        size: 100 * 1024 * 1024,
        filename: id,
        content_type: '',
        url: '',
        proxy_url: '',
      };
      files.add(attachment, Buffer.from(id), id !== 'public');
    }
    expect([...files.all()].map(({ attachment }) => attachment.id)).toEqual(['public', 'new']);
  });
});

describe('pings', () => {
  it('follow allowed_mentions', async () => {
    const { sandbox, post } = await openSandbox();
    const { alice, bob, carol } = sandbox.users;
    const both = `<@${alice.id}> <@${bob.id}>`;
    await post({ content: `none ${both} @everyone`, allowed_mentions: { parse: [] } });
    await post({ content: `listed ${both}`, allowed_mentions: { users: [bob.id, carol.id] } });
    await post({ content: `default ${both}` });
    await post({ content: `silent ${both}`, flags: 4096 });
    await post({ content: 'all @everyone' });
    const heard = [alice, bob, carol].map((user) => user.pings().map(({ content }) => content.split(' ')[0]));
    expect(heard).toEqual([['default', 'all'], ['listed', 'default', 'all'], ['all']]);
  });

  it('come from a reply, but not from an edit or a deferred reply', async () => {
    const { sandbox, command } = await openWithBot();
    const { bob, carol } = sandbox.users;
    const [deferred] = await command();
    await deferred.deferReply();
    await deferred.editReply(`<@${bob.id}>`);
    const [direct] = await command();
    await direct.reply(`<@${carol.id}> @everyone`);
    await direct.editReply(`<@${bob.id}>`);
    expect([bob.pings().length, carol.pings().length]).toEqual([0, 1]);
  });
});

describe('channel messages', () => {
  it('with an enforced nonce are posted once, for a few minutes', async () => {
    const { post, advance } = await openSandbox();
    const send = async (enforce_nonce: boolean) =>
      (await post({ content: 'x', nonce: 'n', enforce_nonce })).body.id;
    const first = await send(true);
    expect(await send(true)).toBe(first);
    const unenforced = await send(false);
    expect(unenforced).not.toBe(first);
    advance(5 * MINUTE);
    expect([first, unenforced]).not.toContain(await send(true));
  });

  it('are listed newest first, a page at a time', async () => {
    const { sandbox, channel } = await openChannel();
    const ids = ['a', 'b', 'c', 'd'].map((text) => sandbox.users.bob.say(channel.id, text).id);
    const page = async (query: object) =>
      (await channel.messages.fetch({ limit: 2, ...query })).map((m) => m.content);
    expect(await page({})).toEqual(['d', 'c']);
    expect(await page({ before: ids[2] })).toEqual(['b', 'a']);
    expect(await page({ after: ids[0] })).toEqual(['c', 'b']);
  });

  it('of a user can be replied to while they last, but not edited or deleted', async () => {
    const { sandbox, channel } = await openChannel();
    const { id } = sandbox.users.bob.say(channel.id, 'Hello');
    const reply = (failIfNotExists: boolean) =>
      channel.send({ content: 'Hi', reply: { messageReference: id, failIfNotExists } });
    await expect(channel.messages.edit(id, 'Bye')).rejects.toMatchObject({ code: 50005 });
    await expect(channel.messages.delete(id)).rejects.toMatchObject({ code: 50013 });
    expect((await reply(true)).reference?.messageId).toBe(id);
    sandbox.deleteMessage(id);
    await expect(reply(true)).rejects.toThrow('message_reference');
    expect((await reply(false)).reference).toBeNull();
    await expect(channel.messages.edit(id, 'Bye')).rejects.toMatchObject({ code: 10008 });
  });
});

describe('a DM', () => {
  it('opens even when it cannot be sent', async () => {
    const { sandbox, client, requests } = await openWithBot();
    const { alice, bob } = sandbox.users;
    bob.setDmsOpen(false);
    const dm = await client.users.createDM(bob.id);
    await expect(dm.send('Secret')).rejects.toMatchObject({ code: 50278, status: 403 });
    bob.setDmsOpen(true);
    await dm.send('Secret');
    expect(requests.at(-1)?.audience).toBe(bob.id);
    expect([bob.messages(dm.id).length, alice.messages(dm.id).length]).toEqual([1, 0]);
    bob.setBlocksBot(true);
    await expect(dm.send('Again')).rejects.toMatchObject({ code: 50007 });
  });

  it('cannot reach someone who left the server', async () => {
    const { sandbox, post, call } = await openSandbox();
    const erin = sandbox.addUser({ name: 'Erin' });
    const member = `/guilds/${sandbox.guildId}/members/${erin.id}`;
    expect((await call('GET', member)).status).toBe(200);
    sandbox.removeMember(erin.id);
    expect((await call('GET', member)).body.code).toBe(10007);
    expect((await post({ content: 'x' }, erin.dmChannelId)).body.code).toBe(50278);
    expect(() => erin.say(sandbox.channels.general, 'x')).toThrow('cannot see');
  });
});
