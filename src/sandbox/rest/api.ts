import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '../errors.js';
import { Signal } from '../signal.js';
import { type RequestBody, readBody } from './body.js';
import { type HttpAnswer, type RateLimits, tooManyRequests } from './rate-limits.js';
import { matchRoute, type Route, type RouteCall, type RouteMatch, readField } from './route.js';

export interface BotRequest {
  method: string;
  /** Decoded, with no `/api/v10` and no query: `/webhooks/1/abc/messages/@original`. */
  path: string;
  /** The JSON body, or the `payload_json` of an upload. */
  body: unknown;
  files: { name: string; data: Buffer }[];
  /** `'public'`, or the id of the one user who would see it. */
  audience: string;
}

export interface AnsweredRequest extends BotRequest {
  /** 0 when a fault kept the request from being handled or answered. */
  status: number;
  /** Discord's error code, on a refusal. */
  code?: number;
  response: unknown;
  fault?: Fault;
}

interface StatusFault {
  status: number;
  code?: number;
  /** How long a 429 says to wait. The default is one second. */
  retryAfterMs?: number;
  global?: boolean;
  /** Carry the request out, and only then answer with the failure. */
  afterCommit?: boolean;
}

/** The request is carried out only after this much real time, even if the bot has given up on it. */
interface DelayFault {
  delayMs: number;
}

export type Fault = StatusFault | DelayFault | 'hang' | 'reset' | 'reset-after-commit';
export type FaultHook = (request: BotRequest) => Fault | undefined | Promise<Fault | undefined>;

function refusal(error: unknown): HttpAnswer {
  if (error instanceof ApiError) return { status: error.status, body: error.body };
  throw error;
}

function answerFault({ status, code, retryAfterMs = 1000, global }: StatusFault): HttpAnswer {
  if (status === 429) return tooManyRequests(retryAfterMs, global ? 'global' : 'user', code);
  return { status, body: { message: `${status}: ${STATUS_CODES[status]}`, code: code ?? 0 } };
}

function write(response: ServerResponse, { status, headers, body }: HttpAnswer): void {
  response.writeHead(status, {
    ...headers,
    ...(body !== undefined && { 'Content-Type': 'application/json' }),
  });
  response.end(JSON.stringify(body));
}

/** Takes a REST request through faults, authorization and rate limits to its route. */
export class Api {
  readonly requests = new Signal<AnsweredRequest>();
  faultHook: FaultHook | undefined;
  rateLimits: RateLimits | undefined;
  readonly #routes: readonly Route[];
  readonly #acceptsToken: (token: string) => boolean;

  constructor(routes: readonly Route[], acceptsToken: (token: string) => boolean) {
    this.#routes = routes;
    this.#acceptsToken = acceptsToken;
  }

  async serve(incoming: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const method = incoming.method ?? 'GET';
    const path = url.pathname.replace(/^\/api\/v10/, '').replaceAll('%40', '@');
    const match = matchRoute(this.#routes, method, path);
    let payload: RequestBody = { body: undefined, uploads: [] };
    let unreadable: HttpAnswer | undefined;
    try {
      payload = await readBody(incoming);
    } catch (error) {
      unreadable = refusal(error);
    }
    const call: RouteCall = { params: match?.params ?? {}, query: url.searchParams, ...payload };
    const audience = (): string => match?.route.audience?.(call) ?? 'public';
    const files = payload.uploads.map(({ name, data }) => ({ name, data }));
    const request = { method, path, body: payload.body, files };

    const injected = await this.faultHook?.({ ...request, audience: audience() });
    const isDelay = typeof injected === 'object' && 'delayMs' in injected;
    if (isDelay) await sleep(injected.delayMs, undefined, { ref: false });
    const fault = isDelay ? undefined : injected;
    // The audience may have changed while the hook was awaited.
    const seenBy = audience();
    const isHandled =
      !fault || fault === 'reset-after-commit' || (typeof fault === 'object' && fault.afterCommit);
    const handled = isHandled
      ? (unreadable ?? this.#answer(match, call, incoming.headers.authorization))
      : undefined;
    const sent = typeof fault === 'object' ? answerFault(fault) : fault ? undefined : handled;

    if (sent) write(response, sent);
    else if (fault !== 'hang' && !incoming.socket.destroyed) incoming.socket.resetAndDestroy();

    // The log tells what Discord did, which after a commit is not what the bot was told.
    const { status, body } = handled ?? sent ?? { status: 0 };
    const code = status >= 400 ? readField(body, 'code') : undefined;
    this.requests.emit({
      ...request,
      audience: seenBy,
      status,
      response: body,
      ...(typeof code === 'number' && { code }),
      ...(injected && { fault: injected }),
    });
  }

  #answer(match: RouteMatch | undefined, call: RouteCall, authorization = ''): HttpAnswer {
    if (!match) return refusal(new ApiError('unknownRoute'));
    const isAuthorized = authorization.startsWith('Bot ') && this.#acceptsToken(authorization.slice(4));
    if (!match.route.byToken && !isAuthorized) return refusal(new ApiError('unauthorized'));
    const limited = this.rateLimits?.admit(match);
    const answer = limited?.refusal ?? this.#handle(match.route, call);
    return { ...answer, headers: { ...limited?.headers, ...answer.headers } };
  }

  #handle(route: Route, call: RouteCall): HttpAnswer {
    try {
      const body = route.handle(call);
      return { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      return refusal(error);
    }
  }
}
