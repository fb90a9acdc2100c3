import type { PaneAction, PaneResult, PaneSurroundings, PaneUser } from '../pane-protocol.js';
import type { Channel, Message, Modal } from '../protocol.js';
import { Connection, type Update } from './connection.js';

/** A channel as one user has it: what is in it, and where they left off. */
export interface ChannelState {
  messages: Map<string, Message>;
  unread: Set<string>;
  pings: Set<string>;
  draft: string;
  /** Undefined while the list follows the newest message. */
  scrollTop?: number;
}

/** One user's client: everything a pane shows, and everything it can do. */
export class PaneSession {
  surroundings: PaneSurroundings | undefined;
  connected = false;
  modal: Modal | undefined;
  /** Whose menu is open. */
  member: PaneUser | undefined;
  notice: string | undefined;
  /** A request to bring a message into view. A new object each time, so that it can repeat. */
  jump: { messageId: string } | undefined;
  /** Counts the times the composer was filled from outside, each of which should focus it. */
  prompts = 0;
  #channelId: string | undefined;
  readonly #channelStates = new Map<string, ChannelState>();
  readonly #met = new Set<string>();
  readonly #connection: Connection;
  readonly #onChange: () => void;

  constructor(user: string, onChange: () => void) {
    this.#onChange = onChange;
    this.#connection = new Connection(user, (update) => {
      this.#apply(update);
      onChange();
    });
  }

  get channel(): Channel | undefined {
    const channels = this.surroundings?.channels ?? [];
    const inServer = channels.find(({ guild_id }) => guild_id !== undefined);
    return channels.find(({ id }) => id === this.#channelId) ?? inServer ?? channels[0];
  }

  stateOf(channelId: string): ChannelState {
    const channelState = this.#channelStates.get(channelId) ?? {
      messages: new Map(),
      unread: new Set(),
      pings: new Set(),
      draft: '',
    };
    this.#channelStates.set(channelId, channelState);
    return channelState;
  }

  /** A client knows only the people whose data came with a message, and a mention that pings nobody carries none. */
  hasMet(userId: string): boolean {
    return this.#met.has(userId) || userId === this.surroundings?.me.id;
  }

  open(channelId: string, messageId?: string): void {
    if (!this.surroundings?.channels.some(({ id }) => id === channelId)) {
      this.showNotice('That channel is gone, or is not yours to see.');
      return;
    }
    const channelState = this.stateOf(channelId);
    if (channelState.unread.size > 0) channelState.scrollTop = undefined;
    channelState.unread.clear();
    channelState.pings.clear();
    this.#channelId = channelId;
    this.jump = messageId === undefined ? undefined : { messageId };
    this.showNotice(messageId && !channelState.messages.has(messageId) ? 'That message is gone.' : undefined);
  }

  showNotice(notice: string | undefined): void {
    this.notice = notice;
    this.#onChange();
  }

  setDraft(channelId: string, draft: string): void {
    this.stateOf(channelId).draft = draft;
    this.showNotice(undefined);
  }

  prompt(line: string): void {
    this.prompts += 1;
    if (this.channel) this.setDraft(this.channel.id, line);
  }

  setDmsOpen(open: boolean): void {
    if (this.surroundings) this.surroundings.me.dmsOpen = open;
    this.#onChange();
    void this.act({ kind: 'dms', open });
  }

  showMember(member: PaneUser | undefined): void {
    this.member = member;
    this.#onChange();
  }

  closeModal(): void {
    this.modal = undefined;
    this.#onChange();
  }

  async act(action: PaneAction): Promise<PaneResult> {
    const result = await this.#connection.request(action);
    if (result.modal) {
      this.modal = result.modal;
      this.#onChange();
    }
    return result;
  }

  #apply(update: Update): void {
    switch (update.kind) {
      case 'welcome':
        this.connected = true;
        this.surroundings = update.surroundings;
        for (const channelState of this.#channelStates.values()) channelState.messages.clear();
        for (const message of update.messages) this.#keep(message);
        break;
      case 'surroundings':
        this.surroundings = update.surroundings;
        break;
      case 'message':
        this.#keep(update.message);
        if (update.created) this.#noteArrival(update.message, update.pinged);
        break;
      case 'message-gone': {
        const { messages, unread, pings } = this.stateOf(update.channelId);
        for (const collection of [messages, unread, pings]) collection.delete(update.messageId);
        break;
      }
      case 'disconnected':
        this.connected = false;
    }
  }

  #keep(message: Message): void {
    const { id, channel_id, author, mentions, interaction_metadata: interaction } = message;
    this.stateOf(channel_id).messages.set(id, message);
    for (const user of [author, ...mentions, ...(interaction?.name ? [interaction.user] : [])])
      this.#met.add(user.id);
  }

  #noteArrival(message: Message, pinged: boolean): void {
    const channelState = this.stateOf(message.channel_id);
    if (message.channel_id === this.channel?.id) {
      // Only a message that the user caused may move their scroll position.
      const cause = message.interaction_metadata?.user ?? message.author;
      if (cause.id === this.surroundings?.me.id) channelState.scrollTop = undefined;
      return;
    }
    channelState.unread.add(message.id);
    const isDm = this.surroundings?.channels.find(({ id }) => id === message.channel_id)?.recipients;
    if (pinged || isDm) channelState.pings.add(message.id);
  }
}
