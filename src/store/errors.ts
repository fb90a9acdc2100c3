import Database from 'better-sqlite3';

/** The database cannot be used. The message tells the operator why. */
export class StoreError extends Error {}

/** Nothing is wrong with the database or the settings, so a later try may work. */
export class TemporaryStoreError extends StoreError {}

export const DAMAGE_ADVICE = 'Stop the bot, and put the newest backup in its place with assault-bot restore.';

export class DamagedDatabase extends StoreError {
  constructor() {
    super(`The database file is damaged, so every match is on hold. ${DAMAGE_ADVICE}`);
  }
}

/** An ending or erasure could not be written to the journal, and so has not happened. */
export class JournalError extends TemporaryStoreError {
  readonly code: string | undefined;

  constructor(cause: unknown) {
    super('The .endings file beside the database cannot be written.');
    this.code = (cause as NodeJS.ErrnoException).code;
  }
}

export function sqliteCodeOf(error: unknown): string | null {
  return error instanceof Database.SqliteError ? error.code : null;
}

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCodeOf(error) ?? '');
}

/** Nothing can be saved. A full disk shows as an I/O error as often as by its own code. */
export function isDiskError(error: unknown): boolean {
  if (error instanceof DamagedDatabase || error instanceof JournalError) return true;
  return /^SQLITE_(FULL|IOERR|READONLY)/.test(sqliteCodeOf(error) ?? '');
}

/** Turns a failure of SQLite or the file system into a message for the operator, which begins with `what`. */
export function explainError(
  error: unknown,
  what: string,
  advice = 'Check DATABASE_PATH and the disk.',
): unknown {
  if (error instanceof StoreError || !(error instanceof Error)) return error;
  const code = 'code' in error ? String(error.code) : '';
  if (!/^(SQLITE_\w+|E[A-Z]+)$/.test(code)) return error;
  const said = `${what}: ${error.message}.`;
  if (isCorruption(error))
    return new StoreError(
      `${said} If it is the right file, it is damaged: put a backup in its place with assault-bot restore.`,
    );
  if (/^(SQLITE_(CANTOPEN|READONLY)|EACCES|EPERM|EROFS)/.test(code))
    return new StoreError(`${said} ${advice} Is this the user that runs the bot, and may it write there?`);
  const isTemporary = /^(SQLITE_(BUSY|FULL|IOERR)|ENOSPC|EDQUOT)/.test(code);
  return new (isTemporary ? TemporaryStoreError : StoreError)(`${said} ${advice}`);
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
