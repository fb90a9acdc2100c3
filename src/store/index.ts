import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { Damage } from './damage.js';
import { explainError } from './errors.js';
import { Flusher } from './flusher.js';
import { Journal } from './journal/index.js';
import { lockDatabase } from './lock.js';
import { formatOf, migrate, pendingMigrations } from './migrate.js';
import { Scrubber } from './scrubber.js';
import { Sql } from './sql.js';
import { Census } from './tables/census.js';
import { type Tables, tablesOver } from './tables/index.js';

export interface Store extends Tables {
  readonly path: string;
  readonly census: Census;
  readonly damage: Damage;
  /** Null for a database that is in memory, or that is being restored. */
  readonly journal: Journal | null;
  /** All of `work` is committed when this returns, or none of it if it throws. `outbox.flushed` awaits the disk. */
  transaction<T>(work: () => T): T;
  /** Removes the copies of deleted rows that the write-ahead log still holds. */
  scrub(): void;
  close(): void;
}

export const IN_MEMORY = ':memory:';
/** The system caches the file too, so more than this would only be a second copy. */
const CACHE_KB = 2000;

export interface StoreOptions {
  /** Called before an existing database is migrated. If it throws, nothing is changed. */
  readonly beforeUpgrade?: (formats: { from: number; to: number }) => void;
  /** Where the journal's second copy goes. */
  readonly backupDirectory?: string;
}

/** Keeps a journal only if it is given a `backupDirectory`. */
export function createStore(
  database: Database.Database,
  unlock = (): void => {},
  { beforeUpgrade, backupDirectory }: StoreOptions = {},
): Store {
  const pending = pendingMigrations(database);
  const from = formatOf(database);
  if (from > 0 && pending.length > 0) beforeUpgrade?.({ from, to: from + pending.length });
  for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON']) {
    database.pragma(setting);
  }
  migrate(database, pending);
  const inTransaction = database.transaction((work: () => unknown) => work());
  for (const setting of ['synchronous = NORMAL', `cache_size = -${CACHE_KB}`]) database.pragma(setting);
  const flusher = new Flusher(database);
  const journal = backupDirectory === undefined ? null : new Journal(database, backupDirectory);
  const damage = new Damage();
  const flushed = (): Promise<void> => Promise.all([flusher.flushed(), journal?.flushed()]).then(() => {});
  const sql = new Sql(database, { noteWrite: () => flusher.noteWrite(), flushed }, damage);
  const tables = tablesOver(sql);
  tables.people.onErasure = (id, userId) => journal?.noteErasure(id, userId);
  tables.matches.noteExtension = (matchId) => journal?.noteClocks(matchId);
  const commit = <T>(work: () => T): T => damage.guard(() => inTransaction.immediate(work) as T);
  const scrubber = new Scrubber(database, flusher);
  return {
    ...tables,
    path: database.name,
    damage,
    journal,
    census: new Census(sql),
    transaction: <T>(work: () => T) =>
      journal && !database.inTransaction ? journal.commitWithEntries(sql, commit, work) : commit(work),
    scrub: () => scrubber.scrub(),
    close() {
      scrubber.stop();
      database.close();
      flusher.close();
      unlock();
    },
  };
}

export function openStore(path: string, options: StoreOptions = {}): Store {
  let unlock = (): void => {};
  let database: Database.Database | undefined;
  try {
    if (path !== IN_MEMORY) {
      mkdirSync(dirname(path), { recursive: true });
      // The file holds every hidden army, so only its owner may read it.
      closeSync(openSync(path, 'a', 0o600));
      unlock = lockDatabase(path);
    }
    const backupDirectory = path === IN_MEMORY ? undefined : join(dirname(path), 'backups');
    // A long wait on someone else's lock would stall every player.
    database = new Database(path, { timeout: 1000 });
    return createStore(database, unlock, { backupDirectory, ...options });
  } catch (error) {
    database?.close();
    unlock();
    throw explainError(error, `The database ${path} cannot be opened`);
  }
}
