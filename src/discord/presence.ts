import { type Client, Events, Status } from 'discord.js';
import { SECOND } from '../games/clock.js';
import type { Upkeep } from '../matches/upkeep.js';

/** Discord answers a heartbeat about every 41 seconds. Longer silence means a dead line or a frozen machine. */
const LONGEST_SILENCE_MS = 60 * SECOND;

/** Tells the host whether players can reach the bot, so that an outage is on nobody's clock. */
export class Presence {
  #heardAt = Date.now();

  constructor(
    private readonly client: Client,
    private readonly upkeep: Upkeep,
  ) {
    for (const event of [Events.ShardReady, Events.ShardResume] as const) {
      client.on(event, () => {
        this.#heardAt = Date.now();
      });
    }
  }

  /** An interaction has come in. Any silence before it was an outage, and ends here. */
  heard(): void {
    this.check();
    this.#heardAt = Date.now();
    this.check();
  }

  /** Returns whether the clocks are running. */
  check(): boolean {
    const shards = [...this.client.ws.shards.values()];
    const heardAt = Math.min(
      ...shards.map(({ lastPingTimestamp }) => Math.max(lastPingTimestamp, this.#heardAt)),
    );
    const silence = Math.max(0, Date.now() - heardAt);
    const isOnline =
      shards.length > 0 &&
      shards.every(({ status }) => status === Status.Ready) &&
      silence < LONGEST_SILENCE_MS;
    if (isOnline) this.upkeep.online();
    else this.upkeep.offline(silence);
    return isOnline;
  }
}
