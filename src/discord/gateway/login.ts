import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type Client,
  DefaultRestOptions,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  REST,
  RESTEvents,
  Routes,
  type WebSocketOptions,
} from 'discord.js';
import { SECOND } from '../../lib/time.js';
import { BAD_TOKEN, FatalError, loggable, PassingFatalError } from '../errors.js';
import { LoginThrottler, loginDelay } from './login-limit.js';
import { delayedStartLine, LIKELY_CAUSE_OF_429, rateLimitLine } from './operator-text.js';

const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;
const RECOUNT_TIMEOUT_MS = 3 * SECOND;
/** Discord's ordinary rate limits pass sooner. */
export const LONG_WAIT_MS = 30 * SECOND;

/** Fails where discord.js would retry or wait. */
export function createOneTryRest(token: string, options: { api?: string; timeout: number }): REST {
  const noSweeps = { hashSweepInterval: 0, handlerSweepInterval: 0 };
  return new REST({ ...options, ...noSweeps, retries: 0, rejectOnRateLimit: () => true }).setToken(token);
}

function closeCodeError(code: number): FatalError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new FatalError(BAD_TOKEN);
  // The number of shards is settled at login, so a bot that has outgrown them must log in afresh.
  if (code === GatewayCloseCodes.ShardingRequired || code === GatewayCloseCodes.InvalidShard)
    return new PassingFatalError(
      `Discord asks for another number of shards (code ${code}). Start the bot again, and it will use them.`,
    );
  return new FatalError(
    `Discord closed the connection for good, with code ${code} (${GatewayCloseCodes[code] ?? 'unknown'}). Check the bot's settings in the developer portal, and that assault-bot is up to date.`,
  );
}

/** Rejects when the gateway closes for good, or when the token is revoked: `rest` then forgets it. */
export function whenRejected(client: Client, rest: REST): Promise<never> {
  return new Promise((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }) => reject(closeCodeError(code)));
    rest.on(RESTEvents.Response, (_request, { status }) => {
      if (status === UNAUTHORIZED) reject(new FatalError(BAD_TOKEN));
    });
  });
}

export function isBadToken(error: unknown): boolean {
  return (
    (error instanceof DiscordAPIError && error.status === UNAUTHORIZED) ||
    loggable(error).code === 'TokenInvalid'
  );
}

export function unreachable(error: unknown, api: string): string {
  const { code, status, error: name } = loggable(error);
  const suspects = api === DefaultRestOptions.api ? 'the network' : 'DISCORD_API_URL and the network';
  return `Could not log in to Discord at ${api} (${status ?? code ?? name}). Check ${suspects}, then try again.`;
}

function explain(error: unknown, api: string): FatalError {
  if (error instanceof FatalError) return error;
  return isBadToken(error) ? new FatalError(BAD_TOKEN) : new PassingFatalError(unreachable(error, api));
}

export interface Login {
  readonly token: string;
  /** Rejects when the gateway closes for good. */
  readonly closed: Promise<never>;
  readonly say: (line: string) => void;
}

/** discord.js waits out a 429 in silence, however long. This covers the login and the registration of commands. */
function reportLongWaits(rest: REST, say: Login['say']): void {
  rest.on(RESTEvents.Response, ({ path }, { status, headers }) => {
    if (status !== TOO_MANY_REQUESTS || !/^\/(gateway|applications)\//.test(path)) return;
    const waitMs = Number(headers.get('Retry-After')) * SECOND;
    if (waitMs >= LONG_WAIT_MS)
      say(`${rateLimitLine(waitMs)} The bot will try again then.\n${LIKELY_CAUSE_OF_429}`);
  });
}

function rationLogins(client: Client, { token, say }: Login): void {
  const rest = createOneTryRest(token, { api: client.rest.options.api, timeout: RECOUNT_TIMEOUT_MS });
  const buildIdentifyThrottler: WebSocketOptions['buildIdentifyThrottler'] = async (manager) => {
    const { session_start_limit: logins } = await manager.fetchGatewayInformation();
    const throttler = new LoginThrottler(logins, rest, say);
    client.ws.on(GatewayDispatchEvents.Ready, (_, shard: number) => throttler.noteSessionBegan(shard));
    return throttler;
  };
  client.options.ws = { ...client.options.ws, buildIdentifyThrottler };
}

export async function logIn(client: Client, options: Login): Promise<Client<true>> {
  const { token, closed, say } = options;
  reportLongWaits(client.rest, say);
  rationLogins(client, options);
  try {
    const gateway = (await client.rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const delay = loginDelay(gateway.session_start_limit);
    if (delay > 0) {
      say(delayedStartLine(gateway.session_start_limit.remaining, delay));
      await sleep(delay);
    }
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    // The close code arrives just after the failed login, and names the cause better.
    const login = client.login(token).catch((error) => sleep(100).then(() => Promise.reject(error)));
    return await Promise.race([closed, login.then(() => ready)]);
  } catch (error) {
    throw explain(error, client.rest.options.api);
  }
}
