import { randomInt } from 'node:crypto';
import { existsSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Census } from './census.js';
import { copyDatabase } from './copy.js';
import { explained, StoreError, sqliteCode } from './errors.js';
import { flush, giveToOwnerOf, makeFolder, stampOf, unusedPath } from './files.js';
import type { Inspection } from './inspect.js';
import { lockDatabase, lockPathOf, realPathOf } from './lock.js';
import { Outbox } from './outbox.js';
import { Sql } from './sql.js';

/** How far match numbers skip when the database that knew the last one is lost: a tenth, and at least this. */
const LEAST_SKIP = 1000;
const COUNT_SKIP = { least: 1_000_000, most: 10_000_000 };
/** Slowly, so as not to hold up live boards. */
const REDRAW_EVERY_MS = 100;

export interface Restored extends Inspection {
  /** Where the database that was there has gone. */
  readonly replaced: string | null;
}

function lastNumber(database: Database.Database, table: string): number {
  return Number(database.prepare('SELECT seq FROM sqlite_sequence WHERE name = ?').pluck().get(table) ?? 0);
}

function setLastNumber(database: Database.Database, table: string, number: bigint): void {
  database.prepare('DELETE FROM sqlite_sequence WHERE name = ?').run(table);
  database.prepare('INSERT INTO sqlite_sequence VALUES (?, ?)').run(table, number);
}

/** Read-only, since a database that is being replaced is likely to be damaged, and is kept as it is. */
function lastMatchNumberIn(path: string): number | null {
  if (!existsSync(path) || statSync(path).size === 0) return null;
  let database: Database.Database | undefined;
  try {
    database = new Database(path, { readonly: true });
    return lastNumber(database, 'matches');
  } catch (error) {
    if (sqliteCode(error) === null) throw error;
    return null;
  } finally {
    database?.close();
  }
}

/**
 * Buttons carry the numbers of offers, volunteers and a seat's steps. Those given out after the backup are not
 * known, nor are those given out after an earlier restore of it, so each count skips ahead by a large random number.
 */
function skipUsedNumbers(database: Database.Database): void {
  const skip = BigInt(randomInt(COUNT_SKIP.least, COUNT_SKIP.most));
  const volunteers = BigInt(lastNumber(database, 'volunteers')) + skip;
  database.prepare('UPDATE matches SET offerNumber = offerNumber + ? WHERE endedAt IS NULL').run(skip);
  database.prepare('UPDATE seats SET edits = edits + ? WHERE isOpen = 1').run(skip);
  setLastNumber(database, 'volunteers', volunteers);
}

/** Discord still shows what happened after the backup. */
function catchUpWithDiscord(
  path: string,
  { isOutdated }: Inspection,
  lastUsed: number | null,
  now: number,
): void {
  const database = new Database(path);
  try {
    database.transaction(() => {
      // Buttons carry match numbers, so those of a lost match must never come to mean a new one.
      const last = lastNumber(database, 'matches');
      const isKnown = lastUsed !== null && lastUsed >= last && lastUsed > 0;
      const next = isKnown ? lastUsed : last + Math.max(LEAST_SKIP, Math.ceil(last / 10));
      setLastNumber(database, 'matches', BigInt(next));
      skipUsedNumbers(database);
      // An older format is left as it is, so that the version which wrote it can still be gone back to.
      if (isOutdated) return;
      const sql = new Sql(database);
      const outbox = new Outbox(sql);
      for (const [place, id] of new Census(sql).openInServers().entries())
        outbox.owe(id, { kind: 'board' }, now + place * REDRAW_EVERY_MS);
    })();
  } finally {
    database.close();
  }
}

/** A write-ahead log goes with its database: it may hold that one's last moves, and would corrupt any other. */
function setAside(path: string, now: number): string | null {
  const kept = unusedPath(`${path}.replaced-${stampOf(now)}`);
  rmSync(`${path}-shm`, { force: true });
  for (const suffix of ['-wal', '-journal', '']) {
    if (statSync(path + suffix, { throwIfNoEntry: false })?.size) renameSync(path + suffix, kept + suffix);
    else rmSync(path + suffix, { force: true });
  }
  return existsSync(kept) ? kept : null;
}

function replace(backup: string, path: string, now: number): Restored {
  const staged = `${path}.restoring`;
  try {
    const inspection = copyDatabase(backup, staged);
    catchUpWithDiscord(staged, inspection, lastMatchNumberIn(path), now);
    if (existsSync(path)) giveToOwnerOf(path, staged);
    const replaced = setAside(path, now);
    renameSync(staged, path);
    flush(dirname(path));
    return { ...inspection, replaced };
  } finally {
    rmSync(staged, { force: true });
  }
}

/** Nothing is touched until the backup has been copied and checked. The backup itself is never changed. */
export function restore(backup: string, databasePath: string, now: number): Restored {
  let unlock = (): void => {};
  try {
    makeFolder(dirname(databasePath));
    const path = realPathOf(databasePath);
    if (realpathSync(backup) === path)
      throw new StoreError(`${backup} is the database itself. Name a backup of it.`);
    if (existsSync(path) && statSync(path).isDirectory())
      throw new StoreError(`${path} is a folder. DATABASE_PATH must name a file.`);
    unlock = lockDatabase(path, 'Stop it, then restore again.');
    giveToOwnerOf(existsSync(path) ? path : dirname(path), lockPathOf(path));
    return replace(backup, path, now);
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error) ?? ''))
      throw new StoreError(
        `${backup} is damaged, or is not a database. Nothing was changed. Try another backup.`,
      );
    throw explained(error, `${backup} could not be restored`);
  } finally {
    unlock();
  }
}
