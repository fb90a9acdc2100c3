import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Backups, backUp } from '../store/backups.js';
import { megabytes } from '../store/files.js';
import type { Inspection } from '../store/inspect.js';
import { restore as restoreDatabase } from '../store/restore.js';
import type { Settings } from './settings.js';
import { forOperator } from './store-failure.js';
import { EXIT, UsageError } from './usage-error.js';

export function contentsOf({ matches, bytes }: Inspection): string {
  return `${matches} ${matches === 1 ? 'match' : 'matches'}, ${megabytes(bytes)}`;
}

function destinationOf(backups: Backups, typed: string | undefined): string {
  if (typed === undefined) return backups.manualPath(Date.now());
  const path = resolve(typed);
  if (existsSync(path) ? statSync(path).isDirectory() : /[/\\]$/.test(typed) || path === backups.directory)
    return backups.manualPath(Date.now(), path);
  if (existsSync(path)) throw new UsageError(`${path} already exists. Choose another name.`);
  if (backups.isReserved(basename(path)))
    throw new UsageError(
      `${basename(path)} is named like an automatic backup, which the bot would in time remove. Choose another name.`,
    );
  return path;
}

export function backup({ databasePath, backupDirectory }: Settings, typed: string | undefined): void {
  if (!existsSync(databasePath)) {
    throw new UsageError(
      `There is no database at ${databasePath}. Run this in the folder that the bot runs in, or set DATABASE_PATH.`,
      EXIT.needsMending,
    );
  }
  const destination = destinationOf(new Backups(databasePath, backupDirectory), typed);
  try {
    console.log(`Backed up and checked (${contentsOf(backUp(databasePath, destination))}):\n${destination}`);
  } catch (error) {
    throw forOperator(error);
  }
}

export function restore({ databasePath, backupDirectory }: Settings, typed: string): void {
  const source = ['.', backupDirectory, dirname(databasePath)]
    .map((folder) => resolve(folder, typed))
    .find(existsSync);
  if (!source) throw new UsageError(`There is no ${typed}, here or in ${backupDirectory}.`);
  try {
    const restored = restoreDatabase(source, databasePath, Date.now());
    console.log(`Restored ${databasePath} from ${source} (${contentsOf(restored)}).`);
    if (restored.replaced)
      console.log(`What was there is kept as ${restored.replaced}. Delete it once all is well.`);
    else console.log('There was no database there before. Is that where the bot looks for it?');
    if (restored.replaced && existsSync(`${restored.replaced}-wal`))
      console.log(`${restored.replaced}-wal is part of it. Move or delete the two together.`);
    console.log('Start the bot, and tell its players that anything since the backup is undone.');
  } catch (error) {
    throw forOperator(error, EXIT.failed);
  }
}
