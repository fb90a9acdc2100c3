import type { Sql } from '../sql.js';

/** Typed text that is too long to travel in the menu that asks which match it is for. */
export class Drafts {
  constructor(private readonly sql: Sql) {}

  keep(origin: string, userId: string, text: string, at: number): void {
    this.sql.run('INSERT INTO drafts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING', origin, userId, text, at);
  }

  find(origin: string, userId: string): string | null {
    const query = 'SELECT text FROM drafts WHERE origin = ? AND userId = ?';
    return this.sql.column<string>(query, origin, userId)[0] ?? null;
  }

  dropBefore(time: number): void {
    this.sql.run('DELETE FROM drafts WHERE at < ?', time);
  }
}
