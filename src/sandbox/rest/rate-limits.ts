import type { World } from '../world/world.js';
import type { RouteMatch } from './route.js';

export interface HttpAnswer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

interface Limit {
  requests: number;
  periodMs: number;
}

const GLOBAL: Limit = { requests: 50, periodMs: 1000 };
const CHANNEL_ROUTE: Limit = { requests: 5, periodMs: 5000 };
const OLD_MESSAGE_EDITS: Limit = { requests: 3, periodMs: 6000 };
const OLD_MESSAGE_MS = 3_600_000;

export function tooManyRequests(
  waitMs: number,
  scope: 'user' | 'global' | 'shared',
  code?: number,
): HttpAnswer {
  const global = scope === 'global';
  return {
    status: 429,
    headers: {
      'Retry-After': String(Math.ceil(waitMs / 1000)),
      'X-RateLimit-Scope': scope,
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
    body: { message: 'You are being rate limited.', retry_after: waitMs / 1000, global, code },
  };
}

/** Fixed windows on real time, because a client waits them out on real time. */
export class RateLimits {
  readonly #world: World;
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Counts a request. Gives the headers that its answer must carry, and the refusal if it is one too many. */
  admit({ route, params }: RouteMatch): { headers: Record<string, string>; refusal?: HttpAnswer } {
    if (route.byToken) return { headers: {} };
    const global = this.#count('global', GLOBAL);
    if (global.remaining < 0) return { headers: {}, refusal: tooManyRequests(global.waitMs, 'global') };
    if (params.channel === undefined) return { headers: {} };

    const bucket = Buffer.from(route.method + route.path).toString('base64url');
    const { remaining, waitMs } = this.#count(`${bucket} ${params.channel}`, CHANNEL_ROUTE);
    const headers = {
      'X-RateLimit-Bucket': bucket,
      'X-RateLimit-Limit': String(CHANNEL_ROUTE.requests),
      'X-RateLimit-Remaining': String(Math.max(0, remaining)),
      'X-RateLimit-Reset': ((Date.now() + waitMs) / 1000).toFixed(3),
      'X-RateLimit-Reset-After': (waitMs / 1000).toFixed(3),
    };
    if (remaining < 0) return { headers, refusal: tooManyRequests(waitMs, 'user') };

    if (route.method === 'PATCH' && this.#isOld(params.message)) {
      const edits = this.#count(`old edits ${params.channel}`, OLD_MESSAGE_EDITS);
      if (edits.remaining < 0) return { headers, refusal: tooManyRequests(edits.waitMs, 'shared', 30046) };
    }
    return { headers };
  }

  #isOld(messageId: string | undefined): boolean {
    const stored = this.#world.messages.get(messageId ?? '');
    return stored !== undefined && this.#world.now() - Date.parse(stored.message.timestamp) > OLD_MESSAGE_MS;
  }

  #count(key: string, { requests, periodMs }: Limit): { remaining: number; waitMs: number } {
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + periodMs };
      this.#windows.set(key, window);
    }
    window.used += 1;
    return { remaining: requests - window.used, waitMs: Math.ceil(window.endsAt - now) };
  }
}
