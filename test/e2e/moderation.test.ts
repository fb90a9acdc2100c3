import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/lib/time.js';
import { textOf } from '../../src/sandbox/index.js';
import { challenged, placing, playing } from '../support/table.js';
import { startWorld, type World } from '../support/world.js';

function onDisk(world: World) {
  const files = [world.databasePath, `${world.databasePath}-wal`].filter((file) => existsSync(file));
  return files.map((file) => readFileSync(file, 'latin1')).join();
}

describe('a server manager', () => {
  it('can keep matches to some channels and their threads', async () => {
    const world = await startWorld();
    const { alice, bob } = world.users;
    const { general, wargames } = world.sandbox.channels;
    const challenge = async (channel: string) =>
      textOf(await world.answer(bob.command(channel, 'assault challenge')));
    const table = await placing(world);
    await world.answer(alice.command(general, 'assault-admin channels', { allow: wargames }));
    expect(await challenge(general)).toContain(`plays its matches in <#${wargames}>`);
    expect(await challenge(wargames)).toContain('Anyone may accept');
    expect(await challenge(table.challenge.id)).toContain('Anyone may accept');
    await world.answer(alice.command(general, 'assault-admin channels', { remove: wargames }));
    expect(await challenge(general)).toContain('Anyone may accept');
  });

  it('can abort a match, and learns nothing of the armies by it', async () => {
    const world = await startWorld();
    const { alice, bob, carol } = world.users;
    const table = await playing(world, { south: bob, north: carol });
    await table.play('B2-B3');
    const [suggested] = await alice.autocomplete(
      world.channel,
      'assault-admin abort',
      { match: 'carol' },
      'match',
    );
    const abort = () =>
      world.answer(alice.command(world.channel, 'assault-admin abort', { match: suggested!.value }));
    expect(textOf(await abort())).toContain('called off');
    expect(textOf(table.board)).toContain('no result by a server manager');
    expect(table.publicMessages.flatMap(({ attachments }) => attachments)).toEqual([]);
    expect((await world.answer(alice.press(table.board, `record:${table.id}`))).attachments).toEqual([]);
    expect(textOf(await abort())).toContain('no open match');
  });

  it("cannot touch another server's match", async () => {
    const table = await playing(await startWorld());
    expect(table.world.host.execute(table.id, 'system', { type: 'abort', guildId: '1' }).ok).toBe(false);
    expect(table.info.stage).toBe('play');
  });

  it('is checked by the bot, whatever the server has opened the command to', async () => {
    const world = await startWorld();
    const table = await playing(world);
    const [registered] = world.requests.filter(({ method }) => method === 'PUT');
    const opened = (registered!.body as object[]).map((command) => ({
      ...command,
      default_member_permissions: null,
    }));
    await fetch(`${world.sandbox.apiUrl}/v10${registered!.path}`, {
      method: 'PUT',
      headers: { authorization: `Bot ${world.sandbox.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(opened),
    });
    const answer = await world.answer(
      table.north.command(world.channel, 'assault-admin abort', { match: '1' }),
    );
    expect(textOf(answer)).toContain('Manage Server');
    expect(table.info.stage).toBe('play');
  });
});

describe('forget-me', () => {
  it("erases a person after confirming, and leaves their opponents' matches whole", async () => {
    const world = await startWorld();
    const leaver = world.sandbox.addUser({ name: 'Zebediah' });
    const table = await playing(world, { north: leaver });
    await table.play('B2-B3', 'B9-B8');
    const [placement, invitation] = [
      await placing(world, { south: leaver }),
      await challenged(world, { north: leaver }),
    ];
    await world.answer(leaver.command(world.channel, 'assault settings', { timezone: 'Asia/Seoul' }));
    await world.answer(leaver.command(leaver.dmChannelId, 'assault challenge'));
    const ask = () => world.answer(leaver.command(world.channel, 'assault forget-me'));
    await table.click(leaver, await ask(), 'Keep my data');
    expect(onDisk(world)).toContain(leaver.id);

    await table.click(leaver, await ask(), 'Yes, erase me');
    for (const trace of [leaver.id, leaver.dmChannelId, 'Zebediah', 'Asia/Seoul'])
      expect(onDisk(world)).not.toContain(trace);
    expect([table, placement, invitation].map(({ info }) => info.result!.reason)).toEqual([
      'resignation',
      'left',
      'declined',
    ]);
    expect(textOf(await world.answer(table.south.command(world.channel, 'assault matches')))).toContain(
      'vs a former player\n-# won',
    );
    const { attachments } = await table.click(
      table.south,
      await table.command(table.south, 'board'),
      'Open board',
    );
    expect(JSON.parse(String(world.sandbox.file(attachments[1]!)))).toMatchObject({
      moves: ['B2-B3', 'B9-B8'],
      players: { south: 'Alice', north: null },
    });
  });
});

describe("a server's data", () => {
  it.each(['running', 'stopped'])('goes 30 days after the bot is removed while %s', async (state) => {
    const world = await startWorld();
    const table = await playing(world, { pace: 'untimed' });
    if (state === 'stopped') await world.stopBot();
    world.sandbox.removeBot();
    if (state === 'stopped') await world.startBot();
    await expect.poll(() => table.info.channel.trouble).toBe('removed');
    await world.wait(28 * DAY);
    expect(table.info.stage).toBe('play');
    await world.wait(DAY);
    expect(textOf(table.dm(table.south))).toContain('Called off with no result: I was removed');
    await world.wait(DAY);
    expect(world.host.views.summary(table.id)).toBeNull();
    for (const trace of [world.sandbox.guildId, table.south.id, 'Alice'])
      expect(onDisk(world)).not.toContain(trace);
  });

  it('gets the result of a match that ended while the bot was away', async () => {
    const world = await startWorld();
    const table = await playing(world);
    world.sandbox.removeBot();
    await expect.poll(() => table.info.channel.trouble).toBe('removed');
    const asked = await world.answer(table.south.command(table.south.dmChannelId, 'assault resign'));
    await table.click(table.south, asked, 'Yes, resign');
    world.sandbox.addBot();
    await expect.poll(() => table.publicMessages.at(-1)!.attachments, { timeout: 20_000 }).toHaveLength(2);
  });

  it('stays if the bot is invited back', async () => {
    const world = await startWorld();
    const table = await playing(world);
    world.sandbox.removeBot();
    await expect.poll(() => table.info.channel.trouble).toBe('removed');
    world.sandbox.addBot();
    await expect.poll(() => table.info.channel.trouble).toBeNull();
    await world.wait(31 * DAY);
    expect(table.info.stage).toBe('over');
  });
});
