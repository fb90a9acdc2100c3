import type { PendingForServer } from '../../../store/tables/discord/outbox.js';
import { keyOf, type ServerItem } from '../../../store/tables/discord/outbox-items.js';
import { Sender } from '../sender.js';

/** One try at sending one of a server's outbox items. */
export class ServerJob extends Sender<PendingForServer> {
  get guildId(): string {
    return this.pending.guildId;
  }

  protected get identity(): string {
    return `${this.guildId} ${keyOf(this.pending.item)}`;
  }

  /** Adds another item for the same server, due now. */
  enqueue(item: ServerItem): void {
    this.store.outbox.enqueueForServer(this.guildId, item, this.host.now());
  }
}
