import { describe, expect, it } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { MOST_OPEN_MATCHES } from '../../src/matches/limits.js';
import { must } from '../support/games.js';
import { startHost } from '../support/hosted-match.js';

describe('a lesson', () => {
  it('takes no room among the open matches, and goes when its learner is forgotten', () => {
    const { host, store, requester, challenge } = startHost();
    must(host.lessons.start(assault, requester('alice'), 'channel'));
    for (let count = 0; count < MOST_OPEN_MATCHES; count++) challenge({ level: 'easy' });
    const id = must(host.lessons.start(assault, requester('alice'), 'elsewhere'));
    expect(store.matches.lessonsOf('alice')).toEqual([id]);
    expect(host.lessons.leave(id, 'bob')).toBe(false);
    host.profiles.forget('alice');
    expect(host.views.summary(id)).toBeNull();
  });

  it('is not playable if its log no longer replays', () => {
    const { host, database, requester } = startHost();
    const id = must(host.lessons.start(assault, requester('alice'), 'channel'));
    expect(host.lessons.find(id, 'alice')?.isPlayable).toBe(true);
    database.exec('UPDATE secrets SET snapshot = NULL; UPDATE matches SET turn = 2');
    expect(host.lessons.find(id, 'alice')?.isPlayable).toBe(false);
  });
});

describe('tips', () => {
  function startCoached() {
    const hosted = startHost();
    const tipsOf = ({ id }: { id: number }, person: string) =>
      must(hosted.host.views.privateBoard(id, person)).tips;
    const play = (match: ReturnType<typeof hosted.challenge>, ...moves: string[]) => {
      for (const move of moves) must(match.type(match.summary().turn % 2 ? 'bob' : 'alice', 'move', move));
    };
    return { ...hosted, tipsOf, play };
  }

  it('come in a first match against a person, which one that is called off does not use up', () => {
    const { host, store, startBattle, challenge, tipsOf, play } = startCoached();
    const aborted = startBattle();
    play(aborted, 'B2-B3', 'E9-E8');
    must(host.execute(aborted.id, 'system', { type: 'abort', guildId: 'server' }));
    const first = startBattle();
    expect([tipsOf(first, 'alice').length, tipsOf(first, 'bob').length]).toEqual([1, 1]);
    play(first, 'B2-B3', 'E9-E8');
    expect(tipsOf(startBattle(), 'alice')).toEqual([]);
    const isCoached = (level: 'easy' | 'hard') =>
      store.matches.seatOf(challenge({ level }).id, 'alice')!.tips !== null;
    expect([isCoached('hard'), isCoached('easy')]).toEqual([false, true]);
  });

  it('come in a first team match, for someone who takes over too', () => {
    const { store, startTeams, tipsOf } = startCoached();
    const match = startTeams();
    must(match.send('dave', { type: 'volunteer', role: match.freeRole }));
    for (const { id } of store.teams.volunteers(match.id))
      must(match.send('alice', { type: 'answer-volunteer', id, isAccepted: true }));
    for (const person of ['alice', 'bob', 'carol', 'dave']) expect(tipsOf(match, person)).toHaveLength(1);
  });

  it('go when their subject does', () => {
    const { startBattle, tipsOf, play } = startCoached();
    const match = startBattle();
    play(match, 'B2-B3', 'E9-E8', 'B3-B4', 'E8-E7', 'G2-G3', 'E7-E6', 'B4-C5');
    expect(tipsOf(match, 'alice')).toEqual([expect.stringContaining('Your scout sees E6')]);
    play(match, 'E6-F6');
    expect(tipsOf(match, 'alice')).toEqual([]);
  });
});
