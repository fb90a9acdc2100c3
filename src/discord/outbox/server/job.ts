import type { Guild } from 'discord.js';
import type { PendingForServer } from '../../../store/tables/discord/outbox.js';
import { keyOf, type ServerItem } from '../../../store/tables/discord/outbox-items.js';
import { Sender } from '../sender.js';

/** One try at sending one of a server's outbox items. */
export class ServerJob extends Sender<PendingForServer> {
  get guildId(): string {
    return this.pending.guildId;
  }

  /** Null while the bot is out of the server, or it is unavailable. */
  get guild(): Guild | null {
    const guild = this.api.guilds.get(this.guildId);
    return guild?.available ? guild : null;
  }

  protected get identity(): string {
    return `${this.guildId} ${keyOf(this.pending.item)}`;
  }

  /** Adds another item for the same server, due now. */
  enqueue(item: ServerItem): void {
    this.store.outbox.enqueueForServer(this.guildId, item, this.host.now());
  }
}
