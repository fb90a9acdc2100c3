import type { Game } from '../kit/game.js';
import type { HostStore } from '../matches/context.js';
import { createHost, type Host, type HostOptions } from '../matches/index.js';
import type { DiscordStore } from '../store/tables/discord/index.js';
import { DeferredAnswers } from './interactions/deferred-answers.js';
import { createOutboxListener } from './outbox/listener.js';

/** What the Discord layer works with. */
export interface Services {
  readonly host: Host;
  readonly store: DiscordStore;
  readonly deferredAnswers: DeferredAnswers;
}

/** Makes a host whose events are written to the outbox. Use it for any database that the bot will run on. */
export function createServices(
  store: HostStore & DiscordStore,
  games: readonly Game[],
  options: HostOptions = {},
): Services {
  const { now = Date.now, listeners = [] } = options;
  const host = createHost(store, games, {
    ...options,
    listeners: [createOutboxListener(store, now), ...listeners],
  });
  return { host, store, deferredAnswers: new DeferredAnswers(store.tokens, now) };
}
