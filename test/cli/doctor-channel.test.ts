import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { checkChannel } from '../../src/cli/doctor/channel/index.js';
import { Report } from '../../src/cli/doctor/report.js';
import { channelId } from '../../src/cli/options.js';
import { readSettings } from '../../src/cli/settings/index.js';
import { GAMES } from '../../src/games/index.js';
import { HOUR, SECOND } from '../../src/lib/time.js';
import { type BotRequest, buttonsOf, type Sandbox, selectsOf, textOf } from '../../src/sandbox/index.js';
import { EVERYONE_PERMISSIONS } from '../../src/sandbox/world/access.js';
import { openSandbox, V2 } from '../sandbox/harness.js';
import { startDuel } from '../support/duel.js';
import { temporaryFolder } from '../support/world.js';

const never = new Promise(() => {});
const isPost = ({ method, path }: BotRequest) => method === 'POST' && path.endsWith('/messages');

async function check(sandbox: Sandbox, channel: string = sandbox.channels.general, stopped = never) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  const settings = readSettings(
    { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl },
    temporaryFolder(),
  );
  const report = new Report();
  await report.check('channel', () => checkChannel(settings, channel, report, () => stopped));
  const status = report.conclude();
  const said = printed.mock.calls.splice(0).join('\n');
  const failed = [...said.matchAll(/^FAIL {2}(.{16})/gm)].map(([, subject]) => subject!.trim());
  return { status, said, failed };
}

/** The messages that are left in a channel and its threads. */
function leftIn(sandbox: Sandbox, channel: string = sandbox.channels.general) {
  return [channel, ...sandbox.threads(channel).map(({ id }) => id)].flatMap((id) =>
    sandbox.users.alice.messages(id),
  );
}

it('sends every kind of message, pings nobody, and leaves only an archived thread, which it names', async () => {
  const { sandbox, requests } = await openSandbox();
  const { status, said } = await check(sandbox);
  expect(status, said).toBe(0);
  const [thread] = sandbox.threads(sandbox.channels.general);
  expect([thread!.thread_metadata!.archived, leftIn(sandbox)]).toEqual([true, []]);
  expect(said).toMatch(
    new RegExp(`Archived the thread.*/${thread!.id}\\n.*Ephemeral answers, forms and DMs`, 's'),
  );

  expect(said).toMatch(
    /a classic message.*Read it back.*Posted a board of Components V2\.\n.{22}Read it back/s,
  );

  const sent = requests.filter(
    ({ method, path }) =>
      path.includes('/messages') && /POST|PATCH/.test(method) && !path.endsWith('/threads'),
  );
  const messages = sent.map(({ response }) => response);
  expect(messages.slice(0, 2).map(({ id, flags }) => [id, flags & V2])).toEqual([
    [thread!.id, 0],
    [thread!.id, V2],
  ]);
  expect(messages.filter(({ channel_id }) => channel_id === thread!.id)).toHaveLength(2);
  for (const { title } of GAMES) {
    const [posted, edited] = sent.filter(
      ({ response, files }) =>
        files.length > 0 && textOf(response).includes(`[${title} #`) && textOf(response).includes('you are'),
    );
    expect([edited!.method, edited!.response.id]).toEqual(['PATCH', posted!.response.id]);
    expect(edited!.files[0]!.data.equals(posted!.files[0]!.data)).toBe(false);
  }
  const names = sent.flatMap(({ files }) => files.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(['assault-1.json', 'assault-1.gif']));
  expect(messages.map(textOf).join()).toMatch(
    /challenges you.*### Text board.*### \w+\n-# \*\*Everything.*a team match/s,
  );
  expect(messages.map(textOf).join()).not.toContain('<@');
  for (const { body } of sent) expect(body.allowed_mentions).toEqual({ parse: [], users: [] });
  expect(sandbox.gateway.identifies).toBe(0);
});

it('has no control that reaches the real match of the same number', async () => {
  const { world, player, id } = await startDuel('assault', { againstPerson: true });
  const first = world.requests.length;
  expect((await check(world.sandbox, world.channel)).status).toBe(0);
  const controls = world.requests
    .slice(first)
    .flatMap(({ response }) =>
      response?.components ? [...buttonsOf(response), ...selectsOf(response)] : [],
    );
  const byVerb = new Map(controls.toReversed().map((control) => [control.custom_id!.split(':')[0], control]));
  expect(byVerb.get('RESIGN')!.custom_id).toBe(`RESIGN:${id}`);
  const before = world.store.matches.get(id);
  const anyMessage = player.say(world.channel, 'Hello');
  for (const { custom_id, options } of byVerb.values()) {
    await world.wait(SECOND);
    const answer = await world.answer(player.press(anyMessage, custom_id!, options && [options[0].value]));
    expect(textOf(answer)).toContain('I do not know that control');
  }
  expect(world.store.matches.get(id)).toEqual(before);
});

it('deletes its thread if it may', async () => {
  const { sandbox } = await openSandbox();
  sandbox.setBotPermissions(sandbox.channels.general, EVERYONE_PERMISSIONS | Permission.ManageThreads);
  expect(await check(sandbox)).toMatchObject({
    status: 0,
    said: expect.stringContaining('Deleted the thread'),
  });
  expect(sandbox.threads(sandbox.channels.general)).toEqual([]);
});

