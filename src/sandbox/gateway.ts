import {
  GatewayCloseCodes as CloseCode,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Opcode,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { SandboxError } from './errors.js';
import { GatewaySession, type Shard } from './gateway-session.js';
import { Signal } from './signal.js';
import { excludesBot } from './world/access.js';
import { buildGuildJson } from './world/guild.js';
import { GUILD_ID } from './world/people.js';
import type { Change, World } from './world/world.js';

const HEARTBEAT_MS = 41_250;
const DAY_MS = 86_400_000;
const LOGINS_A_DAY = 1000;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const SESSION_ENDING_CODES = [1000, 1001, CloseCode.InvalidSeq, CloseCode.SessionTimedOut];
const INVALID_SESSION = JSON.stringify({ op: Opcode.InvalidSession, d: false });

const clientFrame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Opcode.Heartbeat, Opcode.PresenceUpdate]) }),
  z.object({
    op: z.literal(Opcode.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({
    op: z.literal(Opcode.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

/** What a test may do to the bot's connection. */
export interface GatewayControls {
  /** True only if every shard is connected. */
  readonly connected: boolean;
  readonly identifies: number;
  /** Cuts the socket of one shard, or of all, with no close frame. */
  drop(options: { resumable: boolean; shard?: number }): void;
  close(code: number): void;
  /** While unreachable, each new socket is cut at once. */
  setReachable(reachable: boolean): void;
  /** While on, each identify uses up a login and is answered with Invalid Session. */
  setInvalidSessions(isOn: boolean): void;
  /** Sends the latest INTERACTION_CREATE again. */
  replayLast(): void;
  setLoginsLeft(remaining: number, resetAfterMs: number): void;
  /** How many shards a bot is told to use. One that logs in with fewer is refused. */
  setShards(count: number): void;
}

export class Gateway implements GatewayControls {
  readonly presence = new Signal<void>();
  identifies = 0;
  readonly #world: World;
  readonly #acceptsToken: (token: string) => boolean;
  readonly #sessions = new Set<GatewaySession>();
  #logins = { remaining: LOGINS_A_DAY, resetAt: 0 };
  #lastInteraction: object | undefined;
  #isReachable = true;
  #areSessionsInvalid = false;
  #shards = 1;

  constructor(world: World, acceptsToken: (token: string) => boolean) {
    this.#world = world;
    this.#acceptsToken = acceptsToken;
    world.changes.listen((change) => this.#announce(change));
  }

  get url(): string {
    return this.#world.origin.replace('http', 'ws');
  }

  get connected(): boolean {
    const live = [...this.#sessions].filter(({ socket }) => socket).map(({ shard }) => shard);
    return live.some(([, count]) => new Set(live.map(([number]) => number)).size >= count);
  }

  /** The body of `GET /gateway/bot`. */
  describe(): object {
    const { remaining, resetAt } = this.#currentLogins();
    const reset_after = resetAt - this.#world.now();
    return {
      url: this.url,
      shards: this.#shards,
      session_start_limit: { total: LOGINS_A_DAY, remaining, reset_after, max_concurrency: this.#shards },
    };
  }

  accept(socket: WebSocket): void {
    if (!this.#isReachable) {
      socket.terminate();
      return;
    }
    socket.on('message', (data) => this.#receive(socket, String(data)));
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      if (session) this.#detach(session, !SESSION_ENDING_CODES.includes(code));
    });
    socket.send(JSON.stringify({ op: Opcode.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  sendInteraction(payload: object): void {
    this.#lastInteraction = payload;
    const guildId = 'guild_id' in payload ? String(payload.guild_id) : undefined;
    for (const session of this.#sessions)
      if (session.serves(guildId)) session.dispatch('INTERACTION_CREATE', payload);
  }

  replayLast(): void {
    if (!this.#lastInteraction) throw new SandboxError('No interaction has been sent yet.');
    this.sendInteraction(this.#lastInteraction);
  }

  drop({ resumable, shard }: { resumable: boolean; shard?: number }): void {
    for (const session of this.#sessions)
      if (shard === undefined || shard === session.shard[0]) this.#detach(session, resumable)?.terminate();
  }

  close(code: number): void {
    for (const session of this.#sessions)
      this.#detach(session, !SESSION_ENDING_CODES.includes(code))?.close(code);
  }

  setReachable(reachable: boolean): void {
    this.#isReachable = reachable;
  }

  setInvalidSessions(isOn: boolean): void {
    this.#areSessionsInvalid = isOn;
  }

  setLoginsLeft(remaining: number, resetAfterMs: number): void {
    this.#logins = { remaining, resetAt: this.#world.now() + resetAfterMs };
  }

  setShards(count: number): void {
    this.#shards = count;
  }

  #currentLogins(): { remaining: number; resetAt: number } {
    if (this.#world.now() >= this.#logins.resetAt) this.setLoginsLeft(LOGINS_A_DAY, DAY_MS);
    return this.#logins;
  }

  #sessionOn(socket: WebSocket): GatewaySession | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #detach(session: GatewaySession, resumable: boolean): WebSocket | undefined {
    const { socket } = session;
    session.socket = undefined;
    if (!resumable) this.#sessions.delete(session);
    this.presence.emit();
    return socket;
  }

  #receive(socket: WebSocket, source: string): void {
    let frame: z.infer<typeof clientFrame>;
    try {
      frame = clientFrame.parse(JSON.parse(source));
    } catch {
      socket.close(CloseCode.DecodeError, 'Decode error');
      return;
    }
    if (frame.op === Opcode.Heartbeat) socket.send(JSON.stringify({ op: Opcode.HeartbeatAck }));
    if (frame.op !== Opcode.Identify && frame.op !== Opcode.Resume) return;

    if (this.#sessionOn(socket)) socket.close(CloseCode.AlreadyAuthenticated, 'Already authenticated');
    else if (!this.#acceptsToken(frame.d.token)) socket.close(CloseCode.AuthenticationFailed, 'Bad token');
    else if (frame.op === Opcode.Identify) this.#identify(socket, frame.d.intents, frame.d.shard);
    else this.#resume(socket, frame.d.session_id, frame.d.seq);
  }

  #identify(socket: WebSocket, intents: number, shard: Shard): void {
    this.identifies += 1;
    const [number, count] = shard;
    const logins = this.#currentLogins();
    // Discord resets the token of a bot that goes past its logins for the day.
    if (logins.remaining <= 0) socket.close(CloseCode.AuthenticationFailed, 'No logins left');
    else if (intents & PRIVILEGED_INTENTS) socket.close(CloseCode.DisallowedIntents, 'Disallowed intents');
    else if (number < 0 || number >= count) socket.close(CloseCode.InvalidShard, 'Invalid shard');
    else if (count < this.#shards) socket.close(CloseCode.ShardingRequired, 'Sharding required');
    else {
      logins.remaining -= 1;
      if (this.#areSessionsInvalid) socket.send(INVALID_SESSION);
      else this.#begin(new GatewaySession(intents, shard, socket));
    }
  }

  #begin(session: GatewaySession): void {
    for (const old of this.#sessions)
      if (!old.socket && old.shard[0] === session.shard[0]) this.#sessions.delete(old);
    this.#sessions.add(session);
    const hasGuild = this.#world.botInGuild && session.serves(GUILD_ID);
    session.dispatch('READY', {
      v: 10,
      user: this.#world.bot.user,
      application: { id: this.#world.botId, flags: 0 },
      guilds: hasGuild ? [{ id: GUILD_ID, unavailable: true }] : [],
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
    });
    if (hasGuild && session.intents & Intent.Guilds) session.dispatch(...this.#guildEvent());
    this.presence.emit();
  }

  #resume(socket: WebSocket, sessionId: string, sequence: number): void {
    const session = [...this.#sessions].find(({ id }) => id === sessionId);
    if (session?.resume(socket, sequence)) this.presence.emit();
    else socket.send(INVALID_SESSION);
  }

  /** The event that tells the bot whether it has the server. */
  #guildEvent(): [event: string, data: object] {
    const { botInGuild, isGuildAvailable } = this.#world;
    if (botInGuild && isGuildAvailable) return ['GUILD_CREATE', buildGuildJson(this.#world)];
    return ['GUILD_DELETE', { id: GUILD_ID, ...(botInGuild && { unavailable: true }) }];
  }

  /** Sends the events of the Guilds intent. */
  #announce(change: Change): void {
    const send = (event: string, data: object): void => {
      for (const session of this.#sessions)
        if (session.intents & Intent.Guilds && session.serves(GUILD_ID)) session.dispatch(event, data);
    };
    const { botId, botInGuild, isGuildAvailable } = this.#world;
    if (change.kind === 'bot-membership' || (change.kind === 'availability' && botInGuild))
      send(...this.#guildEvent());
    if (!('channel' in change) || !change.channel.guild_id || !botInGuild || !isGuildAvailable) return;

    const { channel } = change;
    const isSeen = !excludesBot(this.#world, channel);
    if (change.kind === 'channel') {
      if (isSeen) send(`${channel.thread_metadata ? 'THREAD' : 'CHANNEL'}_${change.event}`, channel);
    } else if (isSeen) send('THREAD_CREATE', channel);
    else
      send('THREAD_MEMBERS_UPDATE', {
        id: channel.id,
        guild_id: GUILD_ID,
        member_count: 1,
        removed_member_ids: [botId],
      });
  }
}
