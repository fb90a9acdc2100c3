import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { StoreError } from './errors.js';
import { lockDatabase } from './lock.js';
import { migrate, pendingMigrations } from './migrate.js';
import { Sql } from './sql.js';
import { type Tables, tablesOver } from './tables.js';

export interface Store extends Tables {
  /** All of `work` is on disk when this returns, or none of it if it throws. */
  transaction<T>(work: () => T): T;
  /** Removes the copies of deleted rows that the write-ahead log still holds. */
  scrub(): void;
  close(): void;
}

export const IN_MEMORY = ':memory:';

function storeOver(database: Database.Database, unlock: () => void): Store {
  const pending = pendingMigrations(database);
  for (const setting of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON']) {
    database.pragma(setting);
  }
  migrate(database, pending);
  const inTransaction = database.transaction((work: () => unknown) => work());
  return {
    ...tablesOver(new Sql(database)),
    transaction: <T>(work: () => T) => inTransaction.immediate(work) as T,
    scrub: () => void database.pragma('wal_checkpoint(TRUNCATE)'),
    close() {
      database.close();
      unlock();
    },
  };
}

export function openStore(path: string): Store {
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
    return storeOver(database, unlock);
  } catch (error) {
    database?.close();
    unlock();
    if (error instanceof StoreError || !(error instanceof Error)) throw error;
    throw new StoreError(
      `The database ${path} cannot be opened: ${error.message}. Check DATABASE_PATH and the disk.`,
    );
  }
}
