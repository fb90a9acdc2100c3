import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { GAMES } from '../../../src/games/index.js';
import { DAY } from '../../../src/lib/time.js';
import { must } from '../../support/games.js';
import { peopleIn, startCup } from './helpers.js';

const ASSAULT = { terms: { game: assault, pace: 'daily' } } as const;
const NO_SHOW = ['walkover 0', 'no-show'];

describe('a no-show', () => {
  it.each(GAMES)('of both players in $title scores for neither, and ends the tournament', async (game) => {
    const cup = await startCup('ab', { terms: { game, pace: 'live' } });
    cup.outwait(cup.match);
    await cup.settle();
    expect([cup.recordOf('a'), cup.recordOf('b')]).toEqual([NO_SHOW, NO_SHOW]);
    expect(cup.summary()).toMatchObject({ stage: 'over', winner: null });
  });

  it.each(['daily', 'untimed'] as const)(
    'who does not place gives a walkover, at the pace %s',
    async (pace) => {
      const cup = await startCup('ab', { terms: { game: assault, pace } });
      cup.place(cup.match, 'a');
      cup.outwait(cup.match);
      expect([cup.recordOf('a'), cup.recordOf('b')]).toEqual([['walkover 1', null], NO_SHOW]);
    },
  );

  it('in a game with no setup gives a walkover after their missed turns, and may come back', async () => {
    const cup = await startCup('abcd', { rounds: 2 });
    cup.resign(cup.matches[1]!, peopleIn(cup.matches[1]!)[0]!);
    cup.outwait(cup.match, () => {
      cup.type(cup.match, cup.first, 'orders', `all move east ${cup.latest(cup.match).turn + 1}; ready`);
    });
    expect([cup.recordOf(cup.first), cup.recordOf(cup.second)]).toEqual([['walkover 1', null], NO_SHOW]);
    must(cup.send(cup.second, { type: 'join' }));
    expect((await cup.settle()).flatMap(peopleIn)).toContain(cup.second);
  });

  it('gives a walkover to the computer too', async () => {
    const cup = await startCup('abc', { ...ASSAULT, fillLevel: 'easy' });
    const match = cup.matches.find(({ isAgainstComputer }) => isAgainstComputer)!;
    cup.outwait(match);
    expect(cup.recordOf(peopleIn(match)[0]!)).toEqual(NO_SHOW);
    expect(cup.summary().standings[0]).toMatchObject({
      points: 1,
      entrant: { level: 'easy', departure: null },
    });
  });

  it('is not someone on vacation', async () => {
    const cup = await startCup('ab', ASSAULT);
    cup.place(cup.match, 'a');
    must(cup.host.profiles.takeVacation('b', 10));
    cup.wait(12 * DAY);
    expect(cup.recordOf('b')).toEqual(['null 0', null]);
  });

  it.each([
    ['daily', 'play'],
    ['untimed', 'walkover'],
  ] as const)('is not someone who placed, or never got a turn, at the pace %s', async (pace, decidedBy) => {
    const cup = await startCup('ab', { terms: { game: assault, pace } });
    for (const who of 'ab') cup.place(cup.match, who);
    cup.outwait(cup.match);
    expect(cup.recordOf(cup.first)).toEqual([`${decidedBy} 0`, null]);
    expect(cup.recordOf(cup.second)).toEqual([`${decidedBy} 1`, null]);
  });

  it('in one of two matches keeps what they earn in the other', async () => {
    const cup = await startCup('ab', { ...ASSAULT, playsBothSides: true });
    const [missed, played] = cup.matches;
    cup.place(missed!, 'a');
    cup.wait(DAY);
    for (const who of 'ab') cup.place(played!, who);
    cup.outwait(missed!);
    for (const who of 'ab')
      must(cup.host.execute(played!.id, cup.requester(who), { type: 'offer', kind: 'draw' }));
    expect(cup.recordOf('b')).toEqual(['walkover 0', 'play 0.5', 'no-show']);
  });
});

it('gives a walkover for resigning before the first turn, and keeps the player in', async () => {
  const cup = await startCup('ab', ASSAULT);
  cup.resign(cup.match, 'b');
  expect(cup.recordOf('b')).toEqual(['walkover 0', null]);
});

it('counts a match that a manager aborts as drawn', async () => {
  const cup = await startCup('ab');
  must(cup.host.execute(cup.match.id, 'system', { type: 'abort', guildId: 'server' }));
  expect(cup.recordOf('a')).toEqual(['called-off 0.5', null]);
});

describe('forget-me', () => {
  it('gives the opponent the point, and leaves a nameless place that is not paired again', async () => {
    const cup = await startCup('abcd');
    cup.host.profiles.forget(cup.second);
    await cup.playOut();
    expect(cup.standingOf(cup.first).meetings[0]!.points).toBe(1);
    expect(cup.summary().standings.filter(({ entrant }) => entrant.userId === null)).toMatchObject([
      { entrant: { name: null, departure: 'left' }, meetings: [{ points: 0 }] },
    ]);
  });

  it("leaves an erased winner's place to nobody else", async () => {
    const cup = await startCup('ab');
    await cup.playOut();
    const { version } = cup.summary();
    cup.host.profiles.forget('a');
    expect(cup.summary().winner).toMatchObject({ points: 1, entrant: { userId: null, name: null } });
    expect(cup.summary().version).toBeGreaterThan(version);
  });

  it("lets an organiser's tournament go on, with managers to run it", async () => {
    const cup = await startCup('ab');
    cup.host.profiles.forget('organiser');
    expect(cup.summary()).toMatchObject({ stage: 'running', organiserId: null, organiserName: null });
    expect(cup.send('organiser', { type: 'cancel' }).ok).toBe(false);
    must(cup.send('manager', { type: 'cancel' }));
  });
});

it('shows a new name in the standings, from that server only', async () => {
  const cup = await startCup('ab');
  const { version } = cup.summary();
  const rename = (userId: string, guildId: string, name: string) =>
    cup.host.names.note({ userId, guildId, name, ownName: 'Own' });
  rename('a', 'other', 'Elsewhere');
  expect(cup.summary().version).toBe(version);
  rename('a', 'server', 'Ann');
  rename('organiser', 'server', 'Olga');
  expect(cup.summary()).toMatchObject({ organiserName: 'Olga', version: version + 2 });
  expect(cup.standingOf('a').entrant.name).toBe('Ann');
});
