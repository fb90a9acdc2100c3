import type { Sql } from '../../sql.js';

/** Typed text that is too long to travel in the menu that asks which match it is for. */
export class Drafts {
  constructor(private readonly sql: Sql) {}

  keep(requestId: string, userId: string, text: string, at: number): void {
    this.sql.run(
      'INSERT INTO drafts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
      requestId,
      userId,
      text,
      at,
    );
  }

  find(requestId: string, userId: string): string | null {
    const query = 'SELECT text FROM drafts WHERE origin = ? AND userId = ?';
    return this.sql.column<string>(query, requestId, userId)[0] ?? null;
  }

  erase(userId: string): void {
    this.sql.run('DELETE FROM drafts WHERE userId = ?', userId);
  }

  dropBefore(time: number): void {
    this.sql.run('DELETE FROM drafts WHERE at < ?', time);
  }
}
