import { randomBytes, randomInt } from 'node:crypto';
import type { Game } from '../kit/game.js';
import type { Store } from '../store/index.js';
import type { Addresses } from '../store/tables/addresses.js';
import type { Drafts } from '../store/tables/drafts.js';
import type { Outbox } from '../store/tables/outbox.js';
import { Challenges } from './challenges.js';
import { Upkeep } from './clocks/upkeep.js';
import { Uptime } from './clocks/uptime.js';
import type { Context } from './context.js';
import { Finder } from './finder.js';
import { DisplayNames } from './people/names.js';
import { Profiles } from './people/profiles.js';
import { Receipts } from './play/receipts.js';
import { Turns } from './play/turns.js';
import { Standings } from './ratings/standings.js';
import { Rematches } from './rematches.js';
import { Replays } from './replays/index.js';
import type { ReplayWorker } from './replays/renderer.js';
import { createReplayWorker } from './replays/worker-client.js';
import { Letters } from './teams/letters.js';
import { Lobbies } from './teams/lobbies.js';
import { Replacements } from './teams/replacements.js';
import { Venues } from './venues.js';
import { Views } from './views.js';
import type { Pool } from './workers/pool.js';
import { ComputerScheduler, type SchedulerEvents } from './workers/scheduler.js';

export { unlessDamaged } from '../store/damage.js';
export { DamagedDatabase, isDiskError } from '../store/errors.js';
export type { Contact, Trouble, Venue } from '../store/tables/addresses.js';
export type { Debt, Occasion, Post } from '../store/tables/debts.js';
export type { OfferKind, Stage, Unrated } from '../store/tables/matches.js';
export type { Owed } from '../store/tables/outbox.js';
export type { NotifyMode, Person } from '../store/tables/people.js';
export type { HeadToHead, Ladder, RatingChange, Tally } from '../store/tables/ratings.js';
export type { Letter } from '../store/tables/teams.js';

/** Runs matches of any game. Nothing that it hands out holds hidden state, except as one viewer's view. */
export interface Host {
  readonly games: readonly Game[];
  readonly challenges: Challenges;
  readonly lobbies: Lobbies;
  readonly replacements: Replacements;
  readonly letters: Letters;
  readonly rematches: Rematches;
  readonly replays: Replays;
  readonly standings: Standings;
  readonly receipts: Receipts;
  readonly turns: Turns;
  readonly views: Views;
  readonly finder: Finder;
  readonly profiles: Profiles;
  readonly names: DisplayNames;
  readonly venues: Venues;
  readonly upkeep: Upkeep;
  readonly outbox: Outbox;
  readonly addresses: Addresses;
  readonly drafts: Drafts;
  /** The computer opponent, thinking in `pool` for up to `thinkMs` a move. */
  thinker(pool: Pool, thinkMs: number, events: SchedulerEvents): ComputerScheduler;
  now(): number;
  transaction<T>(work: () => T): T;
}

/** Time, chance and threads, which tests replace. */
export type Surroundings = Partial<
  Pick<Context, 'now' | 'random' | 'newSeed'> & { replayWorker: ReplayWorker }
>;

export function createHost(store: Store, games: readonly Game[], surroundings: Surroundings = {}): Host {
  const {
    now = Date.now,
    random = (bound) => randomInt(bound),
    newSeed = () => randomBytes(32),
    replayWorker = createReplayWorker(),
  } = surroundings;
  const context: Context = { store, games, now, random, newSeed, uptime: new Uptime(store.uptime, now) };
  const challenges = new Challenges(context);
  return {
    games,
    challenges,
    lobbies: new Lobbies(context),
    replacements: new Replacements(context),
    letters: new Letters(context),
    rematches: new Rematches(context, challenges),
    replays: new Replays(context, replayWorker),
    standings: new Standings(context),
    receipts: new Receipts(context),
    turns: new Turns(context),
    views: new Views(context),
    finder: new Finder(context),
    profiles: new Profiles(context),
    names: new DisplayNames(context),
    venues: new Venues(context),
    upkeep: new Upkeep(context),
    outbox: store.outbox,
    addresses: store.addresses,
    drafts: store.drafts,
    thinker: (pool, thinkMs, events) => new ComputerScheduler(context, pool, thinkMs, events),
    now,
    transaction: store.transaction,
  };
}
