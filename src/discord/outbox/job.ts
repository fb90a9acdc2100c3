import { createHash } from 'node:crypto';
import { type APIMessage, RateLimitError, type REST, Routes, SnowflakeUtil } from 'discord.js';
import { SECOND } from '../../lib/time.js';
import type { Host, Person } from '../../matches/index.js';
import type { MatchSummary } from '../../matches/summary.js';
import type { PrivateBoard, PublicBoard } from '../../matches/views.js';
import type { DiscordStore } from '../../store/tables/discord/index.js';
import type { PendingItem } from '../../store/tables/discord/outbox.js';
import type { OutboxItem } from '../../store/tables/discord/outbox-items.js';
import { isCausedBy, isRefusedForContent, isRejection, unlessRejected } from '../errors.js';
import { byDm, type Secret } from '../interactions/private-reply.js';
import { editOf, type Message, payloadOf, textIn, textOf } from '../message.js';
import type { Services } from '../services.js';
import { quietWakeTime } from '../settings/quiet-hours.js';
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
}

/** An item that cannot be sent yet says when to try again. `failed` lengthens the wait each time. */
export type SendResult = 'done' | 'failed' | { readonly at: number };

/** The item's match was deleted while the item was being sent. */
export class MatchDeleted extends Error {}

/** One try at sending one outbox item. */
export class Job {
  readonly host: Host;
  readonly store: DiscordStore;
  readonly matchId: number;
  /** The form in which Discord took the last message or edit, if it refused that as it was. */
  simplerForm: Message | null = null;
  #dmChannelId: string | null = null;
  #match: MatchSummary | null = null;

  constructor(
    readonly services: Services,
    readonly api: DiscordApi,
    readonly pending: PendingItem,
  ) {
    this.host = services.host;
    this.store = services.store;
    this.matchId = pending.matchId;
  }

  /** Loaded when first needed, since many items turn out to need no request. It is not loaded again. */
  get match(): MatchSummary {
    this.#match ??= this.host.views.summary(this.matchId);
    if (!this.#match) throw new MatchDeleted();
    return this.#match;
  }

  /** Call this before reading `match`, and one load serves both. */
  loadPublicBoard(): PublicBoard | null {
    const board = this.host.views.publicBoard(this.matchId);
    this.#match ??= board?.match ?? null;
    return board;
  }

  /** Like `loadPublicBoard`, this also loads `match`. */
  loadSeatBoard(seat: string): PrivateBoard | null {
    const board = this.host.views.seatBoard(this.matchId, seat);
    this.#match ??= board?.match ?? null;
    return board;
  }

  /** Whether this is the match's own channel or its thread. */
  isMatchChannel(id: string): boolean {
    const { channelId, threadId } = this.match.channel;
    return id === channelId || id === threadId;
  }

  /** Adds another item for the same match, due now. */
  enqueue(item: OutboxItem): void {
    this.store.outbox.enqueue(this.matchId, item, this.host.now());
  }

  /** When to look again if a notice at that time falls in quiet hours. A live match cannot wait for them. */
  quietUntil(person: Person, at = this.host.now()): number | null {
    return this.match.pace === 'live' ? null : quietWakeTime(person, at);
  }

  /** Whether a message that cannot wait should come without a sound. */
  wantsNoSound(userId: string): boolean {
    const person = this.host.profiles.get(userId);
    return person.notify === 'silent' || this.quietUntil(person) !== null;
  }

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

  /** Hands a secret to `send` along with its recipient's DM channel. A match played in DMs follows that channel. */
  byDm<T>(secret: Secret, send: (channelId: string, message: Message) => Promise<T>): Promise<T> {
    const { host, api, match } = this;
    return byDm(api.rest, host, secret, (channelId, message) => {
      this.#dmChannelId = channelId;
      if (match.channel.guildId === null && match.channel.channelId !== channelId)
        host.channels.update(match.id, { channelId });
      return send(channelId, message);
    });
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
    const identity = [this.match.requestId, this.pending.item.kind, channelId, occasion].join(' ');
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

  /** A refusal is not a failure here, since deleting only tidies up. Returns false if the bot has no access to the match's channel. */
  async tryRemove(channelId: string, messageId: string): Promise<boolean> {
    try {
      await this.api.rest.delete(Routes.channelMessage(channelId, messageId));
      return true;
    } catch (error) {
      if (!isRejection(error)) throw error;
      const isInServer = this.match.channel.guildId !== null && this.isMatchChannel(channelId);
      return !(isInServer && isCausedBy(error, 'forbidden'));
    }
  }

  /** A message that cannot be deleted now is deleted later. */
  async remove(channelId: string, messageId: string): Promise<void> {
    if (!(await this.tryRemove(channelId, messageId)))
      this.enqueue({ kind: 'retire', key: messageId, channelId });
  }
}
