import { appendFileSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { TournamentCommand } from '../../src/matches/tournaments/commands.js';
import { textOf } from '../../src/sandbox/index.js';
import { formatEntries, journalPathOf, readEntries } from '../../src/store/journal/entries.js';
import { type Cup, numberedNames, openCup } from '../support/cup.js';
import { must } from '../support/games.js';
import { startWorld } from '../support/world.js';
import { backUpNow, OLD_DATABASES, restoreAfter } from './restoring.js';

const AT_HAND = Object.entries(OLD_DATABASES).filter(([name]) => name.startsWith('is at hand'));
const LOST = OLD_DATABASES['cannot be read'];

const startCup = async (size: number, options = {}) => (await openCup(numberedNames(size), options)).start();
const peopleOf = (cup: Cup) => cup.info.standings.map(({ entrant }) => entrant);
/** All but which match an undecided pairing is played in. */
const resultsOf = ({ info }: Cup) =>
  info.pairings.map(({ playedIn, ...pairing }) => ({ ...pairing, playedIn: pairing.decidedBy && playedIn }));

async function finish(cup: Cup, count = Infinity) {
  for (let done = 0; done < count && cup.matches.length > 0; done++) {
    const [match] = cup.matches;
    await cup.resign(match!, cup.playersOf(match!)[1]!);
  }
  await cup.wait();
}

function manage({ world, id }: Cup, command: TournamentCommand) {
  const manager = { id: 'manager', name: '', guildId: world.sandbox.guildId, isManager: true };
  must(world.host.tournaments.execute(id, manager, command));
}

describe.each(Object.entries(OLD_DATABASES))('a restore, when the old database %s,', (_, oldDatabase) => {
  it('keeps later results and pairings, starts a dropped match again, and plays on to the end', async () => {
    const cup = await startCup(6);
    const backup = backUpNow(cup.world);
    await finish(cup, 4);
    manage(cup, { type: 'award', pairing: 1, award: 'draw' });
    const [results, dropped] = [resultsOf(cup), cup.matches];
    expect([cup.info.round, dropped.length]).toEqual([2, 2]);

    await restoreAfter(cup.world, oldDatabase, backup);
    await cup.wait();
    expect(resultsOf(cup)).toEqual(results);
    expect(cup.world.host.views.summary(results[3]!.playedIn!)!.tournament).toMatchObject({ round: 2 });
    expect(cup.matches.map((match) => cup.playersOf(match))).toEqual(
      dropped.map((match) => cup.playersOf(match)),
    );
    for (const [index, { id, requestId, channel }] of cup.matches.entries()) {
      expect(id).toBeGreaterThan(dropped.at(-1)!.id);
      expect(requestId).not.toBe(dropped[index]!.requestId);
      expect(channel.boardId).not.toBe(dropped[index]!.channel.boardId);
      expect(textOf(cup.message)).toContain(`Match ${id}`);
    }
    await finish(cup);
    expect(cup.info.reason).toBe('complete');
    expect(cup.posts(/round 2 of 3 has begun/)).toHaveLength(1);
  });

  it('brings no finished or cancelled tournament back to life, and posts nothing again', async () => {
    const finished = await openCup(numberedNames(2));
    const { world } = finished;
    const cancelled = await openCup(['One', 'Two'], { name: 'Other' }, world);
    const backup = backUpNow(world);
    manage(finished, { type: 'start' });
    manage(cancelled, { type: 'cancel' });
    await finished.wait();
    await finish(finished);
    const [{ standings, winner }, posts] = [finished.info, finished.posts(/./).length];

    await restoreAfter(world, oldDatabase, backup);
    expect(finished.info).toMatchObject({ stage: 'over', standings, winner });
    expect(cancelled.info.stage).toBe('cancelled');
    expect([finished.posts(/./).length, world.store.census.openMatches()]).toEqual([posts, 0]);
  });

  it('brings back nobody who left, was removed or was erased', async () => {
    const cup = await startCup(7);
    const { world } = cup;
    const { bob: organiser } = world.users;
    const withBye = peopleOf(cup)[0]!.userId!;
    const [left, removed] = cup.matches.map((match) => cup.playersOf(match)[0]!);
    must(world.host.profiles.changeSettings(withBye, { timeZone: 'Asia/Seoul' }));
    const backup = backUpNow(world);
    await cup.tap(left!, 'Yes, leave', await cup.command('leave', {}, left));
    manage(cup, { type: 'remove', userId: removed!.id });
    for (const id of [withBye, organiser.id]) world.host.profiles.forget(id);
    const people = peopleOf(cup);
    expect(readFileSync(journalPathOf(world.databasePath), 'utf8')).not.toMatch(
      new RegExp(`Player|Spring|${organiser.id}|${cup.players.map(({ id }) => id).join('|')}`),
    );

    const { bytes } = await restoreAfter(world, oldDatabase, backup);
    expect([withBye, organiser.id, 'Asia/Seoul'].filter((text) => bytes.includes(text))).toEqual([]);
    expect(peopleOf(cup)).toEqual(people);
  });

  it('does not give the number of a later tournament to another', async () => {
    const world = await startWorld({ frozen: true });
    const backup = backUpNow(world);
    const later = await openCup([], {}, world);
    await restoreAfter(world, oldDatabase, backup);
    expect((await openCup([], { name: 'Next' }, world)).id).toBeGreaterThan(later.id);
  });
});

it.each(AT_HAND)('keeps a tournament that was made later, if the old database %s', async (_, oldDatabase) => {
  const world = await startWorld({ frozen: true });
  const backup = backUpNow(world);
  const cup = await (await openCup(numberedNames(4), {}, world)).start();
  must(world.host.profiles.changeSettings(cup.players[0]!.id, { notify: 'dm' }));
  await finish(cup, 1);
  const [results, people] = [resultsOf(cup), peopleOf(cup)];

  await restoreAfter(world, oldDatabase, backup);
  expect([resultsOf(cup), peopleOf(cup)]).toEqual([results, people]);
  expect(world.host.profiles.get(cup.players[0]!.id).notify).toBe('dm');
  await finish(cup);
  expect(textOf(cup.message)).toContain('wins');
});

it('counts someone whom only the journal knows as having left, and drops them if it has not started', async () => {
  for (const isStarted of [true, false]) {
    const cup = await openCup(numberedNames(3));
    const backup = backUpNow(cup.world);
    await cup.tap(cup.world.sandbox.addUser({ name: 'Newcomer' }), 'Join');
    if (isStarted) await cup.start();

    await restoreAfter(cup.world, LOST, backup);
    expect(peopleOf(cup).filter(({ userId }) => userId === null)).toMatchObject(
      isStarted ? [{ departure: 'left' }] : [],
    );
    expect(cup.info.pairings.map(({ decidedBy }) => decidedBy).sort()).toEqual(
      isStarted ? [null, 'walkover'] : [],
    );
  }
});

it('passes over an entry that a crash left uncommitted, and can restore twice', async () => {
  const cup = await startCup(4);
  const { world } = cup;
  const backup = backUpNow(world);
  const path = journalPathOf(world.databasePath);
  const last = readEntries([path]).findLast((entry) => entry.type === 'tournament')!;
  const { version } = last.tournament;
  const pairings = [{ ...last.pairings[0]!, number: 99, playedIn: null }];
  const tournament = { ...last.tournament, version: version + 1 };
  appendFileSync(path, formatEntries([{ ...last, since: version, tournament, pairings }]));
  for (const round of [1, 2]) {
    await finish(cup, round);
    const results = resultsOf(cup);
    await restoreAfter(world, LOST, backup);
    expect(resultsOf(cup)).toEqual(results);
  }
});
