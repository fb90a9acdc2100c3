import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { navy } from '../../src/games/navy/index.js';
import { packagePath } from '../../src/lib/package-root.js';
import { DAY, HOUR } from '../../src/lib/time.js';
import type { OfferKind } from '../../src/matches/index.js';
import { textOf } from '../../src/sandbox/index.js';
import { backUp } from '../../src/store/backup/backups.js';
import { openStore } from '../../src/store/index.js';
import { withDatabase } from '../../src/store/inspect.js';
import { journalPathOf, readEntries } from '../../src/store/journal/entries.js';
import { MOVES, matchAfter } from '../e2e/faults/scene.js';
import { twoASide } from '../e2e/teams/fleet.js';
import { must } from '../support/games.js';
import { challenged, NORTH_ARMY, placing, playing, SOUTH_ARMY, type Table } from '../support/table.js';
import { startWorld, temporaryFolder, type World } from '../support/world.js';
import { backUpNow, backupsOf, OLD_DATABASES, restoreAfter } from './restoring.js';

const resign = async (table: Table, user = table.north) =>
  table.click(user, await table.command(user, 'resign'), /resign/i);

let requests = 0;
function agree(world: World, matchId: number, kind: OfferKind) {
  for (const { userId } of world.host.views.summary(matchId)!.players) {
    const actor = { id: userId!, name: '', requestId: `offer ${requests++}` };
    must(world.host.execute(matchId, actor, { type: 'offer', kind }));
  }
}

/** A daily match whose turns have deadlines, three days apart. */
function startNavy({ host, users: { alice, bob }, sandbox, channel: channelId }: World) {
  const terms = { game: navy, pace: 'daily', invitedId: null, level: null, wantsThread: false } as const;
  const { id } = must(
    host.challenge({ ...terms, requestId: 'navy', challenger: alice, guildId: sandbox.guildId, channelId }),
  );
  must(host.execute(id, { id: bob.id, name: bob.name, requestId: 'accept' }, { type: 'accept' }));
  return id;
}

function outcomeOf({ world, id, south, north }: Table) {
  const { record, ratingChanges, match: info } = must(world.host.views.disclosure(id));
  const ladder = { guildId: world.sandbox.guildId, game: 'assault' };
  return {
    record,
    result: info.result,
    changes: ratingChanges.map(({ userId, before, after }) => [userId, before, after]),
    ratings: [south, north].map((user) => world.store.ratings.get(ladder, user.id)),
  };
}

