import { ChannelType } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { isOffered, slashCommands, userCommands } from '../driver/commands.js';
import { SandboxUser } from '../driver/user.js';
import { SandboxError } from '../errors.js';
import type { Gateway } from '../gateway.js';
import type { Interactions } from '../interactions/interactions.js';
import type { PaneAction, PaneEvent, PaneResult, PaneSurroundings, PaneUser } from '../pane-protocol.js';
import type { Command, Modal, Outcome } from '../protocol.js';
import { audienceOf, seesChannel, seesMessage } from '../world/access.js';
import type { Person } from '../world/people.js';
import type { Change, World } from '../world/world.js';

export interface PaneServices {
  world: World;
  gateway: Gateway;
  interactions: Interactions;
  suggestions: string[];
}

const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const formValue = z.union([z.string(), z.null(), z.array(z.string()), z.boolean()]);
const invocation = { channelId: z.string(), name: z.string(), values };
const paneRequest: z.ZodType<{ id: number; action: PaneAction }> = z.object({
  id: z.int(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('command'), ...invocation }),
    z.object({ kind: z.literal('autocomplete'), ...invocation, focused: z.string() }),
    z.object({
      kind: z.literal('user-command'),
      channelId: z.string(),
      name: z.string(),
      targetId: z.string(),
    }),
    z.object({
      kind: z.literal('press'),
      messageId: z.string(),
      customId: z.string().max(100),
      values: z.array(z.string()).max(25).optional(),
    }),
    z.object({ kind: z.literal('submit'), values: z.record(z.string(), formValue) }),
    z.object({ kind: z.literal('say'), channelId: z.string(), content: z.string() }),
    z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
    z.object({ kind: z.literal('dms'), open: z.boolean() }),
  ]),
});

function paneUser({ user }: Person): PaneUser {
  return { id: user.id, name: user.global_name ?? user.username, bot: user.bot };
}

/** The server's end of one pane. It is sent only what its user may see. */
export class Pane {
  readonly #services: PaneServices;
  readonly #socket: WebSocket;
  readonly #person: Person;
  readonly #user: SandboxUser;
  #modal: Modal | undefined;

  constructor(services: PaneServices, socket: WebSocket, person: Person) {
    const { world, interactions } = services;
    this.#services = services;
    this.#socket = socket;
    this.#person = person;
    this.#user = new SandboxUser({ world, interactions }, person.user.id);
  }

  open(): void {
    const { world, gateway } = this.#services;
    const subscriptions = [
      world.changes.listen((change) => this.#relay(change)),
      gateway.presence.listen(() => this.#relay({ kind: 'settings' })),
    ];
    this.#socket.on('close', () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    });
    this.#socket.on('message', (data) => void this.#receive(String(data)));
    const surroundings = this.#surroundings();
    const messages = surroundings.channels.flatMap(({ id }) => this.#user.messages(id));
    this.#send({ kind: 'welcome', surroundings, messages });
  }

  #send(event: PaneEvent): void {
    this.#socket.send(JSON.stringify(event));
  }

  #surroundings(): PaneSurroundings {
    const { world, gateway, suggestions } = this.#services;
    const person = this.#person;
    const offered = (commands: Command[]): PaneSurroundings['commands'] => ({
      guild: commands.filter((command) => isOffered(command, person, false)),
      dm: commands.filter((command) => isOffered(command, person, true)),
    });
    return {
      me: { ...paneUser(person), dmsOpen: person.dmsOpen },
      bot: { ...paneUser(world.bot), online: gateway.connected },
      users: [...world.people.values()].map(paneUser),
      channels: [...world.channels.values()]
        .map(({ channel }) => channel)
        .filter((channel) => channel.type !== ChannelType.GuildForum && seesChannel(person, channel)),
      commands: offered(slashCommands(world)),
      userCommands: offered(userCommands(world)),
      suggestions,
    };
  }

  #relay(change: Change): void {
    if (!('stored' in change)) {
      this.#send({ kind: 'surroundings', surroundings: this.#surroundings() });
      return;
    }
    const { world } = this.#services;
    const { message, onlyFor } = change.stored;
    const audience = audienceOf(world, message.channel_id, onlyFor);
    if (audience === 'public' ? !this.#person.inGuild : audience !== this.#user.id) return;
    if (change.kind === 'message' && seesMessage(world, this.#person, change.stored)) {
      const pinged = change.pinged.includes(this.#user.id);
      this.#send({ kind: 'message', message, created: change.created, pinged });
    } else {
      this.#send({ kind: 'message-gone', channelId: message.channel_id, messageId: message.id });
    }
  }

  async #receive(source: string): Promise<void> {
    let request: z.infer<typeof paneRequest>;
    try {
      request = paneRequest.parse(JSON.parse(source));
    } catch {
      this.#socket.close(1008, 'Not a pane request');
      return;
    }
    const result = await this.#perform(request.action).catch(
      (error: unknown): PaneResult => ({
        error: error instanceof SandboxError ? error.message : String(error),
      }),
    );
    this.#send({ kind: 'result', id: request.id, result });
  }

  async #perform(action: PaneAction): Promise<PaneResult> {
    const user = this.#user;
    switch (action.kind) {
      case 'command':
        return this.#report(
          await user.command(action.channelId, action.name, action.values),
          'The application did not respond',
        );
      case 'user-command':
        return this.#report(await user.userCommand(action.channelId, action.name, action.targetId));
      case 'autocomplete':
        return {
          choices: await user.autocomplete(action.channelId, action.name, action.values, action.focused),
        };
      case 'press':
        return this.#report(await user.press({ id: action.messageId }, action.customId, action.values));
      case 'submit':
        if (!this.#modal) throw new SandboxError('This form is no longer open.');
        return this.#report(await user.submit(this.#modal, action.values));
      case 'say':
        user.say(action.channelId, action.content);
        return {};
      case 'dismiss':
        user.dismiss({ id: action.messageId });
        return {};
      case 'dms':
        user.setDmsOpen(action.open);
        return {};
    }
  }

  #report({ acknowledged, modal }: Outcome, failure = 'This interaction failed'): PaneResult {
    this.#modal = modal ?? this.#modal;
    return acknowledged ? { modal } : { error: failure };
  }
}
