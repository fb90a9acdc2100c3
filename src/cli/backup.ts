import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Backups, backUp } from '../store/backup/backups.js';
import { formatMegabytes } from '../store/files.js';
import type { Inspection } from '../store/inspect.js';
import type { Settings } from './settings/index.js';
import { toUsageError } from './store-failure.js';
import { EXIT, UsageError } from './usage-error.js';

export function formatContents({ matches, bytes }: Inspection): string {
  return `${matches} ${matches === 1 ? 'match' : 'matches'}, ${formatMegabytes(bytes)}`;
}

function chooseDestination(backups: Backups, typed: string | undefined): string {
  if (typed === undefined) return backups.chooseManualPath(Date.now());
  const path = resolve(typed);
  if (existsSync(path) ? statSync(path).isDirectory() : /[/\\]$/.test(typed) || path === backups.directory)
    return backups.chooseManualPath(Date.now(), path);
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
  const destination = chooseDestination(new Backups(databasePath, backupDirectory), typed);
  try {
    console.log(
      `Backed up and checked (${formatContents(backUp(databasePath, destination))}):\n${destination}`,
    );
  } catch (error) {
    throw toUsageError(error);
  }
}
