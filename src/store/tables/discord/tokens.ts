import type { Sql } from '../../sql.js';

/** The tokens of answers that are unfinished or may have been lost. No answer waits for these rows to be flushed. */
export class Tokens {
  constructor(private readonly sql: Sql) {}

  keep(requestId: string, token: string, at: number, { isDeferred = false } = {}): void {
    this.sql.runUnflushed(
      'INSERT OR REPLACE INTO tokens VALUES (?, ?, ?, ?)',
      requestId,
      token,
      at,
      Number(isDeferred),
    );
  }

  find(requestId: string): string | null {
    return this.sql.column<string>('SELECT token FROM tokens WHERE requestId = ?', requestId)[0] ?? null;
  }

  /** The requests since that time whose senders were shown "thinking", and may still see it. */
  deferredSince(time: number): { requestId: string; token: string }[] {
    return this.sql.all('SELECT requestId, token FROM tokens WHERE at >= ? AND isDeferred', time);
  }

  drop(requestId: string): void {
    this.sql.runUnflushed('DELETE FROM tokens WHERE requestId = ?', requestId);
  }

  dropBefore(time: number): void {
    this.sql.run('DELETE FROM tokens WHERE at < ?', time);
  }
}
