import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type IIdentifyThrottler,
  type REST,
  Routes,
  SimpleIdentifyThrottler,
} from 'discord.js';
import { DAY, MINUTE, SECOND } from '../../lib/time.js';
import { delayedReconnectLine, refusedLoginsLine } from './operator-text.js';

export type Logins = APIGatewayBotInfo['session_start_limit'];

/** Discord resets the token of a bot that uses up its day's logins. */
const FEW_LOGINS = 50;
const LOGINS_KEPT_BACK = 5;
const SECOND_RETRY_MS = 10 * SECOND;
/** A day of logins at this interval is well within Discord's thousand. */
const LONGEST_RETRY_MS = 2 * MINUTE;

/** Spreads the last logins over the rest of the day, so that no loop can reach the end of them. */
export function loginDelay({ remaining, reset_after }: Logins): number {
  return remaining >= FEW_LOGINS ? 0 : Math.ceil(reset_after / Math.max(1, remaining - LOGINS_KEPT_BACK));
}

/** One refusal is ordinary, and discord.js already waits five seconds after it. */
function retryDelay(refusals: number): number {
  return refusals < 2 ? 0 : Math.min(LONGEST_RETRY_MS, SECOND_RETRY_MS * 2 ** (refusals - 2));
}

/** Rations the logins that discord.js makes by itself, which after an invalid session it would repeat without limit. */
export class LoginThrottler implements IIdentifyThrottler {
  readonly #spacing: SimpleIdentifyThrottler;
  /** By shard, the logins since its last session began. A shard that has never logged in is absent. */
  readonly #tries = new Map<number, number>();
  /** By shard. Discord may close a connection that waits, and the next must not start the wait again. */
  readonly #dueAt = new Map<number, number>();
  #logins: Logins;
  #countedAt = Date.now();

  constructor(
    logins: Logins,
    private readonly rest: REST,
    private readonly say: (line: string) => void,
  ) {
    this.#logins = logins;
    this.#spacing = new SimpleIdentifyThrottler(logins.max_concurrency);
  }

  noteSessionBegan(shard: number): void {
    this.#tries.set(shard, 0);
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const tries = this.#tries.get(shard);
    // A start has already waited for its first logins.
    if (tries !== undefined && !this.#dueAt.has(shard)) {
      await this.#recount();
      signal.throwIfAborted();
      this.#dueAt.set(shard, this.#schedule(tries));
    }
    await sleep(Math.max(0, (this.#dueAt.get(shard) ?? 0) - Date.now()), null, { signal });
    await this.#spacing.waitForIdentify(shard, signal);
    signal.throwIfAborted();
    this.#dueAt.delete(shard);
    this.#tries.set(shard, (tries ?? 0) + 1);
    this.#logins = { ...this.#logins, remaining: this.#logins.remaining - 1 };
  }

  /** The gateway can work while the REST API does not, and the bot then goes by its own count. */
  async #recount(): Promise<void> {
    const gateway = (await this.rest.get(Routes.gatewayBot()).catch(() => null)) as APIGatewayBotInfo | null;
    const { total, remaining, reset_after } = this.#logins;
    const leftMs = reset_after - (Date.now() - this.#countedAt);
    const own = leftMs > 0 ? { remaining, reset_after: leftMs } : { remaining: total, reset_after: DAY };
    this.#logins = gateway?.session_start_limit ?? { ...this.#logins, ...own };
    this.#countedAt = Date.now();
  }

  /** Shards share the day's logins, so each waits its share after those that are already waiting. */
  #schedule(refusals: number): number {
    const now = Date.now();
    const { remaining, reset_after } = this.#logins;
    const share = loginDelay(this.#logins);
    const queuedMs = Math.max(now, ...this.#dueAt.values()) - now;
    const delay = share > 0 ? Math.min(queuedMs + share, reset_after) : retryDelay(refusals);
    if (share > 0) this.say(delayedReconnectLine(remaining, delay));
    else if (delay > 0) this.say(refusedLoginsLine(refusals, delay));
    return now + delay;
  }
}
