import { unlessDiskFails } from '../../store/errors.js';
import { TOKEN_LIFE_MS } from '../clocks/upkeep.js';
import type { Context } from '../context.js';

/** Every way in to the host notes each request here, before it is carried out and once it is answered. */
export class Receipts {
  /** The deferred requests that this process is still answering. */
  readonly #inHand = new Set<string>();

  constructor(private readonly context: Context) {}

  /** Returns false for a request that has come before, which must not be carried out again. */
  receive(requestId: string): boolean {
    const { store, now } = this.context;
    return unlessDiskFails(() => store.requests.add(requestId, now()), true);
  }

  noteAnswered(requestId: string): void {
    const { store, now } = this.context;
    unlessDiskFails(() => store.requests.markAnswered(requestId, now()), undefined);
  }

  /** Call before the sender is shown "thinking". The token lets a later start put something in its place. */
  noteDeferred(requestId: string, token: string): void {
    this.#inHand.add(requestId);
    unlessDiskFails(() => this.context.store.requests.keepToken(requestId, token, 1), undefined);
  }

  /** Call before a public answer. The token shows later whether that arrived. */
  notePublic(requestId: string, token: string): void {
    unlessDiskFails(() => this.context.store.requests.keepToken(requestId, token, 0), undefined);
  }

  /** Nothing more will be done to answer the request. */
  release(requestId: string): void {
    this.#inHand.delete(requestId);
  }

  /** The requests whose senders may have been left with "thinking". */
  abandoned(): { id: string; token: string }[] {
    const { store, now } = this.context;
    return store.requests.deferredSince(now() - TOKEN_LIFE_MS).filter(({ id }) => !this.#inHand.has(id));
  }

  tokenOf(requestId: string): string | null {
    return this.context.store.requests.get(requestId)?.token ?? null;
  }

  dropToken(requestId: string): void {
    this.context.store.requests.dropToken(requestId);
  }
}
