import { Routes } from 'discord.js';
import { isLive } from '../../kit/clock.js';
import type { Person } from '../../matches/index.js';
import type { MatchSummary } from '../../matches/summary.js';
import type { PrivateBoard, PublicBoard } from '../../matches/views.js';
import type { PendingForMatch } from '../../store/tables/discord/outbox.js';
import type { OutboxItem } from '../../store/tables/discord/outbox-items.js';
import { isCausedBy, isRejection } from '../errors.js';
import type { Secret } from '../interactions/private-reply.js';
import type { Message } from '../message.js';
import { quietWakeTime } from '../settings/quiet-hours.js';
import { Sender } from './sender.js';

/** The item's match was deleted while the item was being sent. */
export class MatchDeleted extends Error {}

/** One try at sending one of a match's outbox items. */
export class Job extends Sender<PendingForMatch> {
  #match: MatchSummary | null = null;

  get matchId(): number {
    return this.pending.matchId;
  }

  protected get identity(): string {
    return this.match.requestId;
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
    return isLive(this.match.pace) ? null : quietWakeTime(person, at);
  }

  /** Whether a message that cannot wait should come without a sound. */
  wantsNoSound(userId: string): boolean {
    const person = this.host.profiles.get(userId);
    return person.notify === 'silent' || this.quietUntil(person) !== null;
  }

  /** A match played in DMs follows its player's DM channel. */
  override byDm<T>(secret: Secret, send: (channelId: string, message: Message) => Promise<T>): Promise<T> {
    const { host, match } = this;
    return super.byDm(secret, (channelId, message) => {
      if (match.channel.guildId === null && match.channel.channelId !== channelId)
        host.channels.update(match.id, { channelId });
      return send(channelId, message);
    });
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
