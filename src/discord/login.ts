import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type Client,
  DefaultRestOptions,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  type REST,
  RESTEvents,
  Routes,
} from 'discord.js';
import { BAD_TOKEN, FatalError, loggable, PassingFatalError } from './errors.js';
import { duration } from './messages/text.js';

/** Discord resets the token of a bot that uses up its day's logins. */
const FEW_LOGINS = 50;
const LOGINS_KEPT_BACK = 5;
const UNAUTHORIZED = 401;

/** Spreads the last logins over the rest of the day, so that no crash loop can reach the end of them. */
export function loginDelay({ remaining, reset_after }: APIGatewayBotInfo['session_start_limit']): number {
  return remaining >= FEW_LOGINS ? 0 : Math.ceil(reset_after / Math.max(1, remaining - LOGINS_KEPT_BACK));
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
export function whenShutOut(client: Client, rest: REST): Promise<never> {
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

export async function logIn(client: Client, { token, closed, say }: Login): Promise<Client<true>> {
  try {
    const gateway = (await client.rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const delay = loginDelay(gateway.session_start_limit);
    if (delay > 0) {
      const { remaining } = gateway.session_start_limit;
      say(
        `Discord allows only ${remaining} more logins today, so the bot is waiting ${duration(delay)}. Has it been restarting in a loop?`,
      );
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
