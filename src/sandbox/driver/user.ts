import { ChannelType, ComponentType, InteractionResponseType, InteractionType } from 'discord-api-types/v10';
import { type DmRefusal, SandboxError } from '../errors.js';
import type { Interactions } from '../interactions/interactions.js';
import type { InteractionRequest } from '../interactions/payload.js';
import type { Channel, Choice, FormValues, Message, Modal, OptionValues, Outcome } from '../protocol.js';
import { isDm, seesChannel, seesMessage } from '../world/access.js';
import { requireChannel, setBotInThread } from '../world/channels.js';
import { createMessage } from '../world/messages.js';
import type { Person } from '../world/people.js';
import type { StoredMessage, World } from '../world/world.js';
import { buildCommandData, buildUserCommandData } from './commands.js';
import { findButtonId, findSelectId, type Pattern } from './controls.js';
import type { DeferredReplies } from './deferred.js';
import { buildModalData } from './forms.js';

export interface UserServices {
  world: World;
  interactions: Interactions;
  /** With it, an outcome waits for a deferred reply to be filled. The page does without. */
  deferred?: DeferredReplies;
}

/** One person at a Discord client. What that client would not let them do is a SandboxError. */
export class SandboxUser {
  readonly id: string;
  readonly #services: UserServices;
  readonly #world: World;
  readonly #person: Person;
  readonly #modals = new WeakMap<Modal, { channelId: string; source?: StoredMessage }>();

  constructor(services: UserServices, id: string) {
    this.#services = services;
    this.#world = services.world;
    this.#person = services.world.person(id);
    this.id = id;
  }

  get name(): string {
    return this.#person.user.global_name ?? this.#person.user.username;
  }

  /** The DM channel with the present application's bot. */
  get dmChannelId(): string {
    return this.#person.dmChannelId;
  }

  async command(channelId: string, name: string, values: OptionValues = {}): Promise<Outcome> {
    return this.#invoke(InteractionType.ApplicationCommand, channelId, name, values);
  }

