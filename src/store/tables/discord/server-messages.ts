import type { Sql } from '../../sql.js';

/** Where a public message is that the bot keeps current, and that belongs to no match. */
export interface ServerMessage {
  readonly guildId: string;
  readonly key: string;
  readonly channelId: string;
  readonly messageId: string | null;
  /** How often it has been replaced. */
  readonly number: number;
  /** Set while the answer to this request may turn out to be the message. */
  readonly requestId: string | null;
  readonly placedAt: number;
  /** A hash of what it shows, if that is known. */
  readonly shown: string | null;
}

export class ServerMessages {
  constructor(private readonly sql: Sql) {}

  find(guildId: string, key: string): ServerMessage | null {
    return this.sql.get('SELECT * FROM serverMessages WHERE guildId = ? AND key = ?', guildId, key);
  }

  save(message: ServerMessage): void {
    this.drop(message.guildId, message.key);
    this.sql.insert<ServerMessage>('serverMessages', message);
  }

  setShown({ guildId, key, messageId }: ServerMessage, shown: string | null): void {
    this.sql.update<ServerMessage>('serverMessages', { guildId, key, messageId }, { shown });
  }

  drop(guildId: string, key: string): void {
    this.sql.run('DELETE FROM serverMessages WHERE guildId = ? AND key = ?', guildId, key);
  }
}