describe.each(Object.entries(OLD_DATABASES))('a restore, when the old database %s,', (_, oldDatabase) => {
  it('keeps a later result, with its record and ratings, and posts nothing again', async () => {
    const { world, table } = await matchAfter(2);
    const backup = backUpNow(world);
    await table.play(...MOVES.slice(2, 5));
    await resign(table);
    const [outcome, posts] = [outcomeOf(table), table.publicMessages.length];
    expect(outcome.changes).toHaveLength(2);

    const { said } = await restoreAfter(world, oldDatabase, backup);
    expect(said).toContain('0 erasures and 1 ending');
    expect([outcomeOf(table), table.publicMessages.length]).toEqual([outcome, posts]);
    expect(world.store.census.openMatches()).toBe(0);
  });

  it('brings back nobody who was erased, and leaves the winner their points', async () => {
    const { world, table, north } = await matchAfter(2);
    world.host.profiles.changeSettings(north.id, { timeZone: 'Asia/Seoul' });
    const backup = backUpNow(world);
    await table.play(...MOVES.slice(2, 5));
    world.host.profiles.forget(north.id);
    const outcome = outcomeOf(table);
    expect(readFileSync(journalPathOf(world.databasePath), 'utf8')).not.toMatch(
      new RegExp(`${north.id}|${table.south.id}|${north.name}`),
    );

    const { bytes } = await restoreAfter(world, oldDatabase, backup);
    expect([bytes.includes(north.id), bytes.includes('Asia/Seoul')]).toEqual([false, false]);
    expect(outcomeOf(table)).toEqual(outcome);
    expect(outcome.ratings[0]!.rating).toBeGreaterThan(1500);
  });

  it('counts the points won from an erased player once', async () => {
    const { world, table: first, north } = await matchAfter(5);
    await resign(first);
    const table = await playing(world);
    await table.play(...MOVES.slice(0, 5));
    const backup = backUpNow(world);
    world.host.profiles.forget(north.id);
    const outcome = outcomeOf(table);
    await restoreAfter(world, oldDatabase, backup);
    expect(outcomeOf(table)).toEqual(outcome);
  });

  it('leaves alone what someone stored after coming back', async () => {
    const { world, north } = await matchAfter(2);
    backUpNow(world);
    world.host.profiles.forget(north.id);
    world.host.profiles.changeSettings(north.id, { timeZone: 'Asia/Seoul' });
    const again = await playing(world);
    await restoreAfter(world, oldDatabase, backUpNow(world));
    expect([world.host.profiles.get(north.id).timeZone, again.info.stage]).toEqual(['Asia/Seoul', 'play']);
  });

  it('keeps a match that began later, and counts it against farming', async () => {
    const { world, table: first } = await matchAfter(5);
    await resign(first);
    const backup = backUpNow(world);
    const win = async () => {
      const table = await playing(world);
      await table.play(...MOVES.slice(0, 5));
      await resign(table);
      return table;
    };
    const later = [await win(), await win()];
    const outcomes = later.map(outcomeOf);

    const { said } = await restoreAfter(world, oldDatabase, backup);
    expect(said).toContain('2 endings');
    expect(later.map(outcomeOf)).toEqual(outcomes);
    expect(outcomeOf(await win()).changes).toEqual([]);
  });

  it('lets nobody who has since seen one side join the other', async () => {
    const { world, match, bob, frank, dave } = await twoASide();
    must(
      world.host.execute(match.id, { id: frank.id, name: '', requestId: 'leave' }, { type: 'stand-down' }),
    );
    const volunteer = (role: string) =>
      world.answer(dave.press(match.board, `volunteer:${match.id}`, [role]));
    const backup = backUpNow(world);
    await volunteer('union.atlantica');
    await match.click(
      bob,
      match.thread.findLast((each) => textOf(each).includes('offers to take over'))!,
      'Accept',
    );
    expect(match.info.players.map(({ userId }) => userId)).toContain(dave.id);

    await restoreAfter(world, oldDatabase, backup);
    expect(match.info.players.map(({ userId }) => userId)).not.toContain(dave.id);
    expect(textOf(await volunteer('confederate.franklin'))).toMatch(/side that is closed to you/);
  });

  it('keeps a later vacation, and a later return from one', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world, { pace: 'daily' });
    const { south, north } = table;
    must(world.host.profiles.takeVacation(north.id, 9));
    const backup = backUpNow(world);
    await world.wait(HOUR);
    must(world.host.profiles.takeVacation(south.id, 12));
    must(world.host.profiles.takeVacation(north.id, 0));
    const vacations = () => [south, north].map(({ id }) => world.host.profiles.vacation(id));
    const before = vacations();

    await restoreAfter(world, oldDatabase, backup);
    expect(vacations()).toEqual(before);
    await world.wait(11 * DAY);
    expect(table.info.stage).toBe('play');
  });

  it('keeps a later pause and a later resumption', async () => {
    const world = await startWorld({ frozen: true });
    const [paused, resumed] = [
      await playing(world, { pace: 'live' }),
      await playing(world, { pace: 'daily' }),
    ];
    agree(world, resumed.id, 'pause');
    const backup = backUpNow(world);
    await paused.play(...MOVES.slice(0, 2));
    agree(world, paused.id, 'pause');
    agree(world, resumed.id, 'resume');
    const { pausedUntil } = paused.info;
    await world.wait(HOUR);

    await restoreAfter(world, oldDatabase, backup);
    expect([paused.info.pausedUntil, resumed.info.pausedUntil]).toEqual([pausedUntil, null]);
    await world.wait(13 * DAY);
    expect(paused.info.stage).toBe('play');

    agree(world, paused.id, 'resume');
    await restoreAfter(world, oldDatabase, backup);
    expect(paused.info.pausedUntil).toBeNull();
  });

  it('keeps a later extension, and forgives the missed turns of a match that went on', async () => {
    const world = await startWorld({ frozen: true });
    const id = startNavy(world);
    const summary = () => world.host.views.summary(id)!;
    for (const _ of [1, 2]) await world.wait(3 * DAY);
    const missedTurns = () => world.store.matches.seats(id).map(({ silentTurns }) => silentTurns);
    expect(missedTurns()).toEqual([2, 2]);
    const backup = backUpNow(world);
    agree(world, id, 'extend');
    const deadlines = summary().players.map(({ deadline }) => deadline);
    expect(deadlines[0]).toBe(world.now() + 6 * DAY);

    await restoreAfter(world, oldDatabase, backup);
    expect(summary().players.map(({ deadline }) => deadline)).toEqual(deadlines);
    expect(missedTurns()).toEqual([0, 0]);
  });

  it('gives a full clock to someone whose move it undid', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world, { pace: 'daily' });
    const timeLeft = () => table.info.players[0]!.deadline! - world.now();
    const full = timeLeft();
    await world.wait(full - 1000);
    const backup = backUpNow(world);
    await table.play(MOVES[0]);

    await restoreAfter(world, oldDatabase, backup);
    expect([table.info.stage, timeLeft()]).toEqual(['play', full - 10_000]);
  });

  it('notifies a player as they last asked', async () => {
    const { world, north } = await matchAfter(0);
    world.host.profiles.changeSettings(north.id, { notify: 'silent' });
    const backup = backUpNow(world);
    world.host.profiles.changeSettings(north.id, { notify: 'thread' });
    await restoreAfter(world, oldDatabase, backup);
    expect(world.host.profiles.get(north.id).notify).toBe('thread');
  });

  it('carries an erasure and an ending into a backup of the first format', async () => {
    const first = packagePath('test/fixtures/stored/format-1/matches.db');
    const world = await startWorld({ database: first, frozen: true });
    const backup = backupsOf(world).chooseManualPath(Date.now());
    mkdirSync(dirname(backup));
    copyFileSync(first, backup);
    const { id, userId } = withDatabase(backup, (database) =>
      database
        .prepare<[], { id: number; userId: string }>(
          `SELECT id, userId FROM matches JOIN seats ON seats.matchId = id JOIN venues ON venues.matchId = id
           WHERE stage = 'play' AND userId NOT NULL AND guildId NOT NULL`,
        )
        .get(),
    )!;
    world.expectsErrors = true;
    world.host.profiles.forget(userId);
    const { record } = must(world.host.views.disclosure(id));

    const { bytes } = await restoreAfter(world, oldDatabase, backup);
    expect(bytes.includes(userId)).toBe(false);
    expect(must(world.host.views.disclosure(id)).record).toEqual(record);
  });
});

