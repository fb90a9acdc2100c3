import { copyFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OverwriteType } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { restore } from '../../../src/cli/restore.js';
import type { Settings } from '../../../src/cli/settings/index.js';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { fromHome } from '../../support/play.js';
import { startWorld, type World } from '../../support/world.js';
import { addHiddenChannel, challenge, overwrite, tapBeside } from './lists.js';

const alertsOf = (user: SandboxUser) =>
  user.messages(user.dmChannelId).filter((each) => textOf(each).includes('is looking for'));

async function switchNavy(world: World, ...users: SandboxUser[]) {
  for (const user of users) await tapBeside(world, user, await fromHome(world, user, ['Alerts']), 'Navy');
}

async function start() {
  const world = await startWorld({ frozen: true });
  await switchNavy(world, world.users.dave);
  return { world, ...world.users };
}

async function challengeAndWait(...args: Parameters<typeof challenge>) {
  const posted = await challenge(...args);
  await args[0].wait(MINUTE);
  return posted;
}

describe('an alert', () => {
  it('goes only to those who asked, leads to the challenge, and can be stopped from itself', async () => {
    const { world, alice, bob, carol, dave } = await start();
    await switchNavy(world, bob);
    await challengeAndWait(world, alice, 'korea');
    await challengeAndWait(world, alice, 'navy', world.channel, { user: carol.id });
    const posted = await challengeAndWait(world, bob);
    expect([alice, bob, carol, dave].map((user) => alertsOf(user).length)).toEqual([0, 0, 0, 1]);
    expect(textOf(alertsOf(dave)[0]!)).toContain(`${world.channel}/${posted.id}`);

    expect(textOf(await world.answer(dave.click(alertsOf(dave)[0]!, 'Stop these alerts')))).toContain(
      'no alerts on',
    );
    await world.wait(DAY);
    await challengeAndWait(world, carol);
    expect([alertsOf(bob).length, alertsOf(dave).length]).toEqual([1, 0]);
  });

  it('stays on after a double tap', async () => {
    const { world, bob } = await start();
    const switched = await tapBeside(world, bob, await fromHome(world, bob, ['Alerts']), 'Navy');
    expect(textOf(await tapBeside(world, bob, switched, 'Navy'))).toContain('**Navy** · on');
    await world.wait(MINUTE);
    expect(textOf(await tapBeside(world, bob, switched, 'Navy'))).toContain('Navy · off');
  });

  it('is limited by the hour, the day and the challenger, and a quick cancel sends none', async () => {
    const { world, bob, dave } = await start();
    await world.answer(bob.click(await challenge(world, bob), 'Cancel'));
    await world.wait(MINUTE);
    const counts = [alertsOf(dave).length];
    const stranger = () => world.sandbox.addUser({ name: `Stranger${counts.length}` });
    for (const [who, afterMs] of [
      [bob, 0],
      [null, 0],
      [bob, HOUR],
      ...Array(5).fill([null, HOUR]),
      [bob, DAY],
    ]) {
      await world.wait(afterMs);
      await challengeAndWait(world, who ?? stranger());
      counts.push(alertsOf(dave).length);
    }
    expect(counts).toEqual([0, 1, 1, 1, 2, 3, 4, 5, 5, 6]);
  });

  it('goes to twenty people for one challenger, and to the others for the next', async () => {
    const { world, bob, carol, dave } = await start();
    const crowd = [dave, ...Array.from({ length: 24 }, (_, n) => world.sandbox.addUser({ name: `Fan${n}` }))];
    for (const { id } of crowd)
      world.store.alerts.set({ guildId: world.sandbox.guildId, game: 'navy', userId: id }, true);
    const told = [];
    for (const challenger of [bob, bob, carol]) {
      await challengeAndWait(world, challenger);
      told.push(crowd.flatMap(alertsOf).length);
    }
    expect(told).toEqual([20, 20, 25]);
  });

  it.each([false, true])(
    'waits out quiet hours, and is dropped if the challenge has gone: %s',
    async (isGone) => {
      const { world, bob, dave } = await start();
      await world.answer(
        dave.command(world.channel, 'navy settings', { timezone: 'UTC', quiet: '11:00-13:00' }),
      );
      const posted = await challengeAndWait(world, bob, 'navy', world.channel, { pace: 'daily' });
      expect(alertsOf(dave)).toEqual([]);
      if (isGone) await world.answer(bob.click(posted, 'Cancel'));
      await world.wait(HOUR);
      expect(alertsOf(dave).length).toBe(isGone ? 0 : 1);
    },
  );

  it('is not sent for a channel that the person cannot see, nor after they have left', async () => {
    const { world, alice, bob, carol, dave } = await start();
    await switchNavy(world, carol);
    await challengeAndWait(world, bob, 'navy', addHiddenChannel(world, carol));
    const thread = world.sandbox.addChannel({ name: 'secret', type: 'private-thread' });
    bob.say(thread, `<@${world.sandbox.botId}>`);
    await challengeAndWait(world, bob, 'navy', thread);
    world.sandbox.setOverwrites(world.channel, [overwrite(dave.id, 'deny', OverwriteType.Member)]);
    await challengeAndWait(world, bob);
    expect([alertsOf(carol).length, alertsOf(dave).length]).toEqual([1, 0]);
    world.sandbox.removeMember(dave.id);
    await challengeAndWait(world, alice);
    expect(world.store.alerts.of(dave.id)).toEqual([]);
  });

  it('arrives once though its answer is lost', async () => {
    const { world, bob, dave } = await start();
    world.expectsErrors = true;
    world.sandbox.setFault(({ method, path }) =>
      method === 'POST' && path.includes(dave.dmChannelId) ? { status: 500, afterCommit: true } : undefined,
    );
    await challengeAndWait(world, bob);
    world.sandbox.setFault(undefined);
    await world.wait(10 * MINUTE);
    expect(alertsOf(dave)).toHaveLength(1);
  });

  it("goes with its server's data, and so do the settings of someone who had nothing else", async () => {
    const { world, dave } = await start();
    await world.answer(dave.command(world.channel, 'navy settings', { timezone: 'UTC' }));
    world.sandbox.removeBot();
    await vi.waitUntil(() => world.connection.servers === 0);
    await world.settle();
    await world.wait(31 * DAY);
    expect([world.store.alerts.all(), world.host.profiles.get(dave.id).timeZone]).toEqual([[], null]);
  });

  it.each([false, true])(
    'is not turned back on by a restore, with the old database lost: %s',
    async (isLost) => {
      const { world, bob, carol, dave } = await start();
      const log = vi.spyOn(console, 'log').mockImplementation(() => {});
      onTestFinished(() => log.mockRestore());
      const { databasePath } = world;
      const backup = join(dirname(databasePath), 'backup.db');
      await switchNavy(world, bob, carol);
      await world.answer(carol.command(world.channel, 'navy settings', { timezone: 'UTC' }));
      await world.stopBot();
      copyFileSync(databasePath, backup);
      await world.startBot();
      await switchNavy(world, bob);
      world.host.profiles.forget(carol.id);
      await world.stopBot();
      if (isLost) rmSync(databasePath);
      restore({ databasePath, backupDirectory: dirname(backup) } as Settings, backup, world.now());
      await world.startBot();
      expect(world.store.alerts.all().map(({ userId }) => userId)).toEqual(isLost ? [] : [dave.id]);
      expect(world.host.profiles.get(carol.id).timeZone).toBeNull();
    },
  );
});
