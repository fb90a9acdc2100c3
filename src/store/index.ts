import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Census } from './census.js';
import { explained } from './errors.js';
import { Flusher } from './flusher.js';
import { lockDatabase } from './lock.js';
import { formatOf, migrate, pendingMigrations } from './migrate.js';
import { Scrubber } from './scrubber.js';
import { Sql } from './sql.js';
import { type Tables, tablesOver } from './tables.js';

export interface Store extends Tables {
  readonly census: Census;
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
}

function storeOver(database: Database.Database, unlock: () => void, { beforeUpgrade }: StoreOptions): Store {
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
  const sql = new Sql(database, flusher);
  const scrubber = new Scrubber(database, flusher);
  return {
    ...tablesOver(sql),
    census: new Census(sql),
    transaction: <T>(work: () => T) => inTransaction.immediate(work) as T,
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
    // A long wait on someone else's lock would stall every player.
    database = new Database(path, { timeout: 1000 });
    return storeOver(database, unlock, options);
  } catch (error) {
    database?.close();
    unlock();
    throw explained(error, `The database ${path} cannot be opened`);
  }
}
