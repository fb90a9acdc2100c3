import type { Server } from 'node:http';
import { GatewayCloseCodes } from 'discord-api-types/v10';
import { slashCommands } from './driver/commands.js';
import { DeferredReplies } from './driver/deferred.js';
import { SandboxUser, type UserServices } from './driver/user.js';
import { SandboxError } from './errors.js';
import { Gateway, type GatewayControls } from './gateway.js';
import { Interactions } from './interactions/interactions.js';
import type { Attachment, Channel } from './protocol.js';
import { type AnsweredRequest, Api, type FaultHook } from './rest/api.js';
import { applicationRoutes } from './rest/application-routes.js';
import { channelRoutes } from './rest/channel-routes.js';
import { interactionRoutes } from './rest/interaction-routes.js';
import { messageRoutes } from './rest/message-routes.js';
import { RateLimits } from './rest/rate-limits.js';
import { listen, serve } from './server.js';
import { addEntryPointCommand, switchApplication } from './world/application.js';
import {
  addChannel,
  type ChannelOptions,
  requireChannel,
  setBotInThread,
  setBotPermissions,
  updateThread,
} from './world/channels.js';
import {
  CHANNEL_IDS,
  createPerson,
  createStartingChannels,
  createStartingPeople,
  FIRST_BOT_ID,
  GUILD_ID,
  type PersonOptions,
  USER_IDS,
} from './world/people.js';
import { Storage } from './world/storage.js';
import { World } from './world/world.js';

export interface SandboxOptions {
  /** 0, the default, takes any free port. */
  port?: number;
  /** Where to keep everything across restarts. Without it nothing is written. */
  dataDirectory?: string;
  /** The clock for interaction deadlines, thread archiving, nonces and timestamps. */
  now?: () => number;
  rateLimits?: boolean;
  /** Refuse every bot token but `sandbox.token`. */
  strictToken?: boolean;
  /** How many shards a bot is told to use. */
  shards?: number;
  /** Commands that the page offers as first things to try. */
  suggestions?: string[];
}

export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { server, origin } = await listen(options.port ?? 0);
  try {
    return new Sandbox(server, new World(origin, options.now ?? Date.now), options);
  } catch (error) {
    server.close();
    throw error;
  }
}

/** A running stand-in for Discord, with the methods by which a test changes it. */
export class Sandbox {
  readonly url: string;
  readonly apiUrl: string;
  readonly guildId: string = GUILD_ID;
  readonly channels: typeof CHANNEL_IDS = CHANNEL_IDS;
  readonly users: Record<keyof typeof USER_IDS, SandboxUser>;
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #api: Api;
  readonly #services: Required<UserServices>;
  readonly #storage: Storage | undefined;
  readonly #stopServing: () => Promise<void>;
  readonly #earlierTokens = new Set<string>();
  #closing: Promise<void> | undefined;
  #isTokenRevoked = false;

