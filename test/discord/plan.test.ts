import { expect, it } from 'vitest';
import { ANSWER_GRACE_MS } from '../../src/discord/limits.js';
import { planRestarts } from '../../src/discord/outbox/plan.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/lib/time.js';
import { KINDS } from '../../src/store/tables/discord/outbox-items.js';
import { must } from '../support/games.js';
import { startHost } from '../support/hosted-match.js';
import { SOUTH_ARMY } from '../support/table.js';

function startWithOutbox() {
  const started = startHost({ hasOutbox: true });
  const { database, host } = started;
  /** What `work` puts in an empty outbox, in order. "later" marks what is sent only if the answer is lost. */
  function plannedBy(work: () => unknown) {
    database.exec('DELETE FROM outbox');
    work();
    return database
      .prepare<[], { kind: string; key: string; dueAt: number }>('SELECT * FROM outbox ORDER BY id')
      .all()
      .map(({ kind, key, dueAt }) =>
        [kind, key, dueAt === host.now() + ANSWER_GRACE_MS && 'later'].filter(Boolean).join(' '),
      );
  }
  return { ...started, plannedBy };
}

it('leaves the public board to the answer of whoever accepts a challenge', () => {
  const { challenge, plannedBy } = startWithOutbox();
  const match = challenge();
  expect(plannedBy(() => must(match.send('bob', { type: 'accept' })))).toEqual([
    'dm south',
    'dm north',
    'thread',
    'board later',
  ]);
});

it('plans nothing for the computer, and no board for a match in DMs', () => {
  const { challenge, plannedBy } = startWithOutbox();
  expect(plannedBy(() => challenge({ level: 'easy', guildId: null }))).toEqual(['dm south']);
});

it('plans nothing public, and nothing for the opponent, when a setup is edited', () => {
  const { startSetup, plannedBy } = startWithOutbox();
  const match = startSetup();
  expect(plannedBy(() => must(match.type('alice', 'army', SOUTH_ARMY)))).toEqual(['dm south later']);
});

it("takes back the mover's ping only if they have one", () => {
  const { store, startBattle, plannedBy } = startWithOutbox();
  const match = startBattle();
  store.addresses.updateContact(match.id, 'north', { pingChannelId: 'thread', pingId: 'ping' });
  expect(plannedBy(() => must(match.type('alice', 'move', 'D2-D4')))).toEqual([
    'board',
    'panel south later',
    'panel north',
    'notice north',
    'ping-edit north',
  ]);
  expect(plannedBy(() => must(match.type('bob', 'move', 'D9-D7')))).toContain('unping north');
});

it('tells everyone of a resignation but the player who resigned', () => {
  const { startBattle, plannedBy } = startWithOutbox();
  const match = startBattle();
  const planned = plannedBy(() => must(match.send('bob', { type: 'resign', stage: 'play' })));
  expect(planned.filter((item) => /^(post|notice)/.test(item))).toEqual([
    'post last-word',
    'notice south',
    'post end',
  ]);
});

it('removes the ping and the DM of someone who leaves their seat', () => {
  const { store, database, startTeams, plannedBy } = startWithOutbox();
  const { id, send, seatOf } = startTeams();
  const seat = seatOf('bob');
  store.addresses.updateContact(id, seat, { pingChannelId: 'thread', pingId: 'ping', dmId: 'dm' });
  const planned = plannedBy(() => {
    store.outbox.enqueue(id, { kind: 'panel', seat }, 0);
    must(send('bob', { type: 'stand-down' }));
  });
  expect(planned.slice(0, 2)).toEqual(['retire ping', 'farewell bob']);
  const farewell = database.prepare("SELECT payload FROM outbox WHERE kind = 'farewell'").pluck().get();
  expect(JSON.parse(String(farewell))).toEqual({
    kind: 'farewell',
    key: 'bob',
    dmId: 'dm',
    wasRemoved: false,
  });
  expect(store.addresses.contact(id, seat).dmId).toBeNull();
});

it.each([
  [30 * SECOND, MINUTE, 'redraw'],
  [2 * MINUTE, 10 * MINUTE, 'tell'],
  [2 * MINUTE, DAY, 'redraw'],
  [HOUR, DAY, 'tell'],
])('after an outage of %i ms, a match that is due in %i ms gets a %s', (stoppedMs, dueInMs, key) => {
  const matches = Array.from({ length: 21 }, (_, id) => ({ id, dueInMs }));
  expect(planRestarts({ type: 'outage-ended', stoppedMs, matches }).slice(-2)).toEqual([
    { matchId: 19, item: { kind: 'restart', key, delayMs: 0 } },
    { matchId: 20, item: { kind: 'restart', key, delayMs: 5 * SECOND } },
  ]);
});

it('keeps the priorities that the rows of released versions were stored with', () => {
  expect(KINDS.slice(0, 9)).toEqual([
    'panel',
    'dm',
    'thread',
    'post',
    'unping',
    'notice',
    'trouble',
    'board',
    'retire',
  ]);
});
