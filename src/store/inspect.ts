import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StoreError } from './errors.js';
import { formatOf, isOurs, pendingMigrations } from './migrate.js';

export interface Inspection {
  readonly format: number;
  /** The next start would migrate it. */
  readonly isOutdated: boolean;
  readonly matches: number;
  readonly bytes: number;
}

/** Opens a database that a bot may be using, without changing it or leaving a file behind. */
export function withDatabase<T>(path: string, work: (database: Database.Database) => T): T {
  if (statSync(path).isDirectory()) throw new StoreError(`${path} is a folder, not a database.`);
  // A read-only connection cannot remove the -wal and -shm files that it has to make.
  const database = new Database(path, { readonly: existsSync(`${path}-wal`), fileMustExist: true });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Throws unless this version can use it. */
export function inspectDatabase(database: Database.Database): Inspection {
  if (!isOurs(database)) throw new StoreError(`${database.name} is not an assault-bot database.`);
  const number = (query: string): number => Number(database.prepare(query).pluck().get());
  return {
    format: formatOf(database),
    isOutdated: pendingMigrations(database).length > 0,
    matches: number('SELECT count(*) FROM matches'),
    bytes: number(
      'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
    ),
  };
}

/** Reads every page. */
export function passesIntegrityCheck(database: Database.Database): boolean {
  return (
    database.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
    database.prepare('PRAGMA foreign_key_check').get() === undefined
  );
}
