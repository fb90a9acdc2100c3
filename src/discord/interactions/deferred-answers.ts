import { unlessDiskFails } from '../../matches/index.js';
import type { Tokens } from '../../store/tables/discord/tokens.js';
import { TOKEN_LIFE_MS } from '../limits.js';

/** Tracks the senders who are shown "thinking", so that none is left with it after a crash or a failed answer. */
export class DeferredAnswers {
  /** The requests that this process is still answering. */
  readonly #inProgress = new Set<string>();
  /** Saves a query after every answer. The last run of the bot may have left some. */
  #mayHaveAbandoned = true;

  constructor(
    private readonly tokens: Tokens,
    private readonly now: () => number,
  ) {}

  /** Call before the sender is shown "thinking". */
  begin(requestId: string, token: string): void {
    this.#inProgress.add(requestId);
    unlessDiskFails(() => this.tokens.keep(requestId, token, this.now(), { isDeferred: true }), undefined);
  }

  /** Call for every request, once nothing more will be done to answer it. */
  end(requestId: string, isAnswered: boolean): void {
    if (!this.#inProgress.delete(requestId)) return;
    if (isAnswered) unlessDiskFails(() => this.tokens.drop(requestId), undefined);
    else this.#mayHaveAbandoned = true;
  }

  /** The requests whose senders may have been left with "thinking". */
  abandoned(): { requestId: string; token: string }[] {
    if (!this.#mayHaveAbandoned) return [];
    const abandoned = this.tokens
      .deferredSince(this.now() - TOKEN_LIFE_MS)
      .filter(({ requestId }) => !this.#inProgress.has(requestId));
    this.#mayHaveAbandoned = abandoned.length > 0;
    return abandoned;
  }
}
