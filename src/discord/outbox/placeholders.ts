import { type APIMessage, MessageFlags, Routes } from 'discord.js';
import { SECOND } from '../../lib/time.js';
import { isRejection } from '../errors.js';
import type { FailureLog } from '../failure-log.js';
import { editOf } from '../message.js';
import { INTERRUPTED } from '../messages/plain.js';
import type { Services } from '../services.js';
import type { DiscordApi } from './sender.js';

const RETRY_MS = 5 * SECOND;

/** Replaces the "thinking" messages whose answers were cut off, by a crash or by the network. */
export class Placeholders {
  filling: Promise<void> | null = null;
  #retryAt = 0;

  constructor(
    private readonly services: Services,
    private readonly api: DiscordApi,
    private readonly failures: FailureLog,
  ) {}

  wake(): void {
    if (this.filling || this.services.host.now() < this.#retryAt) return;
    const abandoned = this.services.deferredAnswers.abandoned();
    if (abandoned.length === 0) return;
    this.filling = Promise.all(abandoned.map(({ requestId, token }) => this.#fill(requestId, token))).then(
      () => {
        this.filling = null;
      },
    );
  }

  async #fill(requestId: string, token: string): Promise<void> {
    const { tokenRest, applicationId } = this.api;
    const route = Routes.webhookMessage(applicationId, token);
    const fill = async (): Promise<void> => {
      // The real answer may have landed just before the crash.
      const { flags = 0 } = (await tokenRest.get(route, { auth: false })) as APIMessage;
      if (flags & MessageFlags.Loading) await tokenRest.patch(route, { ...editOf(INTERRUPTED), auth: false });
    };
    try {
      await fill().catch((error) => {
        if (!isRejection(error)) throw error;
      });
      this.services.store.tokens.drop(requestId);
    } catch (error) {
      this.failures.note('An unfinished answer could not be filled in', error);
      this.#retryAt = this.services.host.now() + RETRY_MS;
    }
  }
}
