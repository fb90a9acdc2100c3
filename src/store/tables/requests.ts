import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

export interface RequestRow {
  readonly id: string;
  readonly at: number;
  readonly answeredAt: number | null;
  readonly token: string | null;
  readonly isDeferred: Flag;
}

/** Which requests have come, and which were answered. No answer waits for these rows to be flushed. */
export class Requests {
  constructor(private readonly sql: Sql) {}

  /** Returns false if it has come before. */
  add(id: string, at: number): boolean {
    return (
      this.sql.runUnflushed('INSERT INTO requests (id, at) VALUES (?, ?) ON CONFLICT DO NOTHING', id, at) > 0
    );
  }

  get(id: string): RequestRow | null {
    return this.sql.get('SELECT * FROM requests WHERE id = ?', id);
  }

  markAnswered(id: string, at: number): void {
    this.sql.runUnflushed(
      'UPDATE requests SET answeredAt = ?, token = iif(isDeferred, NULL, token) WHERE id = ?',
      at,
      id,
    );
  }

  keepToken(id: string, token: string, isDeferred: Flag): void {
    this.sql.runUnflushed(
      'UPDATE requests SET token = ?, isDeferred = ? WHERE id = ?',
      token,
      isDeferred,
      id,
    );
  }

  dropToken(id: string): void {
    this.sql.runUnflushed('UPDATE requests SET token = NULL WHERE id = ? AND token IS NOT NULL', id);
  }

  /** Those since then that were deferred, and whose answer is not known to have arrived. */
  deferredSince(time: number): { id: string; token: string }[] {
    return this.sql.all(
      'SELECT id, token FROM requests WHERE token IS NOT NULL AND at >= ? AND isDeferred',
      time,
    );
  }

  dropBefore(time: number): void {
    this.sql.runUnflushed('DELETE FROM requests WHERE at < ?', time);
  }
}
