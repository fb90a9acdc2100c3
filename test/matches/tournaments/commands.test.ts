import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import type { Checked } from '../../../src/lib/checked.js';
import type { TournamentCommand } from '../../../src/matches/tournaments/commands.js';
import type { NewTournament } from '../../../src/matches/tournaments/create.js';
import * as limits from '../../../src/matches/tournaments/limits.js';
import { must } from '../../support/games.js';
import { startHost } from '../../support/hosted-match.js';
import { openTournament } from '../../support/hosted-tournament.js';
import { peopleIn, startCup } from './helpers.js';

const refusalOf = (result: Checked<unknown>) => (result.ok ? '' : result.message);

describe('before the start', () => {
  it('keeps to the limits on names, rounds and open tournaments', () => {
    const { host, requester } = startHost();
    const create = (who: string, wanted: Partial<NewTournament>) =>
      refusalOf(
        host.tournaments.create({
          ...{ name: 'Cup', format: 'swiss', terms: { game: navy, pace: 'daily' } },
          ...{ organiser: requester(who), guildId: 'server', channelId: 'channel', wantsThread: true },
          ...wanted,
        }),
      );
    expect(create('a', { name: ' \n' })).toMatch(/needs a name/);
    expect(create('a', { name: 'x'.repeat(limits.LONGEST_TOURNAMENT_NAME + 1) })).toMatch(/too long/);
    for (const rounds of [0, 1.5, 13]) expect(create('a', { rounds })).toMatch(/from 1 to 12/);
    expect(create('a', { rounds: 2, format: 'round-robin' })).toMatch(/cannot be chosen/);
    expect([create('a', {}), create('b', { name: ' CUP ' })]).toEqual(['', expect.stringMatching(/already/)]);
    expect(range(3).map((each) => create('a', { name: `A${each}` }))[2]).toMatch(/You run 3/);
    expect(range(8).map((each) => create(`${each}`, { name: `${each}` }))[7]).toMatch(/10 tournaments/);
  });

  it('takes each person once, up to its size, and has room again when one is erased', () => {
    const cup = openTournament(range(16).map(String), { format: 'round-robin' });
    expect(refusalOf(cup.send('0', { type: 'join' }))).toMatch(/already in/);
    expect(refusalOf(cup.send('late', { type: 'join' }))).toMatch(/full/);
    cup.host.profiles.forget('3');
    expect(must(cup.send('late', { type: 'join' })).standings).toHaveLength(16);
  });

  it('keeps out someone who was removed, and does not count them', () => {
    const cup = openTournament([...'ab']);
    must(cup.send('organiser', { type: 'remove', userId: 'b' }));
    expect(refusalOf(cup.send('b', { type: 'join' }))).toMatch(/removed/);
    expect(refusalOf(cup.send('organiser', { type: 'start' }))).toMatch(/at least 2/);
    must(cup.send('c', { type: 'join' }));
    expect(must(cup.send('organiser', { type: 'start' })).standings).toHaveLength(2);
    expect(refusalOf(cup.send('d', { type: 'join' }))).toMatch(/has started/);
  });

  it('expires if nobody starts it', async () => {
    const cup = openTournament([...'ab']);
    for (const [ms, reason] of [
      [limits.ENTRY_LIFE_MS - 1, null],
      [1, 'expired'],
    ] as const) {
      cup.wait(ms);
      await cup.settle();
      expect(cup.summary().reason).toBe(reason);
    }
  });
});

const POWERS: TournamentCommand[] = [
  { type: 'remove', userId: 'b' },
  { type: 'award', pairing: 1, award: 'draw' },
  { type: 'cancel' },
];

it('is run by nobody but its organiser and the managers of its own server', async () => {
  const cup = await startCup('ab');
  const stranger = { id: 'organiser', name: '', guildId: 'other', isManager: true };
  const before = cup.summary();
  for (const command of [...POWERS, { type: 'start' } as const]) {
    expect(refusalOf(cup.send('a', command))).toMatch(/Only the tournament's organiser/);
    expect(refusalOf(cup.host.tournaments.execute(cup.id, stranger, command))).toMatch(/no such/);
  }
  expect(cup.summary()).toEqual(before);
});

it("gives a leaver's matches to their opponents, until they come back", async () => {
  const cup = await startCup('abcd', { format: 'round-robin' });
  const finishRound = async () => {
    for (const match of await cup.settle()) cup.resign(match, peopleIn(match).sort()[1]!);
  };
  must(cup.send('a', { type: 'leave' }));
  for (const _ of range(2)) await finishRound();
  must(cup.send('a', { type: 'join' }));
  await cup.playOut();
  expect(cup.recordOf('a')).toEqual(['walkover 0', 'walkover 0', 'play 1', null]);
});

it('ends a Swiss that has one player left', async () => {
  const cup = await startCup('abcd');
  for (const userId of 'bcd') must(cup.send('organiser', { type: 'remove', userId }));
  await cup.settle();
  expect(cup.summary()).toMatchObject({ reason: 'no-pairings', winner: { entrant: { userId: 'a' } } });
});

it.each(POWERS)(
  'calls off the match that $type makes pointless, and publishes nothing of it',
  async (command) => {
    const cup = await startCup('ab');
    for (const who of 'ab') cup.type(cup.match, who, 'orders', 'ready');
    must(cup.send('manager', command));
    await cup.settle();
    expect(cup.latest(cup.match).result).toEqual({ winner: null, reason: 'tournament' });
    expect(cup.host.views.disclosure(cup.match.id).ok).toBe(false);
    expect(cup.summary().endedAt).not.toBeNull();
  },
);

it.each(POWERS)('does not let an organiser end their own match by $type', async (command) => {
  const cup = await startCup('ab', { organiser: { id: 'a', name: 'A', requestId: 'create' } });
  for (const who of 'ab') cup.type(cup.match, who, 'orders', 'ready');
  const { pairings } = must(cup.send('a', command));
  expect(cup.latest(cup.match).stage).toBe('play');
  cup.resign(cup.match, 'a');
  expect([cup.latest(cup.match).stage, cup.summary().pairings]).toEqual(['over', pairings]);
});

it('corrects a result once, even after the end, but not a bye', async () => {
  const cup = await startCup('abc', { rounds: 1 });
  cup.resign(cup.match, cup.second);
  await cup.settle();
  const award = (pairing: number) => cup.send('organiser', { type: 'award', pairing, award: 'second' });
  expect(must(award(1)).pairings[0]).toMatchObject({ decidedBy: 'award', firstPoints: 0, secondPoints: 1 });
  expect(refusalOf(award(1))).toMatch(/already has/);
  for (const pairing of [2, 3]) expect(refusalOf(award(pairing))).toMatch(/no such match/);
  expect(refusalOf(cup.send('organiser', { type: 'cancel' }))).toMatch(/is over/);
});

it('starts no more matches once it is cancelled', async () => {
  const cup = await startCup('abcdefghij');
  must(cup.send('organiser', { type: 'cancel' }));
  cup.wait(limits.START_BATCH.everyMs);
  await cup.settle();
  expect(cup.store.matches.allOpen()).toEqual([]);
  expect(refusalOf(cup.send('a', { type: 'leave' }))).toMatch(/cancelled/);
});
