import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError, type REST } from 'discord.js';
import { isFromNetwork } from '../../../discord/errors.js';
import { LONG_WAIT_MS } from '../../../discord/gateway/login.js';
import { Rest } from '../../../discord/rest.js';
import { SECOND } from '../../../lib/time.js';
import type { Settings } from '../../settings/index.js';

const TIMEOUT_MS = 15 * SECOND;
/** A running bot may be using up the same channel's limit. */
const MOST_WAITS = 10;

/** The bot's own client, so that its way of writing uploads is checked too. `persist` does the waiting. */
export function createRest({ token, apiUrl }: Settings): REST {
  const options = {
    ...(apiUrl && { api: apiUrl }),
    timeout: TIMEOUT_MS,
    retries: 0,
    rejectOnRateLimit: () => true,
  };
  return new Rest(options, async () => {}).setToken(token ?? '');
}

/**
 * Waits out ordinary rate limits, and tries once more if there is no answer. `signal` ends a wait, but never a request
 * that is on its way, since its answer says what there is to clean up.
 */
export async function persist<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let [waits, mayRetry] = [0, true];
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof RateLimitError && error.retryAfter < LONG_WAIT_MS && waits++ < MOST_WAITS)
        await sleep(error.retryAfter, undefined, { signal: mayRetry ? signal : undefined });
      else if (mayRetry && isFromNetwork(error)) mayRetry = false;
      else throw error;
    }
  }
}