it('leaves the clocks of a match that the old database shows not to have gone on', async () => {
  const world = await startWorld({ frozen: true });
  const table = await playing(world, { pace: 'daily' });
  await world.wait(HOUR);
  const { players } = table.info;
  await restoreAfter(world, OLD_DATABASES['is at hand'], backUpNow(world));
  expect(table.info.players).toEqual(players);
});

it("adds a later pause's time to a setup, which cannot be paused", async () => {
  const world = await startWorld({ frozen: true });
  const table = await placing(world, { pace: 'live' });
  const backup = backUpNow(world);
  await table.place(table.south, SOUTH_ARMY);
  await table.place(table.north, NORTH_ARMY);
  agree(world, table.id, 'pause');
  await restoreAfter(world, OLD_DATABASES['cannot be read'], backup);
  await world.wait(14 * DAY);
  expect(table.info).toMatchObject({ stage: 'setup', pausedUntil: null });
});

it('keeps the names of those who first played after the backup, if the old database is at hand', async () => {
  const world = await startWorld();
  const backup = backUpNow(world);
  const table = await playing(world);
  await table.play(...MOVES.slice(0, 5));
  await resign(table);
  const outcome = outcomeOf(table);
  await restoreAfter(world, OLD_DATABASES['is at hand'], backup);
  expect(outcomeOf(table)).toEqual(outcome);
});

