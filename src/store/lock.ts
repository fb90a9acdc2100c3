import { realpathSync } from 'node:fs';
import Database from 'better-sqlite3';
import { PassingStoreError, sqliteCode } from './errors.js';

/**
 * Holds an operating-system lock on a file beside the database. It goes with the process however
 * that ends, so it is never stale, and readers of the database itself are not shut out.
 * Returns the function that releases it.
 */
export function lockDatabase(path: string): () => void {
  const lock = new Database(`${realpathSync(path)}.lock`, { timeout: 500 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (sqliteCode(error) !== 'SQLITE_BUSY') throw error;
    throw new PassingStoreError(
      `Another assault-bot is already using ${path}. Stop it, or give this one another DATABASE_PATH (for a sandbox, --data).`,
    );
  }
  return () => lock.close();
}
