import Database from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { createServices } from '../../src/discord/services.js';
import { assault } from '../../src/games/assault/index.js';
import { GAMES } from '../../src/games/index.js';
import { navy } from '../../src/games/navy/index.js';
import { roleOf } from '../../src/kit/roles.js';
import type { Challenge } from '../../src/matches/challenges.js';
import type { MatchCommand } from '../../src/matches/commands.js';
import type { Listener, MatchEvent } from '../../src/matches/events.js';
import { createHost } from '../../src/matches/index.js';
import { diceOf } from '../../src/matches/play/dice.js';
import { createStore } from '../../src/store/index.js';
import { must } from './games.js';
import { inlineReplayWorker } from './replay-worker.js';
import { NORTH_ARMY, SOUTH_ARMY } from './table.js';

interface Options {
  /** Adds the Discord layer's listener, which fills the outbox. */
  hasOutbox?: boolean;
  listener?: Listener;
  /** Each match has dice of its own. */
  hasNewSeeds?: boolean;
}

/** South moves first under this seed. */
const SEED = Array.from({ length: 16 }, (_, byte) => Buffer.alloc(32, byte)).find(
  (seed) => diceOf(seed)(0, 2) === 1,
)!;

/** A host on a database in memory, with no Discord. A person's id is their name, and time moves only in `wait`. */
export function startHost({ hasOutbox = false, listener, hasNewSeeds = false }: Options = {}) {
  const database = new Database(':memory:');
  const store = createStore(database);
  onTestFinished(store.close);
  let [now, requests] = [Date.UTC(2031, 2, 3, 12), 0];
  const heard: MatchEvent[] = [];
  const listeners = [{ onMatchEvents: (events) => heard.push(...events) }, ...(listener ? [listener] : [])];
  const newSeed = () => (hasNewSeeds ? Buffer.alloc(32, requests) : SEED);
  const options = { now: () => now, newSeed, listeners, replayWorker: inlineReplayWorker() };
  const host = hasOutbox ? createServices(store, GAMES, options).host : createHost(store, GAMES, options);
  host.upkeep.online();
  const requester = (id: string) => ({ id, name: `${id}'s name`, requestId: `request ${requests++}` });

  function challenge(terms: Partial<Challenge> = {}) {
    const { requestId, ...challenger } = requester('alice');
    const place = { guildId: 'server', channelId: 'channel', wantsThread: true };
    const usual = { game: assault, pace: 'daily', invitedId: null, level: null } as const;
    const { id } = must(host.challenge({ ...usual, ...place, requestId, challenger, ...terms }));
    const send = (person: string, command: MatchCommand) => host.execute(id, requester(person), command);
    const type = (person: string, input: string, text?: string) =>
      send(person, {
        type: 'press',
        source: { kind: 'command' },
        step: null,
        input: { id: input, values: text === undefined ? [] : [text] },
      });
    return { id, send, type, summary: () => host.views.summary(id)! };
  }

  /** Alice is South and Bob is North. */
  function startSetup(terms: Partial<Challenge> = {}) {
    const match = challenge(terms);
    must(match.send('bob', { type: 'accept' }));
    return match;
  }

  function startBattle(terms: Partial<Challenge> = {}) {
    const match = startSetup(terms);
    for (const [person, army] of Object.entries({ alice: SOUTH_ARMY, bob: NORTH_ARMY })) {
      must(match.type(person, 'army', army));
      must(match.type(person, 'ready'));
    }
    return match;
  }

  /** A match of Navy: Alice and Bob against Carol, with the computer on the other ships. */
  function startTeams() {
    const match = challenge({ game: navy, lobbyLevel: 'easy' });
    const [own, other] = navy.rules.seats.map((side) =>
      match.summary().team!.posts.filter((post) => post.side === side),
    );
    must(match.send('bob', { type: 'take-post', role: roleOf(own![1]!), version: null }));
    must(match.send('carol', { type: 'take-post', role: roleOf(other![0]!), version: null }));
    must(match.send('alice', { type: 'start-lobby', filler: 'computer' }));
    const seatOf = (person: string) => match.summary().players.find(({ userId }) => userId === person)!.seat;
    return { ...match, seatOf, freeRole: roleOf(own![2]!) };
  }

  return {
    host,
    store,
    database,
    requester,
    challenge,
    startSetup,
    startBattle,
    startTeams,
    /** The events that the listeners are given during `work`. */
    eventsDuring(work: () => unknown) {
      heard.length = 0;
      work();
      return [...heard];
    },
    wait(ms: number) {
      now += ms;
      host.upkeep.sweep((error) => expect.unreachable(String(error)));
    },
    /** Moves the clock without the sweep that would apply time-outs. */
    skip(ms: number) {
      now += ms;
    },
  };
}