  /** Uses a command from the Apps menu of the user `targetId`. */
  async userCommand(channelId: string, name: string, targetId: string): Promise<Outcome> {
    const channel = this.#commandChannel(channelId);
    const data = buildUserCommandData(this.#world, { person: this.#person, channel, name }, targetId);
    const target = this.#world.person(targetId).user;
    return this.#interact({
      type: InteractionType.ApplicationCommand,
      channel,
      commandName: name,
      target,
      data,
    });
  }

  /** Rejects when the bot does not answer, so that silence cannot pass for an empty list. */
  async autocomplete(
    channelId: string,
    name: string,
    values: OptionValues,
    focused: string,
  ): Promise<Choice[]> {
    const type = InteractionType.ApplicationCommandAutocomplete;
    const { choices } = await this.#invoke(type, channelId, name, values, focused);
    if (!choices) throw new SandboxError('Loading options failed: the bot did not answer.');
    return choices;
  }

  async click(message: Message, label: Pattern): Promise<Outcome> {
    return this.press(message, findButtonId(message, label));
  }

  async select(message: Message, placeholder: Pattern, values: readonly string[]): Promise<Outcome> {
    return this.press(message, findSelectId(message, placeholder, values), values);
  }

  /** Sends any custom id from a message that this user can see: as a select if there are values. */
  async press(message: Pick<Message, 'id'>, customId: string, values?: readonly string[]): Promise<Outcome> {
    const source = this.#visibleMessage(message.id);
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#interact({
      type: InteractionType.MessageComponent,
      channel: this.#visibleChannel(source.message.channel_id),
      data: { component_type, custom_id: customId, values },
      source,
    });
  }

  async submit(modal: Modal, values: FormValues): Promise<Outcome> {
    const opened = this.#modals.get(modal);
    if (!opened) throw new SandboxError(`${this.name} was not shown this modal.`);
    return this.#interact({
      type: InteractionType.ModalSubmit,
      channel: this.#visibleChannel(opened.channelId),
      data: buildModalData(modal, values),
      source: opened.source,
    });
  }

  say(channelId: string, content: string): Message {
    const channel = this.#writableChannel(channelId);
    if (content.trim() === '' || content.length > 2000) {
      throw new SandboxError('A message takes 1 to 2000 characters.');
    }
    const { message } = createMessage(this.#world, { channel, author: this.#person.user, body: { content } });
    const mentionsBot = this.#world.botInGuild && message.mentions.some(({ id }) => id === this.#world.botId);
    if (mentionsBot && channel.type === ChannelType.PrivateThread) setBotInThread(this.#world, channel, true);
    return message;
  }

  /** What this user sees in a channel, oldest first. */
  messages(channelId: string): Message[] {
    return this.#world
      .history(channelId)
      .filter((stored) => seesMessage(this.#world, this.#person, stored))
      .map(({ message }) => message);
  }

  /** The message as it is now, or undefined if it is gone or not for this user. */
  message(id: string): Message | undefined {
    const stored = this.#world.messages.get(id);
    return stored && seesMessage(this.#world, this.#person, stored) ? stored.message : undefined;
  }

  /** Every message that pinged this user, as it was then, even if it has since been deleted. */
  pings(): Message[] {
    return this.#world.pingsOf(this.id);
  }

  /** Hides an ephemeral message. The bot is not told, and its edits go on succeeding. */
  dismiss(message: Pick<Message, 'id'>): void {
    const stored = this.#visibleMessage(message.id);
    if (stored.onlyFor === undefined) throw new SandboxError('Only an ephemeral message can be dismissed.');
    stored.dismissed = true;
    this.#world.updateMessage(stored, {});
  }

  setDmsOpen(dmsOpen: boolean): void {
    this.#world.updatePerson(this.id, { dmsOpen });
  }

  setBlocksBot(blocksBot: boolean): void {
    this.#world.updatePerson(this.id, { blocksBot });
  }

  /** Opening a DM with this user, or sending one, fails with the code. Null ends that. */
  refuseDms(dmRefusal: DmRefusal | null): void {
    this.#world.updatePerson(this.id, { dmRefusal });
  }

  /** Changes the display name. As on Discord, the bot learns of it only from the next interaction. */
  rename(name: string): void {
    this.#world.updatePerson(this.id, { user: { ...this.#person.user, global_name: name } });
  }

  #invoke(
    type: InteractionType,
    channelId: string,
    name: string,
    values: OptionValues,
    focused?: string,
  ): Promise<Outcome> {
    const channel = this.#commandChannel(channelId);
    const built = buildCommandData(this.#world, { person: this.#person, channel, name, values, focused });
    return this.#interact({ type, channel, commandName: name, ...built });
  }

  async #interact(request: Omit<InteractionRequest, 'person'>): Promise<Outcome> {
    const { interactions, deferred } = this.#services;
    const { channel, source } = request;
    const { botId, botInGuild, keepsCommands } = this.#world;
    if (!isDm(channel) && !botInGuild && !keepsCommands)
      throw new SandboxError('The bot is not in this server.');
    // These go to an earlier application, which nothing answers for.
    if (isDm(channel) && channel.id !== this.dmChannelId) return { acknowledged: false };
    if (source?.message.author.bot && source.message.author.id !== botId) return { acknowledged: false };
    const outcome = await interactions.send({ ...request, person: this.#person });
    if (outcome.modal) this.#modals.set(outcome.modal, { channelId: channel.id, source });
    const isDeferred = outcome.callbackType === InteractionResponseType.DeferredChannelMessageWithSource;
    if (!deferred || !isDeferred || !outcome.message) return outcome;
    return { ...outcome, message: await deferred.filled(outcome.message.id) };
  }

  #visibleChannel(id: string): Channel {
    const channel = requireChannel(this.#world, id);
    if (!seesChannel(this.#person, channel)) throw new SandboxError(`${this.name} cannot see channel ${id}.`);
    if (!isDm(channel) && !this.#world.isGuildAvailable) throw new SandboxError('The server is unavailable.');
    return channel;
  }

  #writableChannel(id: string): Channel {
    const channel = this.#visibleChannel(id);
    if (channel.type === ChannelType.GuildForum) throw new SandboxError('A forum takes only posts.');
    if (channel.thread_metadata?.locked) throw new SandboxError('This thread is locked.');
    return channel;
  }

  #commandChannel(id: string): Channel {
    const channel = this.#writableChannel(id);
    if (channel.thread_metadata?.archived)
      throw new SandboxError('Commands cannot be used in an archived thread.');
    return channel;
  }

  #visibleMessage(id: string): StoredMessage {
    const stored = this.#world.messages.get(id);
    if (!stored || !seesMessage(this.#world, this.#person, stored)) {
      throw new SandboxError(`${this.name} cannot see message ${id}.`);
    }
    return stored;
  }
}