  constructor(server: Server, world: World, options: SandboxOptions) {
    const { dataDirectory, rateLimits = true, strictToken = false, shards = 1, suggestions = [] } = options;
    this.url = world.origin;
    this.apiUrl = `${world.origin}/api`;
    this.#world = world;
    this.#storage = dataDirectory === undefined ? undefined : new Storage(world, dataDirectory);
    if (!this.#storage?.load()) {
      for (const channel of createStartingChannels()) world.putChannel({ channel });
      for (const person of createStartingPeople()) world.addPerson(person);
    }
    this.#storage?.watch();

    const acceptsToken = (token: string): boolean =>
      !this.#isTokenRevoked && !this.#earlierTokens.has(token) && (!strictToken || token === this.token);
    const gateway = new Gateway(world, acceptsToken);
    gateway.setShards(shards);
    const interactions = new Interactions(world, gateway);
    const routes = [
      ...interactionRoutes(world, interactions),
      ...messageRoutes(world),
      ...channelRoutes(world),
      ...applicationRoutes(world, gateway),
    ];
    this.#gateway = gateway;
    this.#api = new Api(routes, acceptsToken);
    this.setRateLimits(rateLimits);
    this.#services = { world, interactions, deferred: new DeferredReplies(world) };
    const user = (id: string): SandboxUser => new SandboxUser(this.#services, id);
    const { alice, bob, carol, dave, otherBot } = USER_IDS;
    this.users = {
      alice: user(alice),
      bob: user(bob),
      carol: user(carol),
      dave: user(dave),
      otherBot: user(otherBot),
    };
    this.#stopServing = serve(server, this.#api, { world, gateway, interactions, suggestions });
  }

  get botId(): string {
    return this.#world.botId;
  }

  get token(): string {
    return this.botId === FIRST_BOT_ID ? 'sandbox-bot-token' : `sandbox-bot-token-${this.botId}`;
  }

  get gateway(): GatewayControls {
    return this.#gateway;
  }

  /** Resolves once a bot is connected and has commands registered. */
  ready(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.#gateway.connected || slashCommands(this.#world).length === 0) return;
        for (const unsubscribe of subscriptions) unsubscribe();
        resolve();
      };
      const subscriptions = [this.#gateway.presence.listen(check), this.#world.changes.listen(check)];
      check();
    });
  }

  addUser(options: PersonOptions): SandboxUser {
    const id = this.#world.nextFixedId();
    this.#world.addPerson(createPerson(id, options));
    return new SandboxUser(this.#services, id);
  }

  addChannel(options: ChannelOptions): string {
    return addChannel(this.#world, options).id;
  }

  threads(channelId: string): Channel[] {
    return this.#world.childrenOf(channelId).map(({ id }) => requireChannel(this.#world, id));
  }

  file(attachment: Attachment): Buffer {
    return this.#world.files.read(attachment);
  }

  /** Replaces the bot's permissions in a channel and its threads. Undefined restores the default. */
  setBotPermissions(channelId: string, permissions: bigint | undefined): void {
    setBotPermissions(this.#world, requireChannel(this.#world, channelId), permissions);
  }

  /** Only the bot is told. The sandbox's own users go on seeing every channel. */
  setOverwrites(channelId: string, overwrites: Channel['permission_overwrites']): void {
    const channel = { ...requireChannel(this.#world, channelId), permission_overwrites: overwrites };
    this.#world.putChannel({ ...this.#world.channels.get(channelId), channel });
  }

  archiveThread(id: string): void {
    updateThread(this.#world, requireChannel(this.#world, id), { archived: true });
  }

  lockThread(id: string): void {
    updateThread(this.#world, requireChannel(this.#world, id), { archived: true, locked: true });
  }

  unlockThread(id: string): void {
    updateThread(this.#world, requireChannel(this.#world, id), { locked: false });
  }

  deleteMessage(id: string): void {
    const stored = this.#world.messages.get(id);
    if (!stored) throw new SandboxError(`There is no message ${id}.`);
    this.#world.removeMessage(stored);
  }

  deleteChannel(id: string): void {
    this.#world.removeChannel(requireChannel(this.#world, id));
  }

  removeMember(userId: string): void {
    this.#world.updatePerson(userId, { inGuild: false });
  }

  /** With `keepCommands`, the server is left as an install link without the `bot` scope leaves it. */
  removeBot({ keepCommands = false } = {}): void {
    this.#world.keepsCommands = keepCommands;
    this.#setBotInGuild(false);
  }

  addBot(): void {
    this.#setBotInGuild(true);
  }

  removeBotFromThread(id: string): void {
    setBotInThread(this.#world, requireChannel(this.#world, id), false);
  }

  /** Begins or ends an outage of the server. DMs go on working. */
  setGuildAvailable(isAvailable: boolean): void {
    if (this.#world.isGuildAvailable === isAvailable) return;
    this.#world.isGuildAvailable = isAvailable;
    this.#world.changes.emit({ kind: 'availability' });
  }

  setUploadsLimited(areLimited: boolean): void {
    this.#world.areUploadsLimited = areLimited;
  }

  addEntryPointCommand(): void {
    addEntryPointCommand(this.#world);
  }

  /** Changes `botId`, `token` and each user's `dmChannelId`. A bot that is still connected is shut out. */
  switchApplication(): void {
    this.#earlierTokens.add(this.token);
    this.#isTokenRevoked = false;
    this.#gateway.close(GatewayCloseCodes.AuthenticationFailed);
    this.#gateway.drop({ resumable: false });
    this.#services.interactions.close();
    switchApplication(this.#world);
  }

  /** Refuses every bot token from now on. A socket that is already open stays so. */
  revokeToken(): void {
    this.#isTokenRevoked = true;
  }

  /** Reports each REST request once it is dealt with. Returns the function that unsubscribes. */
  onRequest(listener: (request: AnsweredRequest) => void): () => void {
    return this.#api.requests.listen(listener);
  }

  /** Turning them on starts every count afresh. */
  setRateLimits(isOn: boolean): void {
    this.#api.rateLimits = isOn ? new RateLimits(this.#world) : undefined;
  }

  /** The hook is awaited before each REST request is handled. Undefined removes it. */
  setFault(hook: FaultHook | undefined): void {
    this.#api.faultHook = hook;
  }

  close(): Promise<void> {
    this.#closing ??= this.#stopServing().then(() => {
      this.#services.interactions.close();
      this.#services.deferred.close();
      this.#storage?.close();
    });
    return this.#closing;
  }

  #setBotInGuild(inGuild: boolean): void {
    if (this.#world.botInGuild === inGuild) return;
    this.#world.botInGuild = inGuild;
    this.#world.changes.emit({ kind: 'bot-membership' });
  }
}
