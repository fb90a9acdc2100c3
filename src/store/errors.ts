import Database from 'better-sqlite3';

/** The database cannot be used. The message tells the operator why. */
export class StoreError extends Error {}

export function sqliteCode(error: unknown): string | null {
  return error instanceof Database.SqliteError ? error.code : null;
}

/** A full disk shows as an I/O error as often as by its own code. */
export function isDiskError(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|READONLY)/.test(sqliteCode(error) ?? '');
}
