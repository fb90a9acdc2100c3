import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StoreError, sqliteCode } from '../errors.js';
import { isOurs, migrate, pendingMigrations } from '../migrate.js';
import type { Sql } from '../sql.js';
import { copyDatabase } from './copy.js';

type Row = Record<string, string | number | Buffer | null>;

export interface EndedMatch {
  readonly id: number;
  readonly origin: string;
  readonly endedAt: number;
}

/** Gives null in place of a failure of SQLite, which is to be expected of any page of a database that is being replaced. */
function ifReadable<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (sqliteCode(error) === null && !(error instanceof StoreError)) throw error;
    return null;
  }
}

/** The database that a restore replaces. It is only read, and gives whatever of it can be. */
export class OldDatabase {
  #database: Database.Database | null = null;
  /** Whether its rows fit the present format. */
  #isCurrent = false;

  /** One of an older format is upgraded in a copy at `scratchPath`, which the caller removes. */
  constructor(path: string, scratchPath: string) {
    if (!existsSync(path) || statSync(path).size === 0) return;
    ifReadable(() => {
      this.#database = new Database(path, { readonly: true });
      if (!isOurs(this.#database)) return;
      if (pendingMigrations(this.#database).length > 0) {
        copyDatabase(path, scratchPath);
        this.#database.close();
        this.#database = new Database(scratchPath);
        migrate(this.#database, pendingMigrations(this.#database));
      }
      this.#isCurrent = true;
    });
  }

  #all<T = Row>(query: string, ...values: unknown[]): T[] | null {
    return ifReadable(() => this.#database?.prepare<unknown[], T>(query).all(...values) ?? null);
  }

  lastMatchNumber(): number | null {
    return (
      this.#all<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'matches'")?.[0]?.seq ?? null
    );
  }

  /** Whether it can be read and never had that match, as with one that the bot made after losing its own. */
  isBehind(matchId: number): boolean {
    const query = "SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?";
    return matchId > 0 && this.#all(query, matchId)?.length === 0;
  }

  /** Those of `ids` that have ended, in that order. Each is looked up by itself, so that one bad page hides no other. */
  endedAmong(ids: readonly number[]): EndedMatch[] {
    const query = 'SELECT id, origin, endedAt FROM matches WHERE id = ? AND endedAt IS NOT NULL';
    return ids.flatMap((id) => this.#all<EndedMatch>(query, id) ?? []).sort((a, b) => a.endedAt - b.endedAt);
  }

  idsAfter(id: number): number[] {
    return (this.#all<{ id: number }>('SELECT id FROM matches WHERE id > ?', id) ?? []).map((row) => row.id);
  }

  lacksErasure(id: string): boolean {
    return this.#all('SELECT 1 FROM erasures WHERE id = ?', id)?.length === 0;
  }

  /** The seats whose people have been erased, which is all that a version with no journal kept of that. */
  erasedSeats(): { origin: string; seat: string }[] {
    const query =
      'SELECT origin, seat FROM seats JOIN matches ON id = matchId WHERE userId IS NULL AND level IS NULL';
    return this.#all(query) ?? [];
  }

  /** Puts a match and its players' ratings in place of what `sql` has of them. Does nothing unless all can be read. */
  copyMatch({ id, origin }: EndedMatch, sql: Sql): boolean {
    const tables = sql.column<string>(
      `SELECT list.name FROM sqlite_schema AS list, pragma_table_info(list.name) AS info
       WHERE list.type = 'table' AND info.name = 'matchId'`,
    );
    const match = this.#all('SELECT * FROM matches WHERE id = ?', id)?.[0];
    const parts = tables.map((table) => this.#all(`SELECT * FROM ${table} WHERE matchId = ?`, id));
    const ratings = this.#all(
      'SELECT ratings.* FROM ratingChanges JOIN ratings USING (guildId, game, userId) WHERE matchId = ?',
      id,
    );
    if (!this.#isCurrent || !match || !ratings || parts.includes(null)) return false;
    sql.run('DELETE FROM matches WHERE id = ? OR origin = ?', id, origin);
    sql.insert('matches', match);
    // Numbers given out since the backup are given again.
    for (const [index, table] of tables.entries())
      for (const { id: _, ...row } of parts[index] ?? []) sql.insert(table, row);
    sql.run('INSERT OR IGNORE INTO guilds (id) SELECT guildId FROM venues WHERE matchId = ?', id);
    for (const row of ratings) {
      const key = [row.guildId ?? null, row.game ?? null, row.userId ?? null];
      const where = 'WHERE guildId = ? AND game = ? AND userId = ?';
      sql.run(`DELETE FROM ratings ${where} AND ratedAt <= ?`, ...key, row.ratedAt ?? null);
      if (!sql.get(`SELECT 1 FROM ratings ${where}`, ...key)) sql.insert('ratings', row);
    }
    return true;
  }

  close(): void {
    this.#database?.close();
  }
}
