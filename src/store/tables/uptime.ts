import { unlessDamaged } from '../damage.js';
import type { Sql } from '../sql.js';

export interface UptimeRow {
  readonly downMs: number;
  readonly aliveAt: number;
}

export class UptimeTable {
  constructor(private readonly sql: Sql) {}

  get(): UptimeRow | null {
    return unlessDamaged(() => this.sql.get('SELECT downMs, aliveAt FROM uptime'), null);
  }

  save({ downMs, aliveAt }: UptimeRow): void {
    this.sql.run('INSERT OR REPLACE INTO uptime (id, downMs, aliveAt) VALUES (1, ?, ?)', downMs, aliveAt);
  }
}
