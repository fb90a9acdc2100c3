import { createHash } from 'node:crypto';
import {
  type APIMessage,
  type Guild,
  MessageFlags,
  RateLimitError,
  type REST,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { SECOND } from '../../lib/time.js';
import type { Host } from '../../matches/index.js';
import type { DiscordStore } from '../../store/tables/discord/index.js';
import type { PendingItem } from '../../store/tables/discord/outbox.js';
import { isCausedBy, isRefusedForContent, isRejection, unlessRejected } from '../errors.js';
import { byDm, type Secret, seal } from '../interactions/private-reply.js';
import { editOf, type Message, payloadOf, textIn, textOf } from '../message.js';
import type { Services } from '../services.js';
import { sendOrSimplify } from '../simplify.js';
import type { RateBudget } from './rate-budget.js';

const LONGEST_NONCE = 25;
const CLOCK_SKEW_MS = 10 * SECOND;

/** The bot's ways to call Discord. */
export interface DiscordApi {
  /** Uses the bot's token. It neither retries nor waits out a channel's limit: the outbox does both. */
  readonly rest: REST;
  /** What is left of Discord's global limit on `rest`. */
  readonly budget: RateBudget;
  /** For interaction tokens, which have limits of their own. */
  readonly tokenRest: REST;
  readonly applicationId: string;
  readonly botId: string;
  /** The servers' channels and roles, as the gateway last gave them. */
  readonly guilds: ReadonlyMap<string, Guild>;
}

/** An item that cannot be sent yet says when to try again. `failed` lengthens the wait each time. */
export type SendResult = 'done' | 'failed' | { readonly at: number };

/** One try at sending one outbox item, whether it is a match's or a server's. */
export abstract class Sender<Pending extends PendingItem> {
  readonly host: Host;
  readonly store: DiscordStore;
  /** The form in which Discord took the last message or edit, if it refused that as it was. */
  simplerForm: Message | null = null;
  #dmChannelId: string | null = null;

  constructor(
    readonly services: Services,
    readonly api: DiscordApi,
    readonly pending: Pending,
  ) {
    this.host = services.host;
    this.store = services.store;
  }

  /** Tells this sender's messages from those of others, in their nonces. */
  protected abstract get identity(): string;

  /** Looks among the bot's own messages from about that time on. */
  async find(
    channelId: string,
    sentAt: number,
    isWanted: (message: APIMessage) => boolean,
  ): Promise<APIMessage | null> {
    const after = SnowflakeUtil.generate({ timestamp: sentAt - CLOCK_SKEW_MS });
    const query = new URLSearchParams({ after: String(after), limit: '100' });
    const history = await unlessRejected(this.api.rest.get(Routes.channelMessages(channelId), { query }));
    const messages = Array.isArray(history) ? (history as APIMessage[]) : [];
    return messages.find((message) => message.author.id === this.api.botId && isWanted(message)) ?? null;
  }

  /** The message that an earlier try sent without learning whether it arrived. */
  async recover(): Promise<APIMessage | null> {
    const { sending } = this.pending;
    return (
      sending && this.find(sending.channelId, sending.at, (message) => textIn(message) === sending.content)
    );
  }

  /** The id of the public answer to a request, if a crash kept it from the store. */
  async findAnswer(requestId: string, channelId: string, askedAt: number): Promise<string | null> {
    const { tokenRest, applicationId } = this.api;
    const token = this.store.tokens.find(requestId);
    // The token needs no permission to read the channel, but lasts only 15 minutes.
    const byToken =
      token &&
      (await unlessRejected(tokenRest.get(Routes.webhookMessage(applicationId, token), { auth: false })));
    const answer =
      (byToken as APIMessage | null) ??
      (await this.find(channelId, askedAt, (message) => message.interaction_metadata?.id === requestId));
    // The answer is a private apology if Discord refused the public one.
    return !answer || (answer.flags ?? 0) & MessageFlags.Ephemeral ? null : answer.id;
  }

  /** Hands a secret to `send` along with its recipient's DM channel. */
  byDm<T>(secret: Secret, send: (channelId: string, message: Message) => Promise<T>): Promise<T> {
    return byDm(this.api.rest, this.host, secret, (channelId, message) => {
      this.#dmChannelId = channelId;
      return send(channelId, message);
    });
  }

  /** For what the person can also read elsewhere: a DM that is refused is dropped. */
  async sendDm(userId: string, message: Message, occasion: string): Promise<SendResult> {
    try {
      await this.byDm(seal(userId, message), (channelId, sealed) => this.send(channelId, sealed, occasion));
    } catch (error) {
      // Being told to open DMs more slowly is worth another try.
      if (!isRejection(error) || isCausedBy(error, 'tooManyDms')) throw error;
    }
    return 'done';
  }

  async #sendOrSimplify<T>(
    channelId: string,
    message: Message,
    send: (form: Message) => Promise<T>,
    lastResort?: Message,
  ): Promise<T> {
    // Most refusals of a DM are about the person or the bot, and sending more would look like spam.
    const mayHelp = (error: unknown): boolean =>
      channelId === this.#dmChannelId
        ? isCausedBy(error, 'badContent', 'uploadsLimited')
        : isRefusedForContent(error);
    const { value, form } = await sendOrSimplify(message, send, { mayHelp, lastResort });
    this.simplerForm = form === message ? null : form;
    return value;
  }

  /**
   * Sends so that a repeat can be caught: by Discord through the nonce for a few minutes, and by
   * `recover` after that. `occasion` tells apart messages that rightly say the same.
   */
  send(channelId: string, message: Message, occasion: string, lastResort?: Message): Promise<string> {
    return this.#sendOrSimplify(
      channelId,
      message,
      (form) => this.#post(channelId, form, occasion),
      lastResort,
    );
  }

  async #post(channelId: string, message: Message, occasion: string): Promise<string> {
    const { outbox } = this.store;
    const { body, files } = payloadOf(message);
    // Anyone in the channel can read a nonce, so it is made of nothing private.
    const identity = [this.identity, this.pending.item.kind, channelId, occasion].join(' ');
    const nonce = createHash('sha256').update(identity).digest('base64url').slice(0, LONGEST_NONCE);
    outbox.markSending(this.pending, { channelId, content: textOf(message), occasion, at: this.host.now() });
    try {
      const request = { body: { ...body, nonce, enforce_nonce: true }, files };
      return ((await this.api.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
    } catch (error) {
      if (isRejection(error) || error instanceof RateLimitError)
        outbox.markSending(this.pending, this.pending.sending);
      throw error;
    }
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    const route = Routes.channelMessage(channelId, messageId);
    await this.#sendOrSimplify(channelId, message, (form) => this.api.rest.patch(route, editOf(form)));
  }

  /** Edits a public message that is kept current for long, and says if it is no longer there to edit. */
  async editKept(
    channelId: string,
    messageId: string,
    message: Message,
  ): Promise<'edited' | 'deleted' | 'not ours'> {
    try {
      await this.edit(channelId, messageId, message).catch(async (error) => {
        if (!isCausedBy(error, 'archived')) throw error;
        // Edits do not keep a thread active, so one that holds such a message is archived in time.
        await this.api.rest.patch(Routes.channel(channelId), { body: { archived: false } });
        await this.edit(channelId, messageId, message);
      });
      return 'edited';
    } catch (error) {
      if (isCausedBy(error, 'messageGone')) return 'deleted';
      if (isCausedBy(error, 'notOurs')) return 'not ours';
      throw error;
    }
  }
}
