import { closeSync, openSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { DailyBackups } from '../../../src/cli/bot/daily-backups.js';
import { DamageChecks } from '../../../src/cli/bot/damage-checks.js';
import { checkDatabase } from '../../../src/cli/doctor/database.js';
import { readSettings } from '../../../src/cli/settings/index.js';
import { DAY } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { Backups, backUp } from '../../../src/store/backup/backups.js';
import { openStore } from '../../../src/store/index.js';
import { withDatabase } from '../../../src/store/inspect.js';
import { launch, logOf, placeOf, run, takenPort } from '../../cli/cli.js';
import { until } from '../../support/process.js';
import { expectInStep, MOVES, matchAfter } from './scene.js';

const SILENT = pino({ enabled: false });
const CAUSE_AND_CURE = /damaged.*assault-bot restore/s;

const rootPagesOf = (path: string) =>
  withDatabase(path, (database) =>
    database
      .prepare<[], [string, number]>('SELECT name, rootpage FROM sqlite_schema WHERE rootpage > 0')
      .raw()
      .all(),
  );

function zeroPage(path: string, table: string) {
  const [, page] = rootPagesOf(path).find(([name]) => name === table)!;
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096), 0, 4096, (page - 1) * 4096);
  closeSync(file);
}

it.each(['seats', 'uptime', 'application'])(
  'with a page of %s zeroed, players are told and no clock runs',
  async (name) => {
    const { world, table, south } = await matchAfter(2);
    world.expectsErrors = true;
    await world.stopBot();
    const backup = join(dirname(world.databasePath), 'good.db');
    backUp(world.databasePath, backup);
    zeroPage(world.databasePath, name);
    await world.startBot();
    expect(textOf(await table.move(south, MOVES[2]))).toMatch(/database is damaged.*Every clock is stopped/);
    expect(world.logs).toContainEqual(
      expect.objectContaining({ msg: expect.stringMatching(CAUSE_AND_CURE) }),
    );
    await world.wait(30 * DAY);
    await world.stopBot();

    expect(await run(placeOf(world), 'restore', backup)).toMatchObject({ status: 0, stderr: '' });
    await world.startBot();
    await table.play(MOVES[2]);
    expectInStep(table, 3);
  },
);

it('says so at /health and in the log, even of a table that nothing has read', async () => {
  const { world } = await matchAfter(0);
  await world.stopBot();
  zeroPage(world.databasePath, 'teamMessages');
  const { port, free } = await takenPort();
  await free();
  const bot = launch(placeOf(world, { METRICS_PORT: port }), 'start');
  await until(() => bot.said.stdout.includes('Logged in') && CAUSE_AND_CURE.test(bot.said.stderr));
  const health = await fetch(`http://127.0.0.1:${port}/health`);
  expect([health.status, await health.json()]).toMatchObject([503, { status: 'database damaged' }]);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('\nassault_healthy 0');
  bot.child.kill();
  const { status, stderr } = await bot.ended;
  expect([status, logOf(stderr).filter(({ level }) => level >= 50).length]).toEqual([0, 1]);
});

it('doctor names the cause and the cure, whichever table or index is hit', async () => {
  const { world } = await matchAfter(2);
  await world.stopBot();
  const path = world.databasePath;
  const sound = readFileSync(path);
  for (const [name] of rootPagesOf(path)) {
    writeFileSync(path, sound);
    zeroPage(path, name);
    const [finding] = checkDatabase(readSettings({ DATABASE_PATH: path }, dirname(path)));
    expect(`${name} ${finding!.verdict} ${finding!.text} ${finding!.remedy}`).toMatch(
      / fault .*damaged.*assault-bot restore/,
    );
  }
});

it('costs no good backup, whether or not the damage has been found', async () => {
  const { world } = await matchAfter(2);
  await world.stopBot();
  const path = world.databasePath;
  const backups = new Backups(path, join(dirname(path), 'backups'));
  let now = Date.now();
  const daily = new DailyBackups(backups, 1, SILENT, () => now);
  await daily.runDueWork();
  const good = readdirSync(backups.directory);
  zeroPage(path, 'seats');
  now += DAY;
  await daily.runDueWork();
  expect([good.length, readdirSync(backups.directory)]).toEqual([1, good]);

  const store = openStore(path);
  await new DamageChecks(store, SILENT).start();
  store.close();
  expect(store.damage.isFound).toBe(true);
});
