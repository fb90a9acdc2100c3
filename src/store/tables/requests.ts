import type { Sql } from '../sql.js';

export interface RequestRow {
  readonly id: string;
  readonly at: number;
  readonly answeredAt: number | null;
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
    this.sql.runUnflushed('UPDATE requests SET answeredAt = ? WHERE id = ?', at, id);
  }

  dropBefore(time: number): void {
    this.sql.runUnflushed('DELETE FROM requests WHERE at < ?', time);
  }
}
