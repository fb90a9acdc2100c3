import type { Sql } from '../sql.js';

export interface GuildRow {
  readonly id: string;
  readonly removedAt: number | null;
  /** Clock time. Set while the bot is removed from the server, or Discord reports it unavailable. */
  readonly stoppedAt: number | null;
}

export class Guilds {
  constructor(private readonly sql: Sql) {}

  /** Servers that have data here and were last known to have the bot. */
  present(): string[] {
    return this.sql.column('SELECT id FROM guilds WHERE removedAt IS NULL');
  }

  removedBy(time: number): string[] {
    return this.sql.column('SELECT id FROM guilds WHERE removedAt <= ?', time);
  }

  all(): GuildRow[] {
    return this.sql.all('SELECT id, removedAt, stoppedAt FROM guilds');
  }

  unavailableBy(clockTime: number): string[] {
    return this.sql.column('SELECT id FROM guilds WHERE stoppedAt <= ? AND removedAt IS NULL', clockTime);
  }

  setStoppedAt(id: string, clockTime: number | null): void {
    this.sql.run('UPDATE guilds SET stoppedAt = ? WHERE id = ?', clockTime, id);
  }

  /** The open matches whose clocks are not stopped, soonest due first: of one server, or with null of all and of DMs. */
  runningMatches(id: string | null): { id: number; dueAt: number }[] {
    return this.sql.all(
      `SELECT matches.id, dueAt FROM matches JOIN matchChannels ON matchId = matches.id LEFT JOIN guilds ON guilds.id = guildId
       WHERE dueAt IS NOT NULL AND stoppedAt IS NULL AND (? IS NULL OR guildId = ?) ORDER BY dueAt`,
      id,
      id,
    );
  }

  add(id: string): void {
    this.sql.run('INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING', id);
  }

  /** Returns whether that changed anything. */
  markRemoved(id: string, at: number): boolean {
    return this.sql.run('UPDATE guilds SET removedAt = ? WHERE id = ? AND removedAt IS NULL', at, id) > 0;
  }

  /** Returns whether that changed anything. */
  markPresent(id: string): boolean {
    return this.sql.run('UPDATE guilds SET removedAt = NULL WHERE id = ? AND removedAt IS NOT NULL', id) > 0;
  }

  /** Empty means that every channel is allowed. */
  allowedChannels(id: string): string[] {
    return this.sql.column('SELECT channelId FROM allowedChannels WHERE guildId = ?', id);
  }

  setAllowedChannels(id: string, channelIds: readonly string[]): void {
    this.add(id);
    this.sql.run('DELETE FROM allowedChannels WHERE guildId = ?', id);
    for (const channelId of new Set(channelIds))
      this.sql.insert('allowedChannels', { guildId: id, channelId });
  }

  /** Deletes up to `limit` of a server's matches, and at last the server. People who then have no match or tournament go too. */
  purge(id: string, limit: number): void {
    const matchIds = this.sql.column<number>(
      'SELECT matchId FROM matchChannels WHERE guildId = ? LIMIT ?',
      id,
      limit,
    );
    const userIds = this.sql.column<string | null>(
      `SELECT userId FROM entrants JOIN tournaments ON id = tournamentId WHERE guildId = ?
       UNION SELECT organiserId FROM tournaments WHERE guildId = ? UNION SELECT userId FROM alerts WHERE guildId = ?`,
      id,
      id,
      id,
    );
    for (const matchId of matchIds) {
      userIds.push(...this.sql.column<string | null>('SELECT userId FROM seats WHERE matchId = ?', matchId));
      this.sql.run('DELETE FROM matches WHERE id = ?', matchId);
    }
    if (matchIds.length < limit) this.sql.run('DELETE FROM guilds WHERE id = ?', id);
    for (const userId of userIds) {
      this.sql.run(
        `DELETE FROM people WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE userId = people.id
           UNION ALL SELECT 1 FROM alerts WHERE userId = people.id
           UNION ALL SELECT 1 FROM entrants WHERE userId = people.id
           UNION ALL SELECT 1 FROM tournaments WHERE organiserId = people.id)`,
        userId,
      );
    }
  }
}
