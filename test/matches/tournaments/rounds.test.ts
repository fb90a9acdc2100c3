import { range } from 'es-toolkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { navy } from '../../../src/games/navy/index.js';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { createHost } from '../../../src/matches/index.js';
import type { MatchSummary } from '../../../src/matches/summary.js';
import { BATCH_GAP_MS, CHECK_EVERY_MS, START_BATCH } from '../../../src/matches/tournaments/limits.js';
import { must } from '../../support/games.js';
import { openTournament } from '../../support/hosted-tournament.js';
import { peopleIn, startCup } from './helpers.js';

it.each([
  ['swiss', 8, 3, 3],
  ['swiss', 5, 3, 3],
  ['round-robin', 5, 5, 4],
] as const)('runs a %s of %i to its winner', async (format, count, rounds, points) => {
  const cup = await startCup('abcdefgh'.slice(0, count), { format });
  await cup.playOut();
  expect(cup.summary()).toMatchObject({ stage: 'over', round: rounds, winner: { points } });
  expect(cup.summary().winner!.entrant.userId).toBe('a');
});

it('starts a large round a batch at a time, and no sooner for a result', async () => {
  const cup = await startCup('abcdefghijkl');
  expect(cup.matches).toHaveLength(START_BATCH.matches);
  cup.resign(cup.match, cup.first);
  expect(await cup.settle()).toHaveLength(START_BATCH.matches - 1);
  cup.wait(START_BATCH.everyMs);
  expect(await cup.settle()).toHaveLength(5);
});

it('lets tournaments that start together take turns', async () => {
  const large = await startCup('abcdefghijklmnopqr');
  const small = openTournament([...'yz'], { name: 'Small' }, large);
  must(small.send('organiser', { type: 'start' }));
  const countStarted = async (ms: number) => {
    large.wait(ms);
    await large.settle();
    return large.store.matches.allOpen().length;
  };
  expect(await countStarted(0)).toBe(4);
  expect(await countStarted(START_BATCH.everyMs)).toBe(5);
  expect(await countStarted(BATCH_GAP_MS)).toBe(9);
});

it('pairs a round afresh if someone leaves while it is being paired', async () => {
  const cup = openTournament([...'abcd']);
  must(cup.send('organiser', { type: 'start' }));
  cup.runner.wake();
  await new Promise(setImmediate);
  must(cup.send('a', { type: 'leave' }));
  await cup.settle();
  expect(cup.summary().pairings.map(({ decidedBy }) => decidedBy)).toEqual([null, 'bye']);
});

describe('with two matches a pairing', () => {
  it('starts both at once, with the sides swapped, and a bye is worth both', async () => {
    const cup = await startCup('abc', { playsBothSides: true });
    expect(cup.matches.map(peopleIn)).toEqual([
      [cup.first, cup.second],
      [cup.second, cup.first],
    ]);
    expect(cup.summary().pairings.at(-1)).toMatchObject({ decidedBy: 'bye', firstPoints: 2 });
  });

  it('plays live matches one after the other', async () => {
    const cup = await startCup('ab', { playsBothSides: true, terms: { game: navy, pace: 'live' } });
    expect(cup.matches).toHaveLength(1);
    cup.resign(cup.match, cup.first);
    expect((await cup.settle()).map(peopleIn)).toEqual([[cup.second, cup.first]]);
  });

  it('gives both to the opponent of someone who leaves during the first', async () => {
    const cup = await startCup('ab', { playsBothSides: true, terms: { game: navy, pace: 'live' } });
    must(cup.send('b', { type: 'leave' }));
    await cup.settle();
    expect(cup.recordOf('a')).toEqual(['walkover 1', 'walkover 1', null]);
  });
});

