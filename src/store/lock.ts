import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { PassingStoreError, sqliteCode } from './errors.js';

/** The file itself need not exist yet. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

export function lockPathOf(path: string): string {
  return `${realPathOf(path)}.lock`;
}

/**
 * Holds an operating-system lock on a file beside the database. It goes with the process however
 * that ends, so it is never stale, and readers of the database itself are not shut out.
 * Returns the function that releases it.
 */
export function lockDatabase(
  path: string,
  advice = 'Stop it, or give this one another DATABASE_PATH (for a sandbox, --data).',
): () => void {
  const lock = new Database(lockPathOf(path), { timeout: 500 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (sqliteCode(error) !== 'SQLITE_BUSY') throw error;
    throw new PassingStoreError(`Another assault-bot is already using ${path}. ${advice}`);
  }
  return () => lock.close();
}

/** Looks without taking the lock, so that it cannot keep a bot from starting. */
export function isInUse(path: string): boolean {
  if (!existsSync(lockPathOf(path))) return false;
  const lock = new Database(lockPathOf(path), { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (sqliteCode(error) === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    lock.close();
  }
}
