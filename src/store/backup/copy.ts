import { renameSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { StoreError, TemporaryStoreError } from '../errors.js';
import { flushToDisk, formatMegabytes, giveToOwnerOf, makeFolder } from '../files.js';
import { type Inspection, inspectDatabase, passesIntegrityCheck, withDatabase } from '../inspect.js';

/** A backup must never be what fills the disk that the matches are on. */
const ROOM_LEFT_BYTES = 16e6;

export const UNFINISHED = '.partial';

export function countFreeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function countBytesNeeded({ bytes }: Pick<Inspection, 'bytes'>): number {
  return bytes + ROOM_LEFT_BYTES;
}

export function removeUnfinished(destination: string): void {
  for (const suffix of ['', '-journal']) rmSync(destination + UNFINISHED + suffix, { force: true });
}

/**
 * Copies one moment of a database, without holding up a bot that is writing to it. The copy holds
 * no deleted row, and takes its name only once it has been checked and is on disk.
 */
export function copyDatabase(source: string, destination: string): Inspection {
  const [folder, unfinished] = [dirname(destination), destination + UNFINISHED];
  return withDatabase(source, (database) => {
    const needed = countBytesNeeded(inspectDatabase(database));
    makeFolder(folder);
    const free = countFreeBytes(folder);
    if (free < needed) {
      throw new TemporaryStoreError(
        `A copy of ${source} needs ${formatMegabytes(needed)} free in ${folder}, which has ${formatMegabytes(free)}. Free some space.`,
      );
    }
    removeUnfinished(destination);
    try {
      writeFileSync(unfinished, '', { mode: 0o600, flag: 'wx' });
      // Otherwise the copy's pages keep stray copies of rows, which a later erasure would not reach.
      database.pragma('secure_delete = ON');
      database.prepare('VACUUM INTO ?').run(unfinished);
      const copied = withDatabase(unfinished, (copy) => passesIntegrityCheck(copy) && inspectDatabase(copy));
      if (!copied) throw new StoreError(`${source} is damaged: a copy of it fails SQLite's checks.`);
      giveToOwnerOf(folder, unfinished);
      flushToDisk(unfinished);
      renameSync(unfinished, destination);
      flushToDisk(folder);
      return copied;
    } finally {
      removeUnfinished(destination);
    }
  });
}
