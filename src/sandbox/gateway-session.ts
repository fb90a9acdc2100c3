import { randomUUID } from 'node:crypto';
import { GatewayOpcodes as Opcode } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';

const BACKLOG_LIMIT = 2000;
const TIMESTAMP_SHIFT = 22n;

/** A shard's number, and how many there are. */
export type Shard = readonly [number, number];

/** One login of one shard. It outlives its socket, so that it can be resumed. */
export class GatewaySession {
  readonly id: string = randomUUID();
  #sequence = 0;
  /** The latest frames. The last one has the number `#sequence`. */
  readonly #backlog: string[] = [];

  constructor(
    readonly intents: number,
    readonly shard: Shard,
    public socket: WebSocket | undefined,
  ) {}

  /** Discord's formula. What happens outside any server goes to the first shard. */
  serves(guildId: string | undefined): boolean {
    const [number, count] = this.shard;
    return Number((BigInt(guildId ?? 0) >> TIMESTAMP_SHIFT) % BigInt(count)) === number;
  }

  dispatch(event: string, data: object): void {
    this.#sequence += 1;
    const frame = JSON.stringify({ op: Opcode.Dispatch, s: this.#sequence, t: event, d: data });
    if (this.#backlog.push(frame) > BACKLOG_LIMIT) this.#backlog.shift();
    this.socket?.send(frame);
  }

  /** Returns false if what was missed since `sequence` is no longer known. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#backlog.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#backlog.slice(this.#backlog.length - missed)) socket.send(frame);
    this.dispatch('RESUMED', {});
    return true;
  }
}
