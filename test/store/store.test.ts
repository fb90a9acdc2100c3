import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { createHost } from '../../src/matches/index.js';
import { IN_MEMORY, openStore } from '../../src/store/index.js';
import type { OutboxItem } from '../../src/store/tables/discord/outbox-items.js';
import { must } from '../support/games.js';
import { temporaryFolder } from '../support/world.js';

const newPath = () => join(temporaryFolder(), 'matches.db');
const news = (text: string): OutboxItem => ({ kind: 'post', key: text, post: { type: 'news', text } });

/** A store with the matches 1 and 2, and an empty outbox. */
function storeWithMatches(path = IN_MEMORY) {
  const store = openStore(path);
  onTestFinished(store.close);
  const host = createHost(store, [assault]);
  const place = { guildId: '1', channelId: '2', wantsThread: false };
  const terms = { game: assault, pace: 'daily', invitedId: null, level: null } as const;
  for (const id of ['3', '4'])
    must(host.challenge({ ...terms, ...place, requestId: id, challenger: { id, name: id } }));
  return store;
}

describe('opening a database', () => {
  it.skipIf(process.platform === 'win32')('makes a file that only its owner can read', () => {
    const path = newPath();
    storeWithMatches(path);
    for (const file of [path, `${path}-wal`]) expect(statSync(file).mode & 0o077).toBe(0);
  });

  it('is refused while it is open, and allowed once it is closed', () => {
    const path = newPath();
    const first = openStore(path);
    expect(() => openStore(path)).toThrow(/Another assault-bot is already using/);
    first.close();
    openStore(path).close();
  });

  it.each([
    {
      what: "another program's database",
      make: (path: string) => new Database(path).exec('CREATE TABLE recipes (name)').close(),
      message: /belongs to another program/,
    },
    {
      what: 'a file that is no database',
      make: (path: string) => writeFileSync(path, 'notes '.repeat(100)),
      message: /cannot be opened: file is not a database/,
    },
  ])('refuses $what, and leaves it untouched', ({ make, message }) => {
    const path = newPath();
    make(path);
    const before = readFileSync(path);
    expect(() => openStore(path)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

describe('a transaction', () => {
  it('keeps neither the action nor the outbox item if it fails', () => {
    const { transaction, log, outbox } = storeWithMatches();
    const failing = () => {
      log.append({ matchId: 1, number: 1, seat: 'south', action: '{}', origin: null, at: 0 });
      outbox.enqueue(1, { kind: 'board' }, 0);
      throw new Error('halfway');
    };
    expect(() => transaction(failing)).toThrow('halfway');
    expect([log.length(1), outbox.countDue(0)]).toEqual([0, 0]);
  });
});

describe('the outbox', () => {
  it('merges items of one kind, and keeps one that was enqueued again while it was being sent', () => {
    const { outbox } = storeWithMatches();
    outbox.enqueue(1, { kind: 'board' }, 0);
    const sending = outbox.next(0, [])!;
    outbox.enqueue(1, { kind: 'board' }, 0);
    outbox.enqueue(1, { kind: 'board' }, 0);
    outbox.markDone(sending);
    expect(outbox.countDue(0)).toBe(1);
    outbox.markDone(outbox.next(0, [])!);
    expect(outbox.next(0, [])).toBeNull();
  });

  it("holds a match's posts behind one that is put off, and no other match's", () => {
    const { outbox } = storeWithMatches();
    outbox.enqueue(1, news('first'), 0);
    outbox.enqueue(1, news('second'), 0);
    outbox.enqueue(2, news('other'), 0);
    outbox.postpone(outbox.next(0, [])!, 10, 1);
    expect(outbox.next(0, [])!.item).toEqual(news('other'));
    expect(outbox.next(0, [2])).toBeNull();
    expect(outbox.next(10, [2])!.item).toEqual(news('first'));
  });

  it('drops a row that cannot be read, and goes on to the next', () => {
    const path = newPath();
    const { outbox } = storeWithMatches(path);
    for (const id of [1, 2]) outbox.enqueue(id, { kind: 'board' }, 0);
    new Database(path).exec("UPDATE outbox SET payload = '{' WHERE matchId = 1").close();
    expect(outbox.next(0, [])!.matchId).toBe(2);
    expect(outbox.countDue(0)).toBe(1);
  });
});
