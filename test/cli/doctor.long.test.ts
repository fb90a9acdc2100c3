import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { HOUR } from '../../src/lib/time.js';
import { matchAfter } from '../e2e/faults/scene.js';
import { startWorld, temporaryFolder } from '../support/world.js';
import { copyOfPackage, placeOf, run } from './cli.js';
import { doctor } from './doctor.js';

it('tells a rejected token from an outage, and sends none while a setting about it is wrong', async () => {
  const world = await startWorld();
  world.sandbox.setFault(() => ({ status: 503 }));
  expect(await doctor(placeOf(world))).toMatchObject({ status: 75, failed: ['token'] });
  world.sandbox.setFault(undefined);
  world.sandbox.revokeToken();
  const rejected = await doctor(placeOf(world, { DISCORD_TOKEN: 'ab'.repeat(32) }));
  expect(rejected).toMatchObject({
    status: 78,
    stdout: expect.stringContaining('looks like the Public Key'),
  });
  const wrong = await doctor({ cwd: temporaryFolder(), env: { DISCORD_API_URL: 'nonsense' } });
  expect(wrong).toMatchObject({ failed: ['settings'], skipped: ['token'] });
});

it('gives the length and the likely cause of a long 429', async () => {
  const world = await startWorld();
  world.sandbox.setFault(({ path }) =>
    path === '/gateway/bot' ? { status: 429, retryAfterMs: 9 * HOUR } : undefined,
  );
  expect(await doctor(placeOf(world))).toMatchObject({
    status: 75,
    stdout: expect.stringMatching(/a wait of 9 h\..*shared host/s),
  });
});

it('compares the registered commands with its own, leaving an Entry Point command aside', async () => {
  const [assault, navy, ...others] = COMMANDS;
  const commands = [{ ...assault!, description: 'Old' }, { ...navy!, name: 'chess' }, ...others];
  const world = await startWorld({ commands });
  world.sandbox.addEntryPointCommand();
  expect(await doctor(placeOf(world))).toMatchObject({
    failed: ['commands'],
    stdout: expect.stringContaining(
      'Not registered: /navy. Out of date: /assault. Registered, but unknown to this bot: /chess.\n',
    ),
  });
  const beforeFirstStart = placeOf(world, { DATABASE_PATH: join(temporaryFolder(), 'new.db') });
  expect(await doctor(beforeFirstStart)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Start the bot'),
  });
});

it('names what is wrong with a database', async () => {
  const { world } = await matchAfter(0);
  await world.stopBot();
  const path = world.databasePath;
  const whole = readFileSync(path);
  const damages: [() => unknown, RegExp][] = [
    [
      () => writeFileSync(path, Buffer.from(whole).fill(7, whole.length / 2)),
      /(damaged|malformed).*restore/s,
    ],
    [() => new Database(path).exec('PRAGMA user_version = 999').close(), /newer version/],
    [() => new Database(path).exec('PRAGMA application_id = 7').close(), /another program/],
  ];
  for (const [damage, message] of damages) {
    writeFileSync(path, whole);
    damage();
    expect(await doctor(placeOf(world))).toMatchObject({
      status: 78,
      failed: ['database'],
      stdout: expect.stringMatching(message),
    });
  }
});

it.each([
  ['missing', null, /is not installed/],
  [
    'built for another Node',
    "throw new Error('compiled against a different Node.js version using NODE_MODULE_VERSION 1')",
    /another version of Node/,
  ],
  ['never built', "require('./build/Release/addon.node')", /has not been built/],
  ['crashing', "process.kill(process.pid, 'SIGKILL')", /crashes/],
])('runs with native modules that are %s', async (_, source, message) => {
  const world = await startWorld();
  const names = ['better-sqlite3', 'canvas'];
  const root = copyOfPackage(...names);
  for (const name of source ? names : []) {
    mkdirSync(join(root, 'node_modules', name));
    writeFileSync(join(root, 'node_modules', name, 'index.js'), source!);
  }
  const place = { ...placeOf(world), root };
  expect(await doctor(place)).toEqual({
    status: 78,
    failed: names,
    skipped: ['fonts', 'database', 'backups'],
    stdout: expect.stringMatching(message),
  });
  if (source?.includes('SIGKILL')) return;
  expect(await run(place, 'start')).toMatchObject({ status: 78, stderr: expect.stringMatching(message) });
});

it.each([
  ['is missing', (file: string) => rmSync(file)],
  ['is another', (file: string) => writeFileSync(file, readFileSync(file.replace('700Bold', '400Regular')))],
])('notices that a font %s', async (_, damage) => {
  const root = copyOfPackage();
  damage(join(root, 'assets/fonts/AtkinsonHyperlegible_700Bold.ttf'));
  expect((await doctor({ cwd: root, root })).failed).toEqual(['fonts', 'token']);
});

it('points to the backups of a database that has gone', async () => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'data/backups'), { recursive: true });
  writeFileSync(join(cwd, 'data/backups/assault-daily-2020-01-01T000000Z.db'), '');
  expect((await doctor({ cwd })).stdout).toMatch(/assault-bot restore ".*2020-01-01T000000Z\.db"/);
});
