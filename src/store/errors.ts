import Database from 'better-sqlite3';

/** The database cannot be used. The message tells the operator why. */
export class StoreError extends Error {}

/** Nothing is wrong with the database or the settings, so a later try may work. */
export class PassingStoreError extends StoreError {}

export function sqliteCode(error: unknown): string | null {
  return error instanceof Database.SqliteError ? error.code : null;
}

/** A full disk shows as an I/O error as often as by its own code. */
export function isDiskError(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|READONLY)/.test(sqliteCode(error) ?? '');
}

/** Turns a failure of SQLite or the file system into a message for the operator, which begins with `what`. */
export function explained(
  error: unknown,
  what: string,
  advice = 'Check DATABASE_PATH and the disk.',
): unknown {
  if (error instanceof StoreError || !(error instanceof Error)) return error;
  const code = 'code' in error ? String(error.code) : '';
  if (!/^(SQLITE_\w+|E[A-Z]+)$/.test(code)) return error;
  const said = `${what}: ${error.message}.`;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code))
    return new StoreError(
      `${said} If it is the right file, put a backup in its place with assault-bot restore.`,
    );
  if (/^(SQLITE_(CANTOPEN|READONLY)|EACCES|EPERM|EROFS)/.test(code))
    return new StoreError(`${said} ${advice} Is this the user that runs the bot, and may it write there?`);
  const isPassing = /^(SQLITE_(BUSY|FULL|IOERR)|ENOSPC|EDQUOT)/.test(code);
  return new (isPassing ? PassingStoreError : StoreError)(`${said} ${advice}`);
}

/** For a write that can be done without, since boards must still open on a full disk. */
export function unlessDiskFails<T>(write: () => T, otherwise: T): T {
  try {
    return write();
  } catch (error) {
    if (isDiskError(error)) return otherwise;
    throw error;
  }
}
