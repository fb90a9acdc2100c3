import { readdirSync, readFileSync, statfsSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DailyBackups } from '../../src/cli/bot/daily-backups.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time.js';
import { Backups, backUp } from '../../src/store/backup/backups.js';
import { TemporaryStoreError } from '../../src/store/errors.js';
import { openStore } from '../../src/store/index.js';
import { until } from '../support/process.js';
import { temporaryFolder } from '../support/world.js';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof import('node:fs')>();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

function setUp(kept = 2) {
  const folder = temporaryFolder();
  const [path, directory] = [join(folder, 'bot.db'), join(folder, 'backups')];
  const store = openStore(path);
  onTestFinished(() => store.close());
  const backups = new Backups(path, directory);
  const logs: { msg: string; reason?: string }[] = [];
  const log = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const clock = { now: Date.UTC(2031, 2, 1, 12) };
  const restarted = () => new DailyBackups(backups, kept, log, () => clock.now);
  const lookAfter = (ms: number) => {
    clock.now += ms;
    return restarted().runDueWork();
  };
  const days = () =>
    readdirSync(directory).flatMap((name) => /^bot-daily-(.*)T.*\.db$/.exec(name)?.[1] ?? []);
  return { path, directory, store, backups, logs, clock, restarted, lookAfter, days };
}

it('makes one a day however often the bot restarts, and keeps the newest', async () => {
  const { directory, backups, lookAfter, days, clock } = setUp();
  await lookAfter(0);
  await lookAfter(HOUR);
  expect(await lookAfter(23 * HOUR - MINUTE)).toBe(MINUTE);
  expect(readdirSync(directory)).toHaveLength(1);
  await lookAfter(MINUTE);
  await lookAfter(DAY);
  expect(days()).toEqual(['2031-03-02', '2031-03-03']);
  if (process.platform !== 'win32')
    expect(statSync(backups.findNewest(clock.now)!.path).mode & 0o777).toBe(0o600);
});

it('removes only what it made: an upgrade backup after 30 days, and an abandoned copy', async () => {
  const { path, directory, backups, lookAfter, clock } = setUp(1);
  backUp(path, backups.chooseManualPath(0));
  backups.beforeUpgrade(1);
  for (const name of [
    'other-daily-2020-01-01T000000Z.db',
    'bot-daily-notes.db',
    'bot-daily-2031-02-01T000000Z.db.partial',
  ])
    writeFileSync(join(directory, name), '');
  for (const name of readdirSync(directory))
    utimesSync(join(directory, name), clock.now / 1000, clock.now / 1000);
  await lookAfter(29 * DAY);
  expect(readdirSync(directory)).toContain('bot-before-upgrade-from-1.db');
  await lookAfter(2 * DAY);
  expect(readdirSync(directory)).toEqual([
    'bot-daily-2031-04-01T120000Z.db',
    'bot-daily-notes.db',
    'bot-manual-1970-01-01T000000Z.db',
    'other-daily-2020-01-01T000000Z.db',
  ]);
});

it('goes on after a clock that ran ahead is put right', async () => {
  const { lookAfter, days } = setUp(1);
  await lookAfter(400 * DAY);
  await lookAfter(-400 * DAY);
  expect(days()).toEqual(['2031-03-01']);
});

it('keeps the old ones when a new one fails, says why, and tries again in an hour', async () => {
  const { path, directory, logs, lookAfter } = setUp(1);
  await lookAfter(0);
  const before = readdirSync(directory);
  new Database(path)
    .exec("PRAGMA foreign_keys = OFF; INSERT INTO allowedChannels (guildId, channelId) VALUES ('1', '2')")
    .close();
  expect(await lookAfter(DAY)).toBe(HOUR);
  expect(logs.at(-1)).toMatchObject({ level: 50, reason: expect.stringContaining('is damaged') });
  expect(readdirSync(directory)).toEqual(before);
});

it('does not begin a copy that would fill the disk', () => {
  const { path, directory } = setUp();
  vi.mocked(statfsSync).mockReturnValueOnce({ bavail: 1000, bsize: 4096 } as never);
  expect(() => backUp(path, join(directory, 'copy.db'))).toThrow(TemporaryStoreError);
  expect(readdirSync(directory)).toEqual([]);
});

it('runs by itself once started, unless it is switched off or stopped', async () => {
  const [on, off, stopped] = [setUp(), setUp(0), setUp()];
  await off.lookAfter(0);
  const abandoned = stopped.restarted();
  const looking = abandoned.runDueWork();
  abandoned.stop();
  await looking;
  const daily = on.restarted();
  daily.start(0);
  onTestFinished(() => daily.stop());
  await until(() => on.logs.length > 0);
  expect([daily.latest, off.restarted().latest, abandoned.latest, stopped.logs]).toEqual([
    on.clock.now,
    0,
    0,
    [],
  ]);
});

it("erasing does not wait for a backup's reader, and is finished after it", () => {
  const { path, store } = setUp();
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  store.uptime.save({ downMs: 0, aliveAt: 1 });
  const reader = new Database(path).exec('BEGIN; SELECT * FROM uptime');
  store.scrub();
  expect(readFileSync(`${path}-wal`).length).toBeGreaterThan(0);
  reader.close();
  vi.advanceTimersByTime(MINUTE);
  expect(readFileSync(`${path}-wal`).length).toBe(0);
});

it('gives up the oldest, and not the newest, when the clock has gone back', async () => {
  const { lookAfter, days } = setUp(3);
  for (const ms of [0, DAY, DAY, -90 * DAY]) await lookAfter(ms);
  expect(days()).toEqual(['2030-12-03', '2031-03-02', '2031-03-03']);
});

it('knows which copies have been kept too long', () => {
  const { path, backups } = setUp();
  backUp(path, backups.chooseManualPath(0));
  expect([29, 32].map((days) => backups.findOverdue(Date.now() + days * DAY).length)).toEqual([0, 1]);
});