it.each([
  ['View Channel', ['channel']],
  ['Send Messages', ['challenge']],
  ['Attach Files', ['challenge']],
  ['Read Message History', ['thread', 'history']],
  ['Create Public Threads', ['thread']],
  ['Send Messages in Threads', ['notice']],
])('names a missing %s once, and cleans up', async (name, failed) => {
  const { sandbox } = await openSandbox();
  const permission = Permission[name.replace(' in ', 'In').replaceAll(' ', '')];
  sandbox.setBotPermissions(sandbox.channels.general, EVERYONE_PERMISSIONS & ~permission);
  const said = expect.stringMatching(new RegExp(`refused to .*: 500(01|13), .*\\n.*${name}(,| and)`));
  expect(await check(sandbox)).toEqual({ status: 78, failed, said });
  expect(leftIn(sandbox)).toEqual([]);
});

it('says what is wrong with the place, and takes a thread', async () => {
  const { sandbox } = await openSandbox();
  const post = sandbox.addChannel({ name: 'post', type: 'forum-post' });
  const forum = String(BigInt(post) - 1n);
  expect(await check(sandbox, post)).toMatchObject({
    status: 0,
    said: expect.stringContaining('has no threads'),
  });
  sandbox.lockThread(post);
  for (const [place, remedy] of [
    [sandbox.guildId, 'No channel has that id'],
    [forum, 'a forum'],
    [sandbox.users.bob.dmChannelId, 'a DM'],
    [sandbox.addChannel({ name: 'private', type: 'private-thread' }), 'mention the bot first'],
    [post, 'Unlock the thread'],
  ])
    expect(await check(sandbox, place)).toMatchObject({
      status: 78,
      failed: [expect.any(String)],
      said: expect.stringContaining(remedy!),
    });
});

it('gives the code and field of a refused message, and goes on with the rest', async () => {
  const { sandbox } = await openSandbox();
  sandbox.setFault(({ body, files }) => {
    if (files.some(({ name }) => name.endsWith('.gif')))
      body.components[0].items[0].description = 'x'.repeat(2000);
    return files.some(({ name }) => name.endsWith('.json')) ? { status: 400, code: 200000 } : undefined;
  });
  const { status, failed, said } = await check(sandbox);
  expect([status, failed, leftIn(sandbox)]).toEqual([78, ['result', 'GIF'], []]);
  expect(said).toMatch(
    /200000.*AutoMod.*50035, Invalid Form Body.*components\[0\]\.items\[0\]\.description.*ok {4}lobby/s,
  );
});

it('says that uploads are limited, and tries no more of them', async () => {
  const { sandbox, requests } = await openSandbox();
  sandbox.setUploadsLimited(true);
  expect((await check(sandbox)).said).toMatch(
    /400001.*limited this server's uploads.*ok {4}lobby.*Not tried: board/s,
  );
  expect(requests.filter(({ files }) => files.length > 0)).toHaveLength(1);
});

describe('when Discord fails', () => {
  it('leaves nothing behind though the first answer to each request is lost', async () => {
    const { sandbox } = await openSandbox();
    let count = 0;
    sandbox.setFault(() => (count++ % 2 === 0 ? { status: 500, afterCommit: true } : undefined));
    const archived = () =>
      sandbox.threads(sandbox.channels.general).map(({ thread_metadata }) => thread_metadata!.archived);
    expect([(await check(sandbox)).failed, leftIn(sandbox), archived()]).toEqual([[], [], [true]]);
  });

  it('stops in an outage, and links to all that it has had to leave', async () => {
    const { sandbox } = await openSandbox();
    let posts = 0;
    sandbox.setFault((request) => {
      if (isPost(request)) posts++;
      return posts > 4 ? { status: 503 } : undefined;
    });
    const { status, said } = await check(sandbox);
    expect([status, leftIn(sandbox).length, posts]).toEqual([75, 4, 8]);
    for (const { channel_id, id } of leftIn(sandbox)) expect(said).toContain(`/${channel_id}/${id}`);
    expect(said).toMatch(/may have arrived.*neither delete nor archive/s);
  });

  it('waits out a short rate limit, and reports a long one', async () => {
    const { sandbox } = await openSandbox();
    const waits = [10, undefined, 2 * HOUR];
    sandbox.setFault((request) => {
      const retryAfterMs = isPost(request) ? waits.shift() : undefined;
      return retryAfterMs ? { status: 429, retryAfterMs } : undefined;
    });
    const said = expect.stringMatching(/ok {4}challenge.*a wait of 2 h/s);
    expect([await check(sandbox), leftIn(sandbox)]).toMatchObject([{ status: 75, said }, []]);
  });
});

describe('a pasted channel', () => {
  const id = '1234567890123456789';
  it.each([
    id,
    ` ${id}\u200b\n`,
    `<#${id}>`,
    `'< #${id} >'`,
    '1234 5678 9012 3456 789',
    `https://discord.com/channels/100000000000000001/${id}`,
    `<https://ptb.discordapp.com/channels/100000000000000001/${id}/100000000000000003?x>`,
    `discord.com/channels/100000000000000001/${id}`,
    `“${id}”,`,
  ])('%j is read', (typed) => {
    expect(channelId(typed)).toBe(id);
  });

  it.each([
    '',
    '#general',
    '12345',
    '9'.repeat(19),
    `<@${id}>`,
    `https://discord.com/channels/${id}`,
    `${id} ${id}`,
  ])('%j is refused', (typed) => {
    expect(() => channelId(typed)).toThrow('Copy Link');
  });
});
