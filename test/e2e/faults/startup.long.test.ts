import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { HOUR } from '../../../src/lib/time.js';
import { handOver, spawnBot, until } from '../../support/process.js';
import { expectInStep, FIGHT, faultyWorld, MOVES, matchAfter, reports, typeMove } from './scene.js';

const BAD_TOKEN = /^Discord rejected DISCORD_TOKEN\..*Reset Token/m;

async function worldWithoutBot() {
  const world = await faultyWorld();
  await world.stopBot();
  return world;
}

describe('the bot says why it exits, with a code that tells whether to restart it', () => {
  it('with a bad token', async () => {
    const world = await worldWithoutBot();
    world.sandbox.revokeToken();
    const bot = spawnBot(world);
    expect(await bot.exited).toBe(78);
    expect(bot.output.split('\n').filter((line) => /^[^{]/.test(line))).toEqual([
      expect.stringMatching(BAD_TOKEN),
    ]);
  });

  it('when Discord cannot be reached', async () => {
    const world = await worldWithoutBot();
    world.sandbox.setFault(() => ({ status: 503 }));
    const bot = spawnBot(world);
    expect(await bot.exited).toBe(75);
    expect(bot.output).toMatch(/^Could not log in to Discord at .* \(503\)/m);
  });

  it('when its token is revoked while it runs, and its outbox waits for the next start', async () => {
    const { world, sandbox, table, north } = await matchAfter(3);
    const bot = await handOver(world);
    sandbox.setFault(({ path }) => (path.startsWith('/channels') ? { status: 401 } : undefined));
    await typeMove(table, north, FIGHT);
    expect(await bot.exited).toBe(78);
    expect(bot.output).toMatch(BAD_TOKEN);

    sandbox.setFault(undefined);
    await world.wait(HOUR);
    await world.startBot();
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });

  it.each([
    { code: 4004, exitCode: 78, message: BAD_TOKEN },
    {
      code: 4014,
      exitCode: 78,
      message: /closed the connection for good, with code 4014 \(DisallowedIntents\)/,
    },
    { code: 4011, exitCode: 75, message: /another number of shards/ },
  ])('on the fatal close code $code, with no second login', async ({ code, exitCode, message }) => {
    const world = await faultyWorld();
    const { gateway } = world.sandbox;
    const bot = await handOver(world);
    const { identifies } = gateway;
    gateway.close(code);
    expect(await bot.exited).toBe(exitCode);
    expect(bot.output).toMatch(message);
    expect(gateway.identifies).toBe(identifies);
  });

  it('as the second process on a database, and the first plays on', async () => {
    const { world, sandbox, table } = await matchAfter(0);
    const second = spawnBot(world);
    expect(await second.exited).toBe(75);
    expect(second.output).toMatch(/^Another assault-bot is already using/m);
    expect(sandbox.gateway.identifies).toBe(1);
    await table.play(MOVES[0]);
    expectInStep(table, 1);
  });

  it('on a database from a newer version, which it leaves untouched', async () => {
    const world = await worldWithoutBot();
    const database = new Database(world.databasePath);
    database.pragma('user_version = 999');
    database.close();
    const before = readFileSync(world.databasePath);
    const bot = spawnBot(world);
    expect(await bot.exited).toBe(78);
    expect(bot.output).toMatch(/written by a newer version of assault-bot/);
    expect(readFileSync(world.databasePath).equals(before)).toBe(true);
  });
});

describe('a crash loop', () => {
  it('restarts at once, with no stale lock, while there are logins to spare', async () => {
    const world = await faultyWorld();
    await (await handOver(world)).signal('SIGKILL');
    expect((await handOver(world)).output).toMatch(/^Logged in as/m);
  });

  it('waits when few logins are left, and can still be stopped', async () => {
    const world = await worldWithoutBot();
    const { gateway } = world.sandbox;
    gateway.setLoginsLeft(3, 2 * HOUR);
    const bot = spawnBot(world);
    await until(() => /only 3 more logins today, so the bot is waiting 1 h 59 min/.test(bot.output));
    expect(await bot.signal('SIGTERM')).toBe(0);
    expect(gateway.identifies).toBe(1);
  });

  it('logs in once the wait is over', async () => {
    const world = await worldWithoutBot();
    world.sandbox.setFault(() => void world.sandbox.gateway.setLoginsLeft(3, 200));
    expect((await handOver(world)).output).toMatch(/only 3 more logins.*Logged in as/s);
  });
});

describe('a 429 at login', () => {
  it.each([
    { asked: 'the gateway', route: '/gateway/bot', passes: 0, global: false },
    { asked: 'the gateway by discord.js', route: '/gateway/bot', passes: 1, global: true },
    { asked: 'the commands', route: '/commands', passes: 0, global: false },
  ])('on asking for $asked gives the wait and its likely cause', async ({ route, passes, global }) => {
    const world = await worldWithoutBot();
    let asked = 0;
    world.sandbox.setFault(({ path }) =>
      path.endsWith(route) && asked++ >= passes ? { status: 429, retryAfterMs: 9 * HOUR, global } : undefined,
    );
    const bot = spawnBot(world);
    await until(() => /\(429\).*a wait of 9 h\..*shared host/s.test(bot.output));
    expect(await bot.signal('SIGTERM')).toBe(0);
    expect(asked).toBe(passes + 1);
  });
});

describe('invalid sessions in a loop', () => {
  it('are reported, and the bot logs in less often', async () => {
    const world = await worldWithoutBot();
    const { gateway } = world.sandbox;
    gateway.setInvalidSessions(true);
    const bot = spawnBot(world);
    await until(() => /no valid session for 2 logins in a row, so the bot is waiting 10 s/.test(bot.output));
    expect(await bot.signal('SIGTERM')).toBe(0);
    expect(gateway.identifies).toBe(3);
  });

  it('leave the last logins of the day unused', async () => {
    const world = await faultyWorld();
    const { gateway } = world.sandbox;
    const bot = await handOver(world);
    gateway.setInvalidSessions(true);
    gateway.setLoginsLeft(3, 2 * HOUR);
    gateway.drop({ resumable: false });
    await until(() =>
      /lost its session.*only 3 more logins today, so the bot is waiting 1 h 59 min/.test(bot.output),
    );
    expect(await bot.signal('SIGTERM')).toBe(0);
    expect(gateway.identifies).toBe(2);
  });
});
