import { describe, expect, it, onTestFinished } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import type { Game } from '../../src/kit/game.js';
import type { Result } from '../../src/kit/rules.js';
import { allow } from '../../src/lib/checked.js';
import { DAY } from '../../src/lib/time.js';
import { createHost } from '../../src/matches/index.js';
import { IN_MEMORY, openStore } from '../../src/store/index.js';
import { must } from '../support/games.js';

const SEATS = ['red', 'blue'];
type State = {
  stage: string;
  turns: Record<string, string>[];
  orders: Record<string, string>;
  result: Result | null;
};
const timing = { setupMs: DAY, clock: { kind: 'deadline', turnMs: DAY } } as const;

/** Both sides give an order at once, and a turn resolves when both are in. */
const orders: Game<string, State, string> = {
  id: 'orders',
  title: 'Orders',
  timing: { live: timing, daily: timing, untimed: timing },
  rules: {
    version: 1,
    stateVersion: 1,
    seats: SEATS,
    start: () => ({ stage: 'play', turns: [], orders: {}, result: null }),
    apply(state, seat, order) {
      const given = { ...state.orders, [seat]: order };
      const isResolved = SEATS.every((each) => each in given);
      return allow(
        isResolved ? { ...state, turns: [...state.turns, given], orders: {} } : { ...state, orders: given },
      );
    },
    end: (state, result) => ({ ...state, result }),
    progress: ({ turns, orders: given, result }) => ({
      stage: result ? 'over' : 'play',
      turn: turns.length,
      waitingOn: result ? [] : SEATS.filter((seat) => !(seat in given)),
      result,
    }),
    view: (_, viewer) => ({ viewer }),
  },
  ui: {
    ...(assault as Game).ui,
    press: (_, uiState, { id }) => allow({ uiState, action: id }),
    report: () => null,
    summary: () => [],
    picture: () => ({ png: Buffer.alloc(0), alt: '' }),
  },
  seatName: (seat) => seat,
  writtenSetupOf: () => null,
  parseAction: String,
  silence: () => 'hold',
  toRecord: ({ turns }) => ({ turns }),
  replay: () => expect.unreachable(),
};

function startMatch() {
  const store = openStore(IN_MEMORY);
  onTestFinished(store.close);
  let [now, presses] = [0, 0];
  const host = createHost(store, [orders], { now: () => now });
  host.upkeep.online();
  const place = { guildId: '1', channelId: '2', wantsThread: false };
  const terms = { game: orders, pace: 'daily', requestId: '3', invitedId: null, level: null } as const;
  const { id } = must(host.challenge({ ...terms, ...place, challenger: { id: 'red', name: 'Red' } }));
  must(host.execute(id, { id: 'blue', name: 'Blue', requestId: '4' }, { type: 'accept' }));
  return {
    info: () => host.views.summary(id)!,
    record: () => must(host.views.disclosure(id)).record,
    order: (userId: string) =>
      must(
        host.execute(
          id,
          { id: userId, name: userId, requestId: String(presses++) },
          {
            type: 'press',
            source: { kind: 'menu' },
            step: null,
            input: { id: 'go', values: [] },
          },
        ),
      ),
    wait(days: number) {
      now += days * DAY;
      host.upkeep.sweep((error) => expect.unreachable(String(error)));
    },
  };
}

describe('a game with a deadline for each turn', () => {
  it('resolves a turn early when all are in, and gives the next its full time', () => {
    const match = startMatch();
    match.wait(0.5);
    match.order('red');
    expect(match.info().players.map(({ deadline }) => deadline)).toEqual([null, DAY]);
    match.order('blue');
    expect(match.info().players.map(({ deadline }) => deadline)).toEqual([1.5 * DAY, 1.5 * DAY]);
  });

  it('lets a silent turn change nothing, and forfeits only three in a row', () => {
    const match = startMatch();
    for (const blueAnswers of [false, false, true, false, false, false]) {
      expect(match.info().stage).toBe('play');
      match.order('red');
      if (blueAnswers) match.order('blue');
      else match.wait(1);
    }
    expect(match.info().result).toEqual({ winner: 'red', reason: 'timeout' });
    expect(match.record().turns).toEqual(
      ['hold', 'hold', 'go', 'hold', 'hold'].map((blue) => ({ red: 'go', blue })),
    );
  });

  it('announces nothing for an order that changes nothing public', () => {
    const match = startMatch();
    match.order('red');
    const { version } = match.info();
    match.order('red');
    expect(match.info().version).toBe(version);
  });

  it('has no winner when everyone falls silent', () => {
    const match = startMatch();
    for (const _ of [1, 2, 3]) match.wait(1);
    expect(match.info().result).toEqual({ winner: null, reason: 'timeout' });
  });
});