describe('the computer', () => {
  const countComputers = (cup: Awaited<ReturnType<typeof startCup>>) =>
    cup.summary().standings.filter(({ entrant }) => entrant.level).length;

  it('fills an odd place only, and is never the winner', async () => {
    expect(countComputers(await startCup('abcd', { fillLevel: 'easy' }))).toBe(0);
    const cup = await startCup('abc', { fillLevel: 'easy', format: 'round-robin' });
    await cup.playOut();
    expect(cup.summary().pairings.filter(({ second }) => second === null)).toEqual([]);
    expect(cup.summary().standings[0]).toMatchObject({ entrant: { level: 'easy' }, points: 3 });
    expect(cup.summary().winner!.entrant.userId).toBe('a');
  });

  it('sits out a round of a Swiss in which it would cause a bye', async () => {
    const cup = await startCup('abcde', { fillLevel: 'easy' });
    must(cup.send('e', { type: 'leave' }));
    for (const match of await cup.settle()) cup.resign(match, peopleIn(match)[0]!);
    expect((await cup.settle()).flatMap(peopleIn).sort()).toEqual([...'abcd']);
    expect(cup.summary().pairings.filter(({ round }) => round === 2)).toHaveLength(2);
  });
});

it("gives tips in a person's first match of the game, and not in their second", async () => {
  const cup = await startCup('abcd', { terms: { game: assault, pace: 'daily' } });
  const tipsIn = (match: MatchSummary) => {
    for (const who of peopleIn(match)) cup.place(match, who);
    return must(cup.host.views.privateBoard(match.id, peopleIn(match)[0]!)).tips;
  };
  for (const match of cup.matches) {
    expect(tipsIn(match)).not.toEqual([]);
    cup.resign(cup.latest(match), peopleIn(match)[0]!);
  }
  // A match counts as played once it is past its first move.
  cup.database.exec('UPDATE matches SET turn = 2');
  expect((await cup.settle()).map(tipsIn)).toEqual([[], []]);
});

describe('damage', () => {
  it('counts a match whose log is damaged as drawn, once its time is up', async () => {
    const cup = await startCup('ab');
    cup.type(cup.match, 'a', 'orders', 'ready');
    cup.database.exec("UPDATE secrets SET snapshot = NULL; UPDATE actions SET action = 'rubbish'");
    cup.outwait(cup.match);
    expect(cup.recordOf('b')).toEqual(['called-off 0.5', null]);
  });

  it('goes on past a match that cannot be loaded', async () => {
    const cup = await startCup('ab');
    cup.database.exec("UPDATE matches SET settings = 'rubbish'");
    cup.skip(CHECK_EVERY_MS);
    await cup.settle();
    expect([cup.summary().stage, ...cup.recordOf('a')]).toEqual(['over', 'called-off 0.5', null]);
  });

  it('lets a player leave such a match, and the organiser award it', async () => {
    const cup = await startCup('ab');
    cup.database.exec("UPDATE matches SET settings = 'rubbish'");
    must(cup.send('a', { type: 'leave' }));
    must(cup.send('organiser', { type: 'award', pairing: 1, award: 'neither' }));
  });

  it('reports a tournament that cannot be read, tries it again next day, and runs the others', async () => {
    const damaged = openTournament([...'ab'], { name: 'Damaged' });
    const sound = openTournament([...'ab'], {}, damaged);
    for (const cup of [damaged, sound]) must(cup.send('organiser', { type: 'start' }));
    damaged.database.exec(`UPDATE tournaments SET game = 'gone' WHERE id = ${damaged.id}`);
    const failures: number[] = [];
    const runner = damaged.host.tournaments.createRunner({
      onStep: () => runner.wake(),
      onFailure: (_, id) => failures.push(id),
    });
    onTestFinished(() => runner.stop());
    for (const ms of [0, MINUTE, MINUTE, CHECK_EVERY_MS]) {
      damaged.skip(ms);
      runner.wake();
      await runner.drain();
    }
    expect(failures).toEqual([damaged.id, damaged.id]);
    expect([damaged.summary().round, sound.summary().round]).toEqual([0, 1]);
  });
});

