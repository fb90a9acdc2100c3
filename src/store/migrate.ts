import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { packagePath } from '../package-root.js';
import { StoreError } from './errors.js';

/** "ASLT", which marks a file as this program's. */
const APPLICATION_ID = 0x41534c54;

/** Writes nothing to a file that it refuses. */
export function pendingMigrations(database: Database): string[] {
  const files = readdirSync(packagePath('migrations'))
    .filter((name) => /^\d+-.*\.sql$/.test(name))
    .sort();
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version > files.length) {
    throw new StoreError(
      `${database.name} was written by a newer version of assault-bot (format ${version}; this one reads up to ${files.length}). ` +
        'Upgrade assault-bot, or restore a backup. The file was not changed.',
    );
  }
  const isEmpty = database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new StoreError(
      `${database.name} belongs to another program. Point DATABASE_PATH at a file of its own.`,
    );
  }
  return files.slice(version);
}

export function migrate(database: Database, files: readonly string[]): void {
  for (const file of files) {
    database.transaction(() => {
      database.exec(readFileSync(packagePath('migrations', file), 'utf8'));
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${Number.parseInt(file, 10)}`);
    })();
  }
}
