import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Agenda } from '../../src/discord/outbox/agenda.js';
import { Allowance } from '../../src/discord/outbox/allowance.js';
import { GAMES } from '../../src/games/index.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { createHost, type Debt } from '../../src/matches/index.js';
import { IN_MEMORY, openStore } from '../../src/store/index.js';

const PANEL: Debt = { kind: 'panel', seat: 'south' };
const NOTICE: Debt = { kind: 'notice', seat: 'south', occasion: 'turn', version: 1 };
const BOARD: Debt = { kind: 'board' };
const RETIRE: Debt = { kind: 'retire', key: '1', channelId: 'even' };

/** Matches 1 to 10, in the channels `odd` and `even`, under a clock that the test moves. */
function scene() {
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
    const venue = { guildId: 'server', channelId: id % 2 ? 'odd' : 'even', wantsThread: false };
    host.challenges.issue({
      game: GAMES[0]!,
      pace: 'daily',
      origin: String(id),
      challenger,
      invitedId: null,
      level: null,
      ...venue,
    });
  }
  const allowance = new Allowance();
  const agenda = new Agenda(host, allowance);
  return {
    clock,
    agenda,
    owe(debt: Debt, matchIds: number[], agoMs = 0) {
      for (const id of matchIds) host.outbox.owe(id, debt, clock.now - agoMs);
    },
    leave(requests: number) {
      while (allowance.left > requests) allowance.spend();
    },
    /** Pays all that may be paid, and lists it in order. */
    pay() {
      const paid: string[] = [];
      for (let owed = agenda.next([]); owed; owed = agenda.next([])) {
        const { kind } = owed.debt;
        if (kind !== 'panel') allowance.spend();
        host.outbox.settle(owed);
        paid.push(`${kind} ${owed.matchId}`);
      }
      return paid;
    },
  };
}

describe("under Discord's global limit", () => {
  it('notices go before boards that have waited longer, and boards leave them room', () => {
    const { clock, agenda, owe, leave, pay } = scene();
    owe(BOARD, [1, 2, 3], 10 * SECOND);
    owe(NOTICE, [4]);
    leave(6);
    expect(pay()).toEqual(['notice 4', 'board 1']);
    owe(NOTICE, [5, 6, 7, 8, 9]);
    expect(pay()).toEqual(['notice 5', 'notice 6', 'notice 7', 'notice 8']);
    expect(agenda.isHeldUp([])).toBe(true);
    clock.now += 2 * SECOND;
    expect(pay()).toEqual(['notice 9', 'board 2', 'board 3']);
    expect(agenda.isHeldUp([])).toBe(false);
  });

  it('a board that was passed over is come back for, though the allowance grew a moment later', () => {
    const { clock, agenda, owe, leave, pay } = scene();
    owe(BOARD, [1]);
    leave(4);
    expect(pay()).toEqual([]);
    clock.now += 2 * SECOND;
    expect(agenda.isHeldUp([])).toBe(true);
  });

  it('panels are still refreshed', () => {
    const { owe, leave, pay } = scene();
    owe(NOTICE, [1]);
    owe(PANEL, [1, 2]);
    leave(0);
    expect(pay()).toEqual(['panel 1', 'panel 2']);
  });

  it("what follows a match's board waits for that board and no other", () => {
    const { owe, leave, pay } = scene();
    owe(BOARD, [1]);
    owe(RETIRE, [1, 2]);
    leave(3);
    expect(pay()).toEqual(['retire 2']);
  });
});

describe('a stream of', () => {
  it('panels does not shut out notices and boards', () => {
    const { owe, pay } = scene();
    owe(PANEL, [1, 2, 3, 4]);
    owe(NOTICE, [5]);
    owe(BOARD, [6]);
    expect(pay()).toEqual(['panel 1', 'notice 5', 'panel 2', 'board 6', 'panel 3', 'panel 4']);
  });

  it('panels waits while a board is overdue', () => {
    const { owe, pay } = scene();
    owe(PANEL, [1, 2]);
    owe(BOARD, [5, 6], MINUTE);
    expect(pay()).toEqual(['board 5', 'board 6', 'panel 1', 'panel 2']);
  });

  it('notices goes before even overdue boards', () => {
    const { owe, pay } = scene();
    owe(NOTICE, [1, 2, 3]);
    owe(BOARD, [5], MINUTE);
    expect(pay()).toEqual(['notice 1', 'notice 2', 'notice 3', 'board 5']);
  });
});

it("one match's debts go in the same order whatever came before", () => {
  const { owe, pay } = scene();
  owe(PANEL, [2]);
  pay();
  owe(BOARD, [1], MINUTE);
  owe(NOTICE, [1]);
  owe(PANEL, [1]);
  expect(pay()).toEqual(['panel 1', 'notice 1', 'board 1']);
});

it('only notices go out while answers are swamped with pictures', () => {
  const { agenda, owe } = scene();
  owe(PANEL, [1]);
  owe(BOARD, [2], MINUTE);
  expect(agenda.next([], true)).toBeNull();
  owe(NOTICE, [3]);
  expect(agenda.next([], true)?.debt).toEqual(NOTICE);
});

it('boards of a full channel hold up no others, and keep their places', () => {
  const { clock, agenda, owe, pay } = scene();
  owe(BOARD, [1, 2, 3], 5 * SECOND);
  agenda.holdBoards('odd', clock.now + SECOND);
  expect(pay()).toEqual(['board 2']);
  owe(BOARD, [4]);
  clock.now += SECOND;
  expect(pay()).toEqual(['board 1', 'board 3', 'board 4']);
});
