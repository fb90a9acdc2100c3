import type { Message } from '../protocol.js';
import { isLoading } from '../world/messages.js';
import type { World } from '../world/world.js';

/** A bot that dies after deferring never fills its reply, and its test must not hang on that. */
const TIMEOUT_MS = 10_000;

/** Waits for "thinking" messages to be filled. */
export class DeferredReplies {
  readonly #world: World;
  readonly #waiting = new Map<string, () => void>();

  constructor(world: World) {
    this.#world = world;
    world.changes.listen((change) => {
      if ('stored' in change) this.#waiting.get(change.stored.message.id)?.();
    });
  }

  /** The message once it is filled, still loading if that takes too long, or undefined if it is deleted. */
  filled(id: string): Promise<Message | undefined> {
    const current = (): Message | undefined => this.#world.messages.get(id)?.message;
    const message = current();
    if (!message || !isLoading(message)) return Promise.resolve(message);
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        resolve(current());
      };
      const timer = setTimeout(finish, TIMEOUT_MS);
      this.#waiting.set(id, finish);
    });
  }

  close(): void {
    for (const finish of this.#waiting.values()) finish();
  }
}
