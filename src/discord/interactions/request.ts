import type { BaseInteraction, User as DiscordUser } from 'discord.js';
import { formatRefusal, type Refusal } from '../../lib/checked.js';
import type { User } from '../../matches/context.js';
import { type Host, isDiskError } from '../../matches/index.js';
import { playerIn } from '../../matches/info.js';
import type { Display } from '../../matches/people/display.js';
import type { PrivateBoard } from '../../matches/views.js';
import type { ActionRow, Message } from '../message.js';
import { panelSecret } from '../messages/private.js';
import { isDmThePanel } from '../outbox/dm-panel.js';
import { oweRecheck, watchForLateEdit } from '../outbox/rechecks.js';
import {
  answerAside,
  answerAsideLater,
  answerPrivately,
  answerWhenReady,
  followUpPrivately,
  privateSourceOf,
  type Secret,
  seal,
} from './private-reply.js';

export function refusalText(refusal: Refusal): string {
  return `🚫 ${formatRefusal(refusal)}`;
}

/** A person under the name that they go by in this server. */
export function userOf(
  user: DiscordUser,
  member: { nickname: string | null } | { nick?: string | null } | null,
): User {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}

/** One interaction, with the private ways to answer it. */
export class Request<Interaction extends BaseInteraction = BaseInteraction> {
  readonly user: User;
  readonly #receivedAt: number;

  constructor(
    readonly host: Host,
    readonly interaction: Interaction,
  ) {
    this.user = userOf(interaction.user, interaction.member);
    this.#receivedAt = host.now();
  }

  /** The answer will take the place of a private message, which may be the player's panel. */
  get answersInPlace(): boolean {
    return privateSourceOf(this.interaction) !== null;
  }

  get display(): Display {
    return this.host.profiles.display(this.user.id);
  }

  async say(message: Message): Promise<void> {
    await answerPrivately(this.interaction, () => seal(this.user.id, message));
  }

  sayWhenReady(message: Promise<Message>): Promise<void> {
    return answerWhenReady(this.interaction, this.#sealed(message));
  }

  sayAsideLater(message: Promise<Message>): Promise<void> {
    return answerAsideLater(this.interaction, this.#sealed(message));
  }

  /** Leaves the clicked message as it is. */
  refuseAside(refusal: Refusal): Promise<void> {
    return answerAside(this.interaction, refusalText(refusal));
  }

  async refuse(refusal: Refusal, rows: readonly ActionRow[] = []): Promise<void> {
    await this.say({ content: refusalText(refusal), rows });
  }

  /** The answer will show something else where the panel was, so the opponent's move must not draw over it. */
  leavePanel(matchId: number, seat: string): void {
    if (this.answersInPlace)
      this.#note(() => this.host.addresses.updateContact(matchId, seat, { token: null, panelId: null }));
  }

  async showBoard(matchId: number, note: string | null = null): Promise<void> {
    const shown: PrivateBoard[] = [];
    const compose = (): Secret => {
      const board = this.host.views.privateBoard(matchId, this.user.id);
      if (!board.ok) return seal(this.user.id, { content: refusalText(board) });
      shown.push(board.value);
      return panelSecret(board.value, note);
    };
    const { timeout } = this.interaction.client.rest.options;
    await watchForLateEdit(
      timeout,
      () => answerPrivately(this.interaction, compose),
      () => {
        for (const { seat } of shown) oweRecheck(this.host, matchId, { kind: 'panel', seat });
      },
    );
    for (const board of shown) this.#note(() => this.#adoptPanel(board));
  }

  /** Shows the board beneath a public answer that has already been given. */
  async followWithBoard(matchId: number): Promise<void> {
    const board = this.host.views.privateBoard(matchId, this.user.id);
    if (!board.ok) return;
    const followUpId = await followUpPrivately(this.interaction, panelSecret(board.value));
    this.#note(() => this.#adoptPanel(board.value, followUpId));
  }

  /** Makes this answer the panel that updates itself. Only now that it has landed is its token any use. */
  #adoptPanel(board: PrivateBoard, followUpId: string | null = null): void {
    const { seat } = board;
    const { id, version } = board.info;
    const { addresses, outbox, views, now } = this.host;
    const panelId = followUpId ?? privateSourceOf(this.interaction);
    const { token } = this.interaction;
    const latest = views.info(id);
    if (!latest || playerIn(latest, this.user.id)?.seat !== seat) return;
    const before = addresses.contact(id, seat);
    // A later tap was answered first, and this answer may have drawn over it.
    if (before.token !== null && before.activeAt > this.#receivedAt) {
      outbox.owe(id, { kind: 'panel', seat }, now());
      return;
    }
    views.looked(board);
    addresses.updateContact(id, seat, {
      token,
      followUpId,
      activeAt: this.#receivedAt,
      seenVersion: version,
      panelId,
    });

    const isCurrent = latest.version === version;
    if (isCurrent) outbox.waive(id, { kind: 'panel', seat });
    else outbox.owe(id, { kind: 'panel', seat }, now());
    const dm = { kind: 'dm', seat } as const;
    const isInDm = panelId !== null && panelId === before.dmId;
    if (isInDm && isCurrent) outbox.waive(id, dm);
    else if (!isInDm && isDmThePanel(before) && latest.stage === 'play') outbox.owe(id, dm, now());
    else outbox.expedite(id, dm, now());
  }

  async #sealed(message: Promise<Message>): Promise<Secret> {
    return seal(this.user.id, await message);
  }

  /** Looking at a board must work on a full disk, where only its updating is lost. */
  #note(work: () => void): void {
    try {
      this.host.transaction(work);
    } catch (error) {
      if (!isDiskError(error)) throw error;
    }
  }
}
