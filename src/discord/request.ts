import type { BaseInteraction } from 'discord.js';
import { formatRefusal, type Refusal } from '../games/rules.js';
import type { User } from '../matches/context.js';
import { type Host, isDiskError } from '../matches/index.js';
import type { PrivateBoard } from '../matches/views.js';
import { isDmThePanel } from './dm-panel.js';
import { answerPrivately, privateSourceOf, type Secret, seal } from './door.js';
import type { ActionRow, Message } from './message.js';
import { panelSecret } from './messages/private.js';

export function refusalText(refusal: Refusal): string {
  return `🚫 ${formatRefusal(refusal)}`;
}

/** One interaction, with the private ways to answer it. */
export class Request<Interaction extends BaseInteraction = BaseInteraction> {
  readonly user: User;
  readonly #receivedAt: number;

  constructor(
    readonly host: Host,
    readonly interaction: Interaction,
  ) {
    const { user, member } = interaction;
    const nickname = member && ('nickname' in member ? member.nickname : member.nick);
    this.user = { id: user.id, name: nickname ?? user.displayName };
    this.#receivedAt = host.now();
  }

  /** The answer will take the place of a private message, which may be the player's panel. */
  get answersInPlace(): boolean {
    return privateSourceOf(this.interaction) !== null;
  }

  async say(message: Message): Promise<void> {
    await answerPrivately(this.interaction, () => seal(this.user.id, message), this.host.now());
  }

  async refuse(refusal: Refusal, rows: readonly ActionRow[] = []): Promise<void> {
    await this.say({ content: refusalText(refusal), rows });
  }

  /** Shows something else where the panel was, and keeps the opponent's move from drawing over it. */
  async coverPanel(matchId: number, seat: string, message: Message): Promise<void> {
    if (this.answersInPlace)
      this.#note(() => this.host.addresses.updateContact(matchId, seat, { token: null, panelId: null }));
    await this.say(message);
  }

  async showBoard(matchId: number, note: string | null = null): Promise<void> {
    const shown: PrivateBoard[] = [];
    const compose = (): Secret => {
      const board = this.host.views.privateBoard(matchId, this.user.id);
      if (!board.ok) return seal(this.user.id, { content: refusalText(board) });
      shown.push(board.value);
      return panelSecret(board.value, note);
    };
    await answerPrivately(this.interaction, compose, this.host.now());
    for (const board of shown) this.#note(() => this.#adoptPanel(board));
  }

  /** Makes this answer the panel that updates itself. Only now that it has landed is its token any use. */
  #adoptPanel({ info: { id, version }, seat }: PrivateBoard): void {
    const { addresses, outbox, views, now } = this.host;
    const panelId = privateSourceOf(this.interaction);
    const { token } = this.interaction;
    const latest = views.info(id);
    if (!latest?.players.some(({ userId }) => userId === this.user.id)) return;
    const before = addresses.contact(id, seat);
    addresses.updateContact(id, seat, { token, activeAt: this.#receivedAt, seenVersion: version, panelId });

    const isCurrent = latest.version === version;
    if (isCurrent) outbox.waive(id, { kind: 'panel', seat });
    else outbox.owe(id, { kind: 'panel', seat }, now());
    const dm = { kind: 'dm', seat } as const;
    const isInDm = panelId !== null && panelId === before.dmId;
    if (isInDm && isCurrent) outbox.waive(id, dm);
    else if (!isInDm && isDmThePanel(before) && latest.stage === 'play') outbox.owe(id, dm, now());
    else outbox.expedite(id, dm, now());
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
