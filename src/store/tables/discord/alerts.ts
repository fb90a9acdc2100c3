import type { Sql } from '../../sql.js';

/** A person's wish to be told when someone in a server wants a game. */
export interface Alert {
  readonly guildId: string;
  readonly game: string;
  readonly userId: string;
}

export interface SentAlert {
  readonly matchId: number;
  readonly userId: string;
  readonly challengerId: string | null;
  readonly at: number;
}

export class Alerts {
  constructor(private readonly sql: Sql) {}

  set({ guildId, game, userId }: Alert, isOn: boolean): void {
    const query = isOn
      ? 'INSERT INTO alerts (guildId, game, userId) VALUES (?, ?, ?) ON CONFLICT DO NOTHING'
      : 'DELETE FROM alerts WHERE guildId = ? AND game = ? AND userId = ?';
    this.sql.run(query, guildId, game, userId);
  }

  stopAllIn(guildId: string, userId: string): void {
    this.sql.run('DELETE FROM alerts WHERE guildId = ? AND userId = ?', guildId, userId);
  }

  all(): Alert[] {
    return this.sql.all('SELECT guildId, game, userId FROM alerts');
  }

  of(userId: string): Alert[] {
    return this.sql.all('SELECT guildId, game, userId FROM alerts WHERE userId = ? ORDER BY guildId', userId);
  }

  /** Who wants to be told of a game. Those who were chosen longest ago come first. */
  waiting(guildId: string, game: string, limit: number): string[] {
    const query =
      'SELECT userId FROM alerts WHERE guildId = ? AND game = ? ORDER BY chosenAt, userId LIMIT ?';
    return this.sql.column(query, guildId, game, limit);
  }

  noteChosen(alert: Alert, chosenAt: number): void {
    this.sql.update<Alert & { chosenAt: number }>('alerts', alert, { chosenAt });
  }

  sentTo(userId: string): SentAlert[] {
    return this.sql.all('SELECT * FROM sentAlerts WHERE userId = ?', userId);
  }

  countSentFor(challengerId: string, since: number): number {
    const query = 'SELECT count(*) FROM sentAlerts WHERE challengerId = ? AND at > ?';
    return this.sql.column<number>(query, challengerId, since)[0] ?? 0;
  }

  noteSent(sent: SentAlert): void {
    this.sql.insert<SentAlert>('sentAlerts', sent);
  }

  dropSentBefore(time: number): void {
    this.sql.run('DELETE FROM sentAlerts WHERE at <= ?', time);
  }

  erase(userId: string): void {
    for (const table of ['alerts', 'sentAlerts'])
      this.sql.run(`DELETE FROM ${table} WHERE userId = ?`, userId);
    this.sql.run('UPDATE sentAlerts SET challengerId = NULL WHERE challengerId = ?', userId);
  }
}
