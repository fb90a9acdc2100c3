import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { until } from '../support/process.js';
import { startWorld } from '../support/world.js';
import { launch, logOf, placeOf, run } from './cli.js';

it.each([
  [
    'info',
    ['Starting', 'Ready', 'Disconnected from Discord', 'Reconnected to Discord', 'Stopping', 'Stopped'],
  ],
  ['WARN', ['Disconnected from Discord']],
])('logs its start and stop as JSON at the level %s', async (level, messages) => {
  const world = await startWorld();
  await world.stopBot();
  const bot = launch(placeOf(world, { LOG_LEVEL: level }), 'start');
  await until(() => bot.said.stdout.includes('Logged in'));
  world.sandbox.gateway.drop({ resumable: true });
  await world.sandbox.ready();
  await world.users.bob.command(world.channel, 'assault rules');
  bot.child.kill();
  const { status, stderr } = await bot.ended;
  expect([status, logOf(stderr).map(({ msg }) => msg)]).toEqual([0, messages]);
  expect(stderr.trim().split('\n')).toHaveLength(messages.length);
  expect(stderr).not.toContain(world.sandbox.token);
});

it('with --hold, idles on what restarting cannot mend, and exits on what it can', async () => {
  const world = await startWorld();
  expect((await run(placeOf(world), 'start', '--hold')).status).toBe(75);
  await world.stopBot();
  world.sandbox.revokeToken();
  for (const env of [{}, { BACKUP_KEEP: 'many' }]) {
    const bot = launch(placeOf(world, env), 'start', '--hold');
    await until(() => bot.said.stderr.includes('idle until it is stopped'));
    expect(await Promise.race([bot.ended, sleep(500, 'idle')])).toBe('idle');
    bot.child.kill();
    expect((await bot.ended).status).toBe(78);
  }
});