it('loses no result and pairs no round twice, whichever write it is stopped at', async () => {
  const cup = openTournament([...'abcde'], { playsBothSides: true, rounds: 2 });
  const { database, store, host: oldHost } = cup;
  // Each transaction is stopped at its first write, then at its second, and so on until it gets through.
  let [writes, stopAt, stops] = [0, Infinity, 0];
  database.function('write', () => {
    if (++writes === stopAt) throw new Error('Stopped');
    return null;
  });
  for (const table of ['tournaments', 'pairings', 'matches'])
    for (const change of ['INSERT', 'UPDATE'])
      database.exec(
        `CREATE TEMP TRIGGER ${table}${change} AFTER ${change} ON ${table} BEGIN SELECT write(); END`,
      );
  const dump = () =>
    JSON.stringify(
      ['tournaments', 'pairings', 'matches'].map((table) => database.prepare(`SELECT * FROM ${table}`).all()),
    );
  function transaction<T>(work: () => T): T {
    if (database.inTransaction) return store.transaction(work);
    const before = dump();
    for (stopAt = 1; ; stopAt++, stops++) {
      writes = 0;
      try {
        return store.transaction(work);
      } catch (error) {
        expect([String(error), dump()]).toEqual(['Error: Stopped', before]);
      }
    }
  }
  must(cup.send('organiser', { type: 'start' }));
  const host = createHost({ ...store, transaction }, oldHost.games, { now: oldHost.now });
  const runner = host.tournaments.createRunner({
    onStep: () => runner.wake(),
    onFailure: (error) => expect.unreachable(String(error)),
  });
  onTestFinished(() => runner.stop());
  for (const _ of range(3)) {
    runner.wake();
    await runner.drain();
    for (const id of store.matches.allOpen()) {
      const loser = peopleIn(host.views.summary(id)!).sort()[1]!;
      must(host.execute(id, cup.requester(loser), { type: 'resign', stage: 'play' }));
    }
  }
  expect(stops).toBeGreaterThan(50);
  expect(cup.summary().stage).toBe('over');
  expect(cup.summary().pairings.flatMap(({ playedIn }) => playedIn ?? [])).toEqual(range(1, 9));
  expect(cup.summary().standings.map(({ meetings }) => meetings.at(-1)!.pairing.round)).toEqual([
    2, 2, 2, 2, 2,
  ]);
});

describe('when its server', () => {
  const [present, none] = [new Set(['server']), new Set<string>()];

  it('is out of reach, a tournament waits for it', async () => {
    const cup = openTournament([...'ab']);
    const unstarted = openTournament([], { name: 'Later' }, cup);
    const { expiresAt } = unstarted.summary();
    must(cup.send('organiser', { type: 'start' }));
    cup.host.guilds.reconcile(present, present);
    cup.wait(10 * DAY);
    expect(await cup.settle()).toEqual([]);
    cup.host.guilds.reconcile(present);
    expect(await cup.settle()).toHaveLength(1);
    expect(unstarted.summary().expiresAt).toBe(expiresAt! + 10 * DAY);
  });

  it('has removed the bot, a tournament ends with its matches', async () => {
    const cup = await startCup('abcd');
    cup.host.guilds.reconcile(none);
    cup.wait(29 * DAY);
    expect(cup.summary()).toMatchObject({ stage: 'cancelled', reason: 'server-gone', winner: null });
  });

  it('is purged, nothing is left of those who only entered, unless they have entered elsewhere', () => {
    const cup = openTournament([...'ab']);
    const elsewhere = openTournament([], { name: 'Elsewhere', guildId: 'other' }, cup);
    const b = { id: 'b', name: 'B', guildId: 'other', isManager: false };
    must(cup.host.tournaments.execute(elsewhere.id, b, { type: 'join' }));
    must(cup.send('organiser', { type: 'start' }));
    for (const who of 'ab') must(cup.host.profiles.changeSettings(who, { notify: 'dm' }));
    cup.host.guilds.reconcile(new Set(['other']));
    cup.wait(30 * DAY);
    expect(cup.summary()).toBeNull();
    for (const query of ['SELECT id FROM people', 'SELECT userId FROM entrants'])
      expect(cup.database.prepare(query).pluck().all()).toEqual(['b']);
  });
});
