import type { Sql } from '../sql.js';

export interface Backlog {
  /** How many items could be sent now. */
  readonly due: number;
  /** How many have failed, and wait to be tried again. */
  readonly retrying: number;
  /** How long the oldest that is due has been so. */
  readonly lateMs: number;
}

/** Queries over the whole database. None reads a match that has ended, so their cost does not grow with history. */
export class Census {
  constructor(private readonly sql: Sql) {}

  /** Counts challenges too. Every open match has something due, and no other match does. */
  openMatches(): number {
    return this.sql.column<number>('SELECT count(*) FROM matches WHERE dueAt IS NOT NULL')[0] ?? 0;
  }

  /** The open matches that have a public board, as one in a DM has not. The nearest deadline comes first. */
  openInServers(): number[] {
    return this.sql.column<number>(
      'SELECT id FROM matches JOIN matchChannels ON matchId = id WHERE dueAt IS NOT NULL AND guildId IS NOT NULL ORDER BY dueAt',
    );
  }

  /** What is only scheduled for later, such as a notice in quiet hours, is no backlog. */
  backlog(now: number): Backlog {
    const query = `SELECT count(*) FILTER (WHERE dueAt <= now) AS due,
        count(*) FILTER (WHERE dueAt > now AND failures > 0) AS retrying,
        max(0, ifnull(now - min(dueAt), 0)) AS lateMs
      FROM outbox, (SELECT ? AS now)`;
    return this.sql.get<Backlog>(query, now) ?? { due: 0, retrying: 0, lateMs: 0 };
  }
}
