import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { button, COMMANDS, EPHEMERAL, newClient, openSandbox, openWithBot, row } from './harness.js';

const FILES = [{ attachment: Buffer.from('board'), name: 'board.txt' }];
const HELLO = { content: 'Hello' };

describe('an outage of the server', () => {
  it('is announced, stops everything there but not DMs, and ends', async () => {
    const { sandbox, client, post, command } = await openWithBot();
    const { alice } = sandbox.users;
    sandbox.setGuildAvailable(false);
    await once(client, 'guildUnavailable');
    expect((await post(HELLO)).status).toBe(503);
    await expect(command()).rejects.toThrow('unavailable');
    expect((await post(HELLO, alice.dmChannelId)).status).toBe(200);
    expect((await command(alice.dmChannelId))[0].user.id).toBe(alice.id);
    sandbox.setGuildAvailable(true);
    await once(client, 'guildAvailable');
    expect((await post(HELLO)).status).toBe(200);
  });

  it('shows to a bot that logs in during it', async () => {
    const { sandbox } = await openSandbox();
    sandbox.setGuildAvailable(false);
    const client = newClient(sandbox);
    await Promise.all([once(client, 'clientReady'), client.login(sandbox.token)]);
    expect(client.guilds.cache.get(sandbox.guildId)?.available).toBe(false);
  });
});

it('a server with the commands but no bot takes answers and nothing else', async () => {
  const { sandbox, post, command } = await openWithBot();
  sandbox.removeBot({ keepCommands: true });
  const [interaction, outcome] = await command();
  expect(interaction.inRawGuild()).toBe(true);
  await interaction.reply('Here');
  expect((await outcome).message?.content).toBe('Here');
  expect((await post(HELLO)).body.code).toBe(50001);
  expect((await post(HELLO, sandbox.users.bob.dmChannelId)).body.code).toBe(50278);
});

it('a private thread is open to the bot from a mention until its removal', async () => {
  const { sandbox, post, command } = await openWithBot();
  const thread = sandbox.addChannel({ name: 'den', type: 'private-thread' });
  const [interaction] = await command(thread);
  expect(interaction.appPermissions.has(['ViewChannel', 'SendMessagesInThreads'])).toBe(true);
  await interaction.reply(`I am <@${sandbox.botId}>`);
  expect((await post(HELLO, thread)).body.code).toBe(50001);
  sandbox.users.bob.say(thread, `Come in, <@${sandbox.botId}>`);
  expect((await post(HELLO, thread)).status).toBe(200);
  sandbox.removeBotFromThread(thread);
  expect((await post(HELLO, thread)).body.code).toBe(50001);
});

it.each([20009, 20026, 40003, 40004] as const)('a DM can be refused with %i', async (code) => {
  const { sandbox, call, post } = await openSandbox();
  const { bob } = sandbox.users;
  bob.refuseDms(code);
  expect((await call('POST', '/users/@me/channels', { recipient_id: bob.id })).body.code).toBe(code);
  expect((await post(HELLO, bob.dmChannelId)).body.code).toBe(code);
  bob.refuseDms(null);
  expect((await post(HELLO, bob.dmChannelId)).status).toBe(200);
});

it('limited uploads fail in the server, in answers too, and not in DMs', async () => {
  const { sandbox, client, command } = await openWithBot();
  const upload = (channelId: string) =>
    client.rest.post(`/channels/${channelId}/messages`, { body: {}, files: [{ name: 'a.txt', data: 'a' }] });
  const limited = { code: 400001 };
  sandbox.setUploadsLimited(true);
  const [interaction] = await command();
  await expect(interaction.reply({ files: FILES, flags: EPHEMERAL })).rejects.toMatchObject(limited);
  await interaction.reply('No picture');
  await expect(interaction.editReply({ files: FILES })).rejects.toMatchObject(limited);
  await expect(upload(sandbox.channels.general)).rejects.toMatchObject(limited);
  await upload(sandbox.users.bob.dmChannelId);
  sandbox.setUploadsLimited(false);
  await upload(sandbox.channels.general);
});

it('a bulk overwrite must keep the Entry Point command', async () => {
  const { sandbox, call } = await openSandbox();
  const overwrite = (body: object[]) => call('PUT', `/applications/${sandbox.botId}/commands`, body);
  const launch = { type: 4, name: 'launch', description: 'Launch', handler: 2 };
  expect((await overwrite([launch])).body.code).toBe(50035);
  sandbox.addEntryPointCommand();
  expect((await overwrite(COMMANDS)).body.code).toBe(50240);
  expect((await overwrite([...COMMANDS, launch])).body).toHaveLength(3);
});

it('a new application reaches nothing of the old one', async () => {
  const { sandbox, client, call, post, command } = await openWithBot();
  const { alice } = sandbox.users;
  const old = { botId: sandbox.botId, token: sandbox.token, dm: alice.dmChannelId };
  const { body: board } = await post({ content: 'Board', components: [row(button('go'))] });
  const [interaction] = await command();
  await interaction.reply('Old');
  await client.destroy();

  sandbox.switchApplication();
  expect((await call('GET', '/users/@me')).body.id).toBe(sandbox.botId);
  expect(sandbox.botId).not.toBe(old.botId);
  await expect(newClient(sandbox).login(old.token)).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect((await call('GET', `/applications/${sandbox.botId}/commands`)).body).toEqual([]);
  expect((await call('PATCH', `/channels/${board.channel_id}/messages/${board.id}`, HELLO)).body.code).toBe(
    50005,
  );
  expect((await call('POST', `/webhooks/${sandbox.botId}/${interaction.token}`, HELLO)).body.code).toBe(
    10015,
  );
  expect(await alice.click(board, 'go')).toEqual({ acknowledged: false });
  expect((await post(HELLO, old.dm)).body.code).toBe(50001);
  const { body: dm } = await call('POST', '/users/@me/channels', { recipient_id: alice.id });
  await post(HELLO, dm.id);
  expect(alice.messages(alice.dmChannelId)).toMatchObject([HELLO]);
});

it('a delayed request is carried out after the bot has given up on it', async () => {
  const { sandbox, requests } = await openSandbox();
  const { general } = sandbox.channels;
  const patience = new AbortController();
  sandbox.setFault(() => {
    patience.abort();
    return { delayMs: 200 };
  });
  const sending = fetch(`${sandbox.apiUrl}/v10/channels/${general}/messages`, {
    method: 'POST',
    headers: { Authorization: `Bot ${sandbox.token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(HELLO),
    signal: patience.signal,
  });
  await expect(sending).rejects.toMatchObject({ name: 'AbortError' });
  expect(sandbox.users.bob.messages(general)).toEqual([]);
  await vi.waitFor(() => expect(requests).toMatchObject([{ status: 200, fault: { delayMs: 200 } }]), 10_000);
  expect(sandbox.users.bob.messages(general)).toMatchObject([HELLO]);
});

it('a new display name comes with the next interaction', async () => {
  const { sandbox, command } = await openWithBot();
  sandbox.users.alice.rename('Alicia');
  expect((await command())[0].user).toMatchObject({ displayName: 'Alicia', username: 'alice' });
  expect(sandbox.users.alice.name).toBe('Alicia');
});
