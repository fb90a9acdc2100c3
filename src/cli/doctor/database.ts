import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAY } from '../../lib/time.js';
import { Backups, orphanAdvice } from '../../store/backup/backups.js';
import { bytesNeeded, freeBytes } from '../../store/backup/copy.js';
import { DAMAGE_CURE, explained, PassingStoreError, StoreError } from '../../store/errors.js';
import { megabytes, nearestExisting } from '../../store/files.js';
import { identify, isSound, reading } from '../../store/inspect.js';
import { isInUse, lockPathOf } from '../../store/lock.js';
import { formatOf, pendingMigrations } from '../../store/migrate.js';
import { contentsOf } from '../backup.js';
import type { Settings } from '../settings.js';
import { type Finding, fault, note, ok, passing } from './finding.js';

const LEAST_FREE_BYTES = 1e6;
const READABLE_BY_OTHERS = 0o044;

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function accessFault(folder: string, files: string[], setting: string): Finding | null {
  const home = nearestExisting(folder);
  if (!statSync(home).isDirectory())
    return fault(`${home} is a file, where a folder is needed.`, `Change ${setting}.`);
  const barred = [home, ...files.filter(existsSync)].find((path) => !isWritable(path));
  if (barred === undefined) return null;
  return fault(
    `This user may not write to ${barred}.`,
    `Check as the user that runs the bot. Give it to that user with chown, or change ${setting}.`,
  );
}

function inspect(path: string): Finding {
  const user = isInUse(path) ? 'A bot is running on it.' : 'No bot is running on it.';
  return reading(path, (database) => {
    // It refuses just what a start would, in the same words.
    pendingMigrations(database);
    if (formatOf(database) === 0) return ok(`${path} is empty, and will be set up at the next start.`);
    if (!isSound(database)) return fault(`${path} is damaged.`, DAMAGE_CURE);
    const found = identify(database);
    const upgrade = found.isOutdated ? ' The next start will back it up and upgrade it.' : '';
    return ok(`${path} is sound (${contentsOf(found)}). ${user}${upgrade}`);
  });
}

export function checkDatabase({ databasePath: path }: Settings): Finding[] {
  const exists = existsSync(path);
  if (exists && statSync(path).isDirectory())
    return [fault(`${path} is a folder.`, 'Make DATABASE_PATH name a file.')];
  const files = exists ? [path, `${path}-wal`, `${path}-shm`, lockPathOf(path)] : [];
  const barred = accessFault(dirname(path), files, 'DATABASE_PATH');
  if (barred) return [barred];
  const free = freeBytes(nearestExisting(dirname(path)));
  if (free < LEAST_FREE_BYTES)
    return [passing(`The disk of ${path} has only ${megabytes(free)} free.`, 'Free some space.')];
  if (!exists) return [ok(`${path} will be made at the first start.`)];
  try {
    const isExposed = process.platform !== 'win32' && statSync(path).mode & READABLE_BY_OTHERS;
    return [
      inspect(path),
      ...(isExposed
        ? [note('Other users may read it, hidden armies included.', `Run: chmod 600 "${path}"`)]
        : []),
    ];
  } catch (error) {
    const failure = explained(error, `${path} cannot be read`);
    if (!(failure instanceof StoreError)) throw failure;
    return [(failure instanceof PassingStoreError ? passing : fault)(failure.message)];
  }
}

export function checkBackups({ databasePath, backupDirectory, backupsKept }: Settings): Finding[] {
  const barred = accessFault(backupDirectory, [], 'BACKUP_DIR');
  if (barred) return [barred];
  const free = freeBytes(nearestExisting(backupDirectory));
  const needed = bytesNeeded({ bytes: existsSync(databasePath) ? statSync(databasePath).size : 0 });
  if (free < needed) {
    const text = `${backupDirectory} has ${megabytes(free)} free, and a backup needs up to ${megabytes(needed)}.`;
    return [passing(text, 'Free some space, lower BACKUP_KEEP or change BACKUP_DIR.')];
  }
  const backups = new Backups(databasePath, backupDirectory);
  const orphan = backups.orphan(Date.now());
  if (orphan)
    return [fault('The database is missing or empty, but there are backups of it.', orphanAdvice(orphan))];
  const overdue = backups.overdue(Date.now());
  const advice = 'They may hold people who have since been erased. Delete them.';
  return [
    ...(backupsKept === 0 ? [note('Daily backups are off, since BACKUP_KEEP is 0.')] : checkDailies(backups)),
    ...(overdue.length > 0
      ? [note(`Copies over 30 days old: ${overdue.length}, such as ${overdue[0]}.`, advice)]
      : []),
  ];
}

function checkDailies(backups: Backups): Finding[] {
  const latest = backups.newest(Date.now());
  if (!latest) return [ok(`None yet in ${backups.directory}. The first is made a minute after a start.`)];
  const days = Math.floor((Date.now() - latest.at) / DAY);
  return days < 2
    ? [ok(`The newest is ${latest.path}.`)]
    : [
        note(
          `The newest, ${latest.path}, is ${days} days old.`,
          'If the bot has been running, its log says why.',
        ),
      ];
}
