import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { packagePath } from '../lib/package-root.js';
import { StoreError, sqliteCodeOf } from './errors.js';

/** "ASLT", which marks a file as this program's. */
const APPLICATION_ID = 0x41534c54;

export interface Migration {
  readonly version: number;
  readonly sql: string;
}

export function formatOf(database: Database): number {
  return Number(database.pragma('user_version', { simple: true }));
}

export function isOurs(database: Database): boolean {
  return database.pragma('application_id', { simple: true }) === APPLICATION_ID;
}

/** Writes nothing to a file that it refuses. */
export function pendingMigrations(database: Database): Migration[] {
  const files = readdirSync(packagePath('migrations'))
    .filter((name) => /^\d+-.*\.sql$/.test(name))
    .sort();
  const version = formatOf(database);
  if (version > files.length) {
    throw new StoreError(
      `${database.name} was written by a newer version of assault-bot (format ${version}; this one reads up to ${files.length}). ` +
        'Upgrade assault-bot, or restore a backup. The file was not changed.',
    );
  }
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && !isOurs(database)) {
    throw new StoreError(
      `${database.name} belongs to another program. Point DATABASE_PATH at a file of its own.`,
    );
  }
  return files.slice(version).map((file) => ({
    version: Number.parseInt(file, 10),
    sql: readFileSync(packagePath('migrations', file), 'utf8'),
  }));
}

function runStep(database: Database, { version, sql }: Migration): void {
  try {
    database.exec(sql);
  } catch (error) {
    if (!/^SQLITE_(ERROR|CONSTRAINT)/.test(sqliteCodeOf(error) ?? '')) throw error;
    throw new StoreError(
      `Upgrading ${database.name} to format ${version} failed, and that step was undone: ${(error as Error).message}. ` +
        'Go back to the previous version of assault-bot, and restore the before-upgrade backup if it asks for one.',
    );
  }
}

/** Leaves foreign keys enforced. */
export function migrate(database: Database, migrations: readonly Migration[]): void {
  // Changing a column means dropping its table, which would otherwise cascade to every match's log.
  database.pragma('foreign_keys = OFF');
  for (const { version, sql } of migrations) {
    database.transaction(() => {
      runStep(database, { version, sql });
      if (database.prepare('PRAGMA foreign_key_check').get() !== undefined) {
        throw new StoreError(
          `Upgrading ${database.name} to format ${version} would lose data, so it was not done.`,
        );
      }
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${version}`);
    })();
  }
  database.pragma('foreign_keys = ON');
}
