import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { RateBudget } from '../../src/discord/outbox/rate-budget.js';
import { Scheduler } from '../../src/discord/outbox/scheduler.js';
import { GAMES } from '../../src/games/index.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { createHost } from '../../src/matches/index.js';
import { IN_MEMORY, openStore } from '../../src/store/index.js';
import type { OutboxItem } from '../../src/store/tables/discord/outbox-items.js';

const PANEL: OutboxItem = { kind: 'panel', seat: 'south' };
const NOTICE: OutboxItem = { kind: 'notice', seat: 'south', occasion: 'turn', version: 1 };
const BOARD: OutboxItem = { kind: 'board' };
const RETIRE: OutboxItem = { kind: 'retire', key: '1', channelId: 'even' };

/** Matches 1 to 10, in the channels `odd` and `even`, under a clock that the test moves. */
function createOutbox() {
  const clock = { now: 10 * MINUTE };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  const store = openStore(IN_MEMORY);
  onTestFinished(() => {
    spy.mockRestore();
    store.close();
  });
  const host = createHost(store, GAMES, { now: () => clock.now });
  for (let id = 1; id <= 10; id++) {
    const challenger = { id: String(id), name: 'someone' };
    const place = { guildId: 'server', channelId: id % 2 ? 'odd' : 'even', wantsThread: false };
    host.challenge({
      game: GAMES[0]!,
      pace: 'daily',
      requestId: String(id),
      challenger,
      invitedId: null,
      level: null,
      ...place,
    });
  }
  const budget = new RateBudget();
  const scheduler = new Scheduler(store.outbox, host.now, budget);
  return {
    clock,
    scheduler,
    enqueue(item: OutboxItem, matchIds: number[], agoMs = 0) {
      for (const id of matchIds) store.outbox.enqueue(id, item, clock.now - agoMs);
    },
    leave(requests: number) {
      while (budget.left > requests) budget.spend();
    },
    /** Sends all that may be sent, and lists it in order. */
    send() {
      const sent: string[] = [];
      for (let pending = scheduler.next([]); pending; pending = scheduler.next([])) {
        const { kind } = pending.item;
        if (kind !== 'panel') budget.spend();
        store.outbox.markDone(pending);
        sent.push(`${kind} ${pending.matchId}`);
      }
      return sent;
    },
  };
}

describe("under Discord's global limit", () => {
  it('notices go before boards that have waited longer, and boards leave them room', () => {
    const { clock, scheduler, enqueue, leave, send } = createOutbox();
    enqueue(BOARD, [1, 2, 3], 10 * SECOND);
    enqueue(NOTICE, [4]);
    leave(6);
    expect(send()).toEqual(['notice 4', 'board 1']);
    enqueue(NOTICE, [5, 6, 7, 8, 9]);
    expect(send()).toEqual(['notice 5', 'notice 6', 'notice 7', 'notice 8']);
    expect(scheduler.isHeldUp([])).toBe(true);
    clock.now += 2 * SECOND;
    expect(send()).toEqual(['notice 9', 'board 2', 'board 3']);
    expect(scheduler.isHeldUp([])).toBe(false);
  });

  it('a board that was passed over is come back for, though the budget grew a moment later', () => {
    const { clock, scheduler, enqueue, leave, send } = createOutbox();
    enqueue(BOARD, [1]);
    leave(4);
    expect(send()).toEqual([]);
    clock.now += 2 * SECOND;
    expect(scheduler.isHeldUp([])).toBe(true);
  });

  it('panels are still refreshed', () => {
    const { enqueue, leave, send } = createOutbox();
    enqueue(NOTICE, [1]);
    enqueue(PANEL, [1, 2]);
    leave(0);
    expect(send()).toEqual(['panel 1', 'panel 2']);
  });

  it("what follows a match's board waits for that board and no other", () => {
    const { enqueue, leave, send } = createOutbox();
    enqueue(BOARD, [1]);
    enqueue(RETIRE, [1, 2]);
    leave(3);
    expect(send()).toEqual(['retire 2']);
  });
});

describe('a stream of', () => {
  it('panels does not shut out notices and boards', () => {
    const { enqueue, send } = createOutbox();
    enqueue(PANEL, [1, 2, 3, 4]);
    enqueue(NOTICE, [5]);
    enqueue(BOARD, [6]);
    expect(send()).toEqual(['panel 1', 'notice 5', 'panel 2', 'board 6', 'panel 3', 'panel 4']);
  });

  it('panels waits while a board is overdue', () => {
    const { enqueue, send } = createOutbox();
    enqueue(PANEL, [1, 2]);
    enqueue(BOARD, [5, 6], MINUTE);
    expect(send()).toEqual(['board 5', 'board 6', 'panel 1', 'panel 2']);
  });

  it('notices goes before even overdue boards', () => {
    const { enqueue, send } = createOutbox();
    enqueue(NOTICE, [1, 2, 3]);
    enqueue(BOARD, [5], MINUTE);
    expect(send()).toEqual(['notice 1', 'notice 2', 'notice 3', 'board 5']);
  });
});

it("one match's items go in the same order whatever came before", () => {
  const { enqueue, send } = createOutbox();
  enqueue(PANEL, [2]);
  send();
  enqueue(BOARD, [1], MINUTE);
  enqueue(NOTICE, [1]);
  enqueue(PANEL, [1]);
  expect(send()).toEqual(['panel 1', 'notice 1', 'board 1']);
});

it('only notices go out while answers are overloaded with pictures', () => {
  const { scheduler, enqueue } = createOutbox();
  enqueue(PANEL, [1]);
  enqueue(BOARD, [2], MINUTE);
  expect(scheduler.next([], true)).toBeNull();
  enqueue(NOTICE, [3]);
  expect(scheduler.next([], true)?.item).toEqual(NOTICE);
});

it('boards of a full channel hold up no others, and keep their places', () => {
  const { clock, scheduler, enqueue, send } = createOutbox();
  enqueue(BOARD, [1, 2, 3], 5 * SECOND);
  scheduler.holdBoards('odd', clock.now + SECOND);
  expect(send()).toEqual(['board 2']);
  enqueue(BOARD, [4]);
  clock.now += SECOND;
  expect(send()).toEqual(['board 1', 'board 3', 'board 4']);
});

it("a channel's boards wait for the one that is being sent, and its notices do not", () => {
  const { scheduler, enqueue, send } = createOutbox();
  enqueue(BOARD, [2, 3]);
  enqueue(NOTICE, [5]);
  scheduler.startBoard(1, 'odd');
  expect(send()).toEqual(['notice 5', 'board 2']);
  scheduler.finish(1);
  expect(send()).toEqual(['board 3']);
});
