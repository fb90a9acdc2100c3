import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { sqliteCodeOf, TemporaryStoreError } from './errors.js';

/** The file itself need not exist yet. */
export function resolveRealPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

export function lockPathOf(path: string): string {
  return `${resolveRealPath(path)}.lock`;
}

/** Gives the connection that holds the file, or null if another process has it. */
function tryLock(path: string, setting: string): Database.Database | null {
  const database = new Database(path, { timeout: 500 });
  try {
    database.pragma(setting);
    database.exec('BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    if (sqliteCodeOf(error) === 'SQLITE_BUSY') return null;
    throw error;
  }
}

/** Detects a running bot whose lock file has been deleted. */
function isOpenElsewhere(path: string): boolean {
  if (!existsSync(`${path}-shm`) || !statSync(path, { throwIfNoEntry: false })?.size) return false;
  try {
    return tryLock(path, 'locking_mode = EXCLUSIVE')?.close() === undefined;
  } catch (error) {
    if (sqliteCodeOf(error) === null) throw error;
    return false;
  }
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
  const lockPath = lockPathOf(path);
  const isThere = existsSync(lockPath);
  // SQLite would open such a file read-only, and then lock nothing.
  if (isThere) accessSync(lockPath, constants.W_OK);
  const lock =
    !isThere && isOpenElsewhere(resolveRealPath(path)) ? null : tryLock(lockPath, 'journal_mode = MEMORY');
  if (lock) return () => lock.close();
  throw new TemporaryStoreError(
    `Another assault-bot is already using ${path}. ${advice} Do not delete the .lock file: it is never stale.`,
  );
}

/** Looks without taking the lock, so that it cannot keep a bot from starting. */
export function isInUse(path: string): boolean {
  if (!existsSync(lockPathOf(path))) return false;
  const lock = new Database(lockPathOf(path), { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (sqliteCodeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    lock.close();
  }
}
