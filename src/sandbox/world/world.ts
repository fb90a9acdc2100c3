import { ChannelType } from 'discord-api-types/v10';
import { SandboxError } from '../errors.js';
import type { Channel, Command, Message } from '../protocol.js';
import { Signal } from '../signal.js';
import { Files } from './files.js';
import { FIRST_BOT_ID, fixedId, type Person } from './people.js';

export interface StoredChannel {
  channel: Channel;
  /** When a thread last saw something that puts off its archiving. */
  activeAt?: number;
  botPermissions?: string;
  /** A private thread that the bot is not in, or the DM of an earlier application. */
  excludesBot?: boolean;
}

/** `message` is replaced on every change and never mutated, so it serves as a snapshot. */
export interface StoredMessage {
  message: Message;
  /** The only user who sees an ephemeral message. */
  onlyFor?: string;
  dismissed?: boolean;
}

export type Change =
  | { kind: 'message'; stored: StoredMessage; created: boolean; pinged: readonly string[] }
  | { kind: 'message-deleted'; stored: StoredMessage }
  | { kind: 'channel'; event: 'CREATE' | 'UPDATE' | 'DELETE'; channel: Channel }
  | { kind: 'thread-membership'; channel: Channel }
  | { kind: 'bot-membership' }
  | { kind: 'availability' }
  | { kind: 'settings' };

const DISCORD_EPOCH = 1_420_070_400_000;

/** Everything that Discord would remember, with an event for each change. It holds no rules. */
export class World {
  readonly changes = new Signal<Change>();
  readonly files = new Files();
  readonly people = new Map<string, Person>();
  readonly channels = new Map<string, StoredChannel>();
  readonly messages = new Map<string, StoredMessage>();
  commands: Command[] = [];
  /** Also the id of the application. */
  botId = FIRST_BOT_ID;
  botInGuild = true;
  /** The server has the commands even while it lacks the bot. */
  keepsCommands = false;
  isGuildAvailable = true;
  areUploadsLimited = false;
  /** Starts above every fixed id. */
  lastId = 300_000_000_000_000_000n;
  lastSerial = 1000;
  readonly #history = new Map<string, Map<string, StoredMessage>>();
  readonly #pings = new Map<string, Message[]>();

  constructor(
    readonly origin: string,
    readonly now: () => number,
  ) {}

  get bot(): Person {
    return this.person(this.botId);
  }

  timestamp(): string {
    return new Date(this.now()).toISOString();
  }

  /** A snowflake of the present moment, and greater than all before it. */
  nextId(): string {
    const timed = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.lastId = timed > this.lastId ? timed : this.lastId + 1n;
    return String(this.lastId);
  }

  /** An id that depends only on how many came before, so that two like sandboxes agree on it. */
  nextFixedId(): string {
    this.lastSerial += 1;
    return fixedId(this.lastSerial);
  }

  person(id: string): Person {
    const person = this.people.get(id);
    if (!person) throw new SandboxError(`There is no user ${id}.`);
    return person;
  }

  addPerson(person: Person): void {
    this.people.set(person.user.id, person);
    if (!person.user.bot) {
      const channel = { id: person.dmChannelId, type: ChannelType.DM, recipients: [person.user] };
      this.channels.set(channel.id, { channel });
    }
    this.changes.emit({ kind: 'settings' });
  }

  updatePerson(id: string, patch: Partial<Person>): void {
    this.addPerson(Object.assign(this.person(id), patch));
  }

  putChannel(stored: StoredChannel): void {
    const { channel } = stored;
    const event = this.channels.has(channel.id) ? 'UPDATE' : 'CREATE';
    this.channels.set(channel.id, stored);
    this.changes.emit({ kind: 'channel', event, channel });
    this.#showThread(channel.id, channel);
  }

  removeChannel(channel: Channel): void {
    for (const child of this.childrenOf(channel.id)) this.removeChannel(child);
    for (const stored of this.history(channel.id)) this.removeMessage(stored);
    this.#history.delete(channel.id);
    this.channels.delete(channel.id);
    this.changes.emit({ kind: 'channel', event: 'DELETE', channel });
    this.#showThread(channel.id, undefined);
  }

  childrenOf(channelId: string): Channel[] {
    return [...this.channels.values()].map(({ channel }) => channel).filter((c) => c.parent_id === channelId);
  }

  /** Oldest first, with everyone's ephemeral messages. */
  history(channelId: string): StoredMessage[] {
    return [...(this.#history.get(channelId)?.values() ?? [])];
  }

  addMessage(stored: StoredMessage, pinged: readonly string[] = []): void {
    const { message } = stored;
    this.messages.set(message.id, stored);
    const history = this.#history.get(message.channel_id) ?? new Map<string, StoredMessage>();
    this.#history.set(message.channel_id, history.set(message.id, stored));
    for (const userId of pinged) {
      const pings = this.#pings.get(userId);
      if (pings) pings.push(message);
      else this.#pings.set(userId, [message]);
    }
    this.changes.emit({ kind: 'message', stored, created: true, pinged });
  }

  updateMessage(stored: StoredMessage, patch: Partial<Message>): void {
    stored.message = { ...stored.message, ...patch };
    this.changes.emit({ kind: 'message', stored, created: false, pinged: [] });
  }

  removeMessage(stored: StoredMessage): void {
    const { id, channel_id, attachments } = stored.message;
    this.messages.delete(id);
    this.#history.get(channel_id)?.delete(id);
    for (const attachment of attachments) this.files.remove(attachment);
    this.changes.emit({ kind: 'message-deleted', stored });
  }

  pingsOf(userId: string): Message[] {
    return [...(this.#pings.get(userId) ?? [])];
  }

  /** A thread shares its id with the message that it was started from. */
  #showThread(id: string, thread: Channel | undefined): void {
    const starter = this.messages.get(id);
    if (starter) this.updateMessage(starter, { thread });
  }
}
