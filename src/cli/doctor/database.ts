import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAY } from '../../lib/time.js';
import { adviseOnOrphan, Backups } from '../../store/backup/backups.js';
import { countBytesNeeded, countFreeBytes } from '../../store/backup/copy.js';
import { DAMAGE_ADVICE, explainError, StoreError, TemporaryStoreError } from '../../store/errors.js';
import { formatMegabytes, nearestExisting } from '../../store/files.js';
import { inspectDatabase, passesIntegrityCheck, withDatabase } from '../../store/inspect.js';
import { isInUse, lockPathOf } from '../../store/lock.js';
import { formatOf, pendingMigrations } from '../../store/migrate.js';
import { formatContents } from '../backup.js';
import type { Settings } from '../settings/index.js';
import { type Finding, fault, note, ok, temporary } from './finding.js';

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

function checkAccess(folder: string, files: string[], setting: string): Finding | null {
  const home = nearestExisting(folder);
  if (!statSync(home).isDirectory())
    return fault(`${home} is a file, where a folder is needed.`, `Change ${setting}.`);
  const unwritable = [home, ...files.filter(existsSync)].find((path) => !isWritable(path));
  if (unwritable === undefined) return null;
  return fault(
    `This user may not write to ${unwritable}.`,
    `Check as the user that runs the bot. Give it to that user with chown, or change ${setting}.`,
  );
}

function inspect(path: string): Finding {
  const user = isInUse(path) ? 'A bot is running on it.' : 'No bot is running on it.';
  return withDatabase(path, (database) => {
    // It refuses just what a start would, in the same words.
    pendingMigrations(database);
    if (formatOf(database) === 0) return ok(`${path} is empty, and will be set up at the next start.`);
    if (!passesIntegrityCheck(database)) return fault(`${path} is damaged.`, DAMAGE_ADVICE);
    const found = inspectDatabase(database);
    const upgrade = found.isOutdated ? ' The next start will back it up and upgrade it.' : '';
    return ok(`${path} is sound (${formatContents(found)}). ${user}${upgrade}`);
  });
}

export function checkDatabase({ databasePath: path }: Settings): Finding[] {
  const exists = existsSync(path);
  if (exists && statSync(path).isDirectory())
    return [fault(`${path} is a folder.`, 'Make DATABASE_PATH name a file.')];
  const files = exists ? [path, `${path}-wal`, `${path}-shm`, lockPathOf(path)] : [];
  const unwritable = checkAccess(dirname(path), files, 'DATABASE_PATH');
  if (unwritable) return [unwritable];
  const free = countFreeBytes(nearestExisting(dirname(path)));
  if (free < LEAST_FREE_BYTES)
    return [temporary(`The disk of ${path} has only ${formatMegabytes(free)} free.`, 'Free some space.')];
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
    const failure = explainError(error, `${path} cannot be read`);
    if (!(failure instanceof StoreError)) throw failure;
    return [(failure instanceof TemporaryStoreError ? temporary : fault)(failure.message)];
  }
}

export function checkBackups({ databasePath, backupDirectory, backupsKept }: Settings): Finding[] {
  const unwritable = checkAccess(backupDirectory, [], 'BACKUP_DIR');
  if (unwritable) return [unwritable];
  const free = countFreeBytes(nearestExisting(backupDirectory));
  const needed = countBytesNeeded({ bytes: existsSync(databasePath) ? statSync(databasePath).size : 0 });
  if (free < needed) {
    const text = `${backupDirectory} has ${formatMegabytes(free)} free, and a backup needs up to ${formatMegabytes(needed)}.`;
    return [temporary(text, 'Free some space, lower BACKUP_KEEP or change BACKUP_DIR.')];
  }
  const backups = new Backups(databasePath, backupDirectory);
  const orphan = backups.findOrphan(Date.now());
  if (orphan)
    return [fault('The database is missing or empty, but there are backups of it.', adviseOnOrphan(orphan))];
  const overdue = backups.findOverdue(Date.now());
  const advice = 'They may hold people who have since been erased. Delete them.';
  return [
    ...(backupsKept === 0 ? [note('Daily backups are off, since BACKUP_KEEP is 0.')] : checkDailies(backups)),
    ...(overdue.length > 0
      ? [note(`Copies over 30 days old: ${overdue.length}, such as ${overdue[0]}.`, advice)]
      : []),
  ];
}

function checkDailies(backups: Backups): Finding[] {
  const latest = backups.findNewest(Date.now());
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
