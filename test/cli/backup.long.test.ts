import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';
import { type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { expectInStep, loggedMoves, MOVES, matchAfter, picked } from '../e2e/faults/scene.js';
import { twoASide } from '../e2e/teams/fleet.js';
import { until } from '../support/process.js';
import { challenged } from '../support/table.js';
import { temporaryFolder } from '../support/world.js';
import { backUp, valueIn } from './backups.js';
import { copyOfPackage, launch, logOf, placeOf, run } from './cli.js';

const actionsIn = (path: string) => Number(valueIn(path, 'SELECT count(*) FROM actions'));

describe('restoring a backup taken mid-match', () => {
  it('brings back the match and its board, and it is played to its end', async () => {
    const { world, table, south, north } = await matchAfter(3);
    const { dave } = world.users;
    await world.answer(dave.command(dave.dmChannelId, 'assault challenge', { user: world.sandbox.botId }));
    const dms = dave.messages(dave.dmChannelId).length;
    const backup = await backUp(world);
    await table.play(...MOVES.slice(3, 6));
    const newerPanel = await picked(table, south, 'G4');
    const lost = await challenged(world, { south: world.users.carol });
    await world.stopBot();
    const bytes = readFileSync(backup);

    const { status, stdout } = await run(placeOf(world), 'restore', basename(backup));
    expect(status).toBe(0);
    expect(readFileSync(backup).equals(bytes)).toBe(true);
    expect(actionsIn(/kept as (.*)\. Delete/.exec(stdout)![1]!)).toBe(actionsIn(backup) + 3);
    await world.startBot();
    await world.wait(10_000);
    expectInStep(table, 3);
    expect(dave.messages(dave.dmChannelId)).toHaveLength(dms);

    const stale = await world.answer(south.click(newerPanel, /G6/));
    expect(textOf(stale)).toMatch(/earlier panel/);
    const fresh = await challenged(world, { south: world.users.carol });
    expect(fresh.id).toBe(lost.id + 1);
    expect(textOf(await table.click(north, lost.challenge, 'Accept'))).toMatch(/no longer exists/);
    expect(fresh.info.stage).toBe('challenge');

    await table.play(...MOVES.slice(3));
    await table.click(north, await table.command(north, 'resign'), /resign/i);
    expect([table.info.stage, loggedMoves(table)]).toEqual(['over', MOVES]);
    expect(world.store.census.openInServers()).toEqual([fresh.id]);
  });

  it.each(['is at hand', 'is lost'])(
    'lets no later button fit a new offer or position, if the database %s',
    async (oldDatabase) => {
      const { world, match, bob, carol, erin, dave } = await twoASide();
      const { alice } = world.users;
      const volunteer = async (user: SandboxUser) => {
        await world.answer(user.press(match.board, `volunteer:${match.id}`, ['union.atlantica']));
        return match.thread.findLast((each) => textOf(each).includes('offers to take over'))!;
      };
      const playOn = async (offer: string, newcomer: SandboxUser, orders: string) => {
        await match.command(carol, offer);
        const panel = await match.click(erin, await match.command(erin, 'orders', { orders }), 'Undo');
        return { panel, request: await volunteer(newcomer) };
      };
      const backup = await backUp(world);
      let old = await playOn('pause', dave, 'Washington move B19');

      for (const [offer, newcomer] of [
        ['draw', alice],
        ['extend', dave],
      ] as const) {
        await world.stopBot();
        if (oldDatabase === 'is lost') rmSync(world.databasePath);
        expect((await run(placeOf(world), 'restore', backup)).status).toBe(0);
        await world.startBot();
        await world.wait(20_000);
        const fresh = await playOn(offer, newcomer, 'Washington sc');
        await world.wait(1000);
        expect(textOf(await match.click(erin, old.panel, /^Accept/))).toMatch(
          /^🚫 That offer no longer stands/m,
        );
        expect(textOf(await match.click(erin, old.panel, 'Ready'))).toMatch(/^🚫 That was an earlier panel/m);
        expect(textOf(await match.click(bob, old.request, 'Accept'))).toMatch(
          /^🚫 That offer no longer stands/m,
        );
        expect(match.info.offer!.kind).toBe(offer);
        expect(match.info.players.map(({ userId }) => userId)).not.toContain(newcomer.id);
        old = fresh;
      }
    },
  );

  it.each(['lost', 'damaged'])(
    "over a database that is %s does not take up that one's write-ahead log",
    async (oldDatabase) => {
      const { world, table } = await matchAfter(2);
      const path = world.databasePath;
      const backup = await backUp(world);
      await table.play(MOVES[2]);
      const leftovers = ['-wal', '-shm'].map(
        (suffix) => [path + suffix, readFileSync(path + suffix)] as const,
      );
      await world.stopBot();
      if (oldDatabase === 'lost') rmSync(path);
      else writeFileSync(path, 'rubbish'.repeat(1000));
      for (const [file, content] of leftovers) writeFileSync(file, content);

      expect((await run(placeOf(world), 'restore', backup)).status).toBe(0);
      const kept = readdirSync(dirname(path)).find((name) => /replaced.*-wal$/.test(name))!;
      expect(readFileSync(join(dirname(path), kept)).equals(leftovers[0]![1])).toBe(true);
      await world.startBot();
      expect(loggedMoves(table)).toEqual(MOVES.slice(0, 2));
      if (oldDatabase === 'lost') expect((await challenged(world)).id).toBe(table.id + 1001);
    },
  );
});

it('restore refuses a live bot and every unusable backup, and changes nothing', async () => {
  const { world, table } = await matchAfter(1);
  const good = await backUp(world);
  await table.play(MOVES[1]);
  const refusal = async (file: string) => {
    const { status, stderr } = await run(placeOf(world), 'restore', file);
    return `${status} ${stderr}`;
  };
  expect(await refusal(good)).toMatch(/^75 Another assault-bot .* Stop it, then restore again/);
  await world.stopBot();

  const folder = dirname(world.databasePath);
  const [before, files] = [readFileSync(world.databasePath), readdirSync(folder)];
  const bad = join(temporaryFolder(), 'bad.db');
  const whole = readFileSync(good);
  const altered = (sql: string) => () => new Database(bad).exec(sql).close();
  const damages: [() => unknown, RegExp][] = [
    [() => writeFileSync(bad, ''), /^1 .*not an assault-bot database/],
    [() => writeFileSync(bad, 'DISCORD_TOKEN=abc\n'.repeat(50)), /^1 .*damaged, or is not a database/],
    [() => writeFileSync(bad, whole.subarray(0, whole.length / 2)), /^1 .*damaged/],
    [altered('PRAGMA application_id = 7'), /^1 .*not an assault-bot database/],
    [altered('PRAGMA user_version = 999'), /^1 .*newer version/],
    [() => rmSync(bad), /^1 There is no .*bad\.db/],
  ];
  for (const [damage, message] of damages) {
    cpSync(good, bad);
    damage();
    expect(await refusal(bad)).toMatch(message);
  }
  expect(await refusal(world.databasePath)).toMatch(/^1 .*is the database itself/);
  expect([readFileSync(world.databasePath).equals(before), readdirSync(folder)]).toEqual([true, files]);
});

describe('a version with a new migration', () => {
  async function upgrade(sql: string) {
    const { world, table } = await matchAfter(2);
    await world.stopBot();
    const root = copyOfPackage();
    const format = readdirSync(packagePath('migrations')).length;
    writeFileSync(join(root, 'migrations', `${String(format + 1).padStart(3, '0')}-new.sql`), sql);
    const backup = join(dirname(world.databasePath), 'backups', `matches-before-upgrade-from-${format}.db`);
    return { world, table, format, backup, place: { ...placeOf(world), root } };
  }

  it('backs up first, and that backup takes the old version back', async () => {
    const { world, table, format, backup, place } = await upgrade('CREATE TABLE novelty (id INTEGER)');
    const bot = launch(place, 'start');
    await until(() => bot.said.stdout.includes('Logged in'));
    bot.child.kill();
    expect(logOf((await bot.ended).stderr)).toContainEqual(
      expect.objectContaining({ file: backup, from: format }),
    );
    expect(valueIn(world.databasePath, 'PRAGMA user_version')).toBe(format + 1);

    expect((await run(place, 'restore', backup)).status).toBe(0);
    await world.startBot();
    await table.play(MOVES[2]);
    expectInStep(table, 3);
  });

  it('does not migrate if it cannot back up', async () => {
    const { world, format, backup, place } = await upgrade('CREATE TABLE novelty (id INTEGER)');
    writeFileSync(dirname(backup), 'in the way');
    expect(await run(place, 'start')).toMatchObject({
      status: 78,
      stderr: expect.stringMatching(/could not be backed up/),
    });
    expect([valueIn(world.databasePath, 'PRAGMA user_version'), existsSync(backup)]).toEqual([format, false]);
  });

  it('that fails at every start leaves one backup', async () => {
    const { backup, place } = await upgrade('DROP TABLE nothingOfTheKind');
    for (const _ of [1, 2]) expect((await run(place, 'start')).status).toBe(78);
    expect(readdirSync(dirname(backup))).toEqual([basename(backup)]);
  });
});

describe('a step that would lose matches is refused:', () => {
  it('a restore under a running bot even when its lock file has been deleted', async () => {
    const { world, table } = await matchAfter(1);
    const backup = await backUp(world);
    rmSync(`${world.databasePath}.lock`);
    for (let tries = 0; tries < 2; tries++)
      expect(await run(placeOf(world), 'restore', backup)).toMatchObject({
        status: 75,
        stderr: expect.stringContaining('already using'),
      });
    await table.play(MOVES[1]!);
    expect(loggedMoves(table)).toEqual(MOVES.slice(0, 2));
  });

  it.each(['missing', 'empty'])('a start while the database is %s and has backups', async (oldDatabase) => {
    const { world } = await matchAfter(1);
    const manual = await backUp(world, 'backups');
    cpSync(manual, manual.replace('manual', 'daily'));
    await world.stopBot();
    if (oldDatabase === 'missing') rmSync(world.databasePath);
    else writeFileSync(world.databasePath, '');
    for (const command of ['start', 'doctor']) {
      const { status, stdout, stderr } = await run(placeOf(world), command);
      expect([status, stdout + stderr]).toEqual([78, expect.stringMatching(/assault-bot restore ".*daily/)]);
    }
  });
});

it('refuses the token of another application, unless that is in one of the same servers', async () => {
  const { world, table } = await matchAfter(1);
  world.store.addresses.setApplicationId('1');
  await world.stopBot();
  world.sandbox.removeBot();
  expect(await run(placeOf(world), 'start')).toMatchObject({
    status: 78,
    stderr: expect.stringContaining('another application'),
  });
  expect(valueIn(world.databasePath, 'SELECT removedAt FROM guilds')).toBeNull();
  world.sandbox.addBot();
  await world.startBot();
  await table.play(MOVES[1]!);
  expect(world.store.addresses.applicationId()).toBe(world.sandbox.botId);
});