it('rebuilds a match that the backup has only as a challenge, if the old database is lost', async () => {
  const { world, table: first, south, north } = await matchAfter(5);
  await resign(first);
  const table = await challenged(world, { south, north });
  const backup = backUpNow(world);
  await table.click(north, table.challenge, 'Accept');
  await table.place(south, SOUTH_ARMY);
  await table.place(north, NORTH_ARMY);
  await table.play(...MOVES.slice(0, 5));
  await resign(table);
  const outcome = outcomeOf(table);
  await restoreAfter(world, OLD_DATABASES['cannot be read'], backup);
  expect(outcomeOf(table)).toEqual(outcome);

  const post = table.publicMessages.findLast((message) =>
    JSON.stringify(message.components).includes('Replay'),
  )!;
  for (const label of ['Replay', 'Rematch'])
    expect(textOf(await table.click(south, post, label))).not.toMatch(/🚫|went wrong/);
});

it('closes a match whose result cannot be had', async () => {
  const world = await startWorld();
  const { id, south, north } = await challenged(world);
  const backup = backUpNow(world);
  const table = await playing(world, { south, north });
  const row = world.store.matches.get(id)!;
  world.store.transaction(() =>
    world.store.matches.update(row, {
      ...row,
      stage: 'over',
      reason: 'resignation',
      endedAt: 1,
      dueAt: null,
    }),
  );
  const { said } = await restoreAfter(world, OLD_DATABASES['cannot be read'], backup);
  expect(said).toContain('results could not be had: 1');
  expect(world.host.views.summary(id)).toMatchObject({ stage: 'void', result: { reason: 'restored' } });
  expect(world.host.views.summary(table.id)).toBeNull();
});

it('warns that erasures may be missing if the bot has since started on an empty disk', async () => {
  const { world, north } = await matchAfter(2);
  const backup = join(temporaryFolder(), 'copy.db');
  backUp(world.databasePath, backup);
  expect((await restoreAfter(world, OLD_DATABASES['is at hand'], backup)).said).not.toContain(
    'may be missing',
  );
  world.host.profiles.forget(north.id);
  const startAfresh = () => {
    rmSync(dirname(world.databasePath), { recursive: true });
    openStore(world.databasePath).close();
  };
  expect((await restoreAfter(world, startAfresh, backup)).said).toContain('may be missing');
});

it("gives an erased player's post to the computer in a team match that goes on", async () => {
  const { world, match, erin } = await twoASide();
  const backup = backUpNow(world);
  world.host.profiles.forget(erin.id);
  const players = match.info.players.map(({ userId, role, level }) => [userId, role, level]);
  const { bytes } = await restoreAfter(world, OLD_DATABASES['cannot be read'], backup);
  expect(bytes.includes(erin.id)).toBe(false);
  expect(match.info.stage).toBe('play');
  expect(match.info.players.map(({ userId, role, level }) => [userId, role, level])).toEqual(players);
});

describe('the journal', () => {
  it('lets no match end while it cannot be written, and notes no ending that was undone', async () => {
    const { world, table, north } = await matchAfter(2);
    const path = journalPathOf(world.databasePath);
    const undone = () =>
      world.store.transaction(() => {
        world.host.profiles.forget(north.id);
        throw new Error('undone');
      });
    expect(undone).toThrow();
    await table.play(MOVES[2]);
    expect(readEntries([path])).toEqual([]);

    world.expectsErrors = true;
    rmSync(path);
    mkdirSync(path);
    expect(textOf(await resign(table))).toMatch(/could not save that/);
    expect(table.info.stage).toBe('play');
  });

  it('keeps an entry for as long as any backup could need it', async () => {
    const { world, table } = await matchAfter(2);
    const backup = backUpNow(world);
    await resign(table);
    const countAfter = (days: number) => {
      world.store.journal!.prune(backupsOf(world).findEarliestRestorable(Date.now() + days * DAY));
      return readEntries(
        [dirname(world.databasePath), dirname(backup)].map((folder) =>
          journalPathOf(world.databasePath, folder),
        ),
      ).length;
    };
    expect(countAfter(400)).toBe(1);
    rmSync(backup);
    expect([countAfter(30), countAfter(32)]).toEqual([1, 0]);
  });
});
