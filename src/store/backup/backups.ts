import { execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join, parse } from 'node:path';
import { packagePath } from '../../lib/package-root.js';
import { DAY } from '../../lib/time.js';
import { explainError, StoreError } from '../errors.js';
import { findUnusedPath, formatTimestamp, unlessThrows } from '../files.js';
import type { Inspection } from '../inspect.js';
import { copyDatabase, removeUnfinished, UNFINISHED } from './copy.js';

/** A backup that hangs, as on a dead network disk, is stopped after this long and tried again. */
const LONGEST_BACKUP_MS = DAY / 4;
const UPGRADE_KEPT_MS = 30 * DAY;
const LONGEST_KEPT_MS = UPGRADE_KEPT_MS + DAY;

const DAILY = /^daily-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.db$/;
const UPGRADE = /^before-upgrade-from-\d+\.db$/;

export interface DailyBackup {
  readonly path: string;
  readonly at: number;
}

export function backUp(source: string, destination: string): Inspection {
  try {
    return copyDatabase(source, destination);
  } catch (error) {
    throw explainError(
      error,
      `${source} could not be backed up to ${destination}`,
      'Check that folder and its disk.',
    );
  }
}

export function adviseOnOrphan(backup: string): string {
  return `To go on from the newest, run: assault-bot restore "${backup}"\nTo begin afresh, move the backups elsewhere.`;
}

/** One database's backups. Their names say what each is, and only those that the bot made by itself are ever removed. */
export class Backups {
  /** Names begin with the database's own, so that several databases can share a folder. */
  readonly #prefix: string;

  constructor(
    private readonly databasePath: string,
    readonly directory: string,
  ) {
    this.#prefix = `${parse(databasePath).name}-`;
  }

  chooseManualPath(now: number, directory = this.directory): string {
    return findUnusedPath(join(directory, `${this.#prefix}manual-${formatTimestamp(now)}`), '.db');
  }

  /** Whether rotation would take a file of this name for one of its own. */
  isReserved(name: string): boolean {
    return [DAILY, UPGRADE].some((pattern) => this.#match(name, pattern)) || name.endsWith(UNFINISHED);
  }

  /** The name is fixed, so that a migration that fails at every start does not fill the disk with backups. */
  beforeUpgrade(format: number): string {
    const path = join(this.directory, `${this.#prefix}before-upgrade-from-${format}.db`);
    backUp(this.databasePath, path);
    return path;
  }

  /** Newest first. Any from the future, left by a clock that was wrong, come last. */
  #dailies(now: number): DailyBackup[] {
    const found = this.#names().flatMap((name) => {
      const [, hour, minute, second] = this.#match(name, DAILY) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}Z`);
      return hour && at ? [{ path: join(this.directory, name), at }] : [];
    });
    return found
      .sort((a, b) => Number(a.at > now) - Number(b.at > now) || b.at - a.at)
      .map(({ path, at }) => ({ path, at: at > now ? 0 : at }));
  }

  /** Never throws: a folder that cannot be read is reported by the next backup. */
  findNewest(now: number): DailyBackup | undefined {
    return unlessThrows(() => this.#dailies(now)[0]);
  }

  /** The newest daily backup, if the database is missing or empty. A new database's backups would in time push it out. */
  findOrphan(now: number): string | undefined {
    const size = unlessThrows(() => statSync(this.databasePath).size);
    return size ? undefined : this.findNewest(now)?.path;
  }

  /** Copies of the database, of any kind, that are older than a privacy policy should allow. */
  findOverdue(now: number): string[] {
    return this.#copies().filter((path) => now - statSync(path).mtimeMs > LONGEST_KEPT_MS);
  }

  /** No restore should go back further than this: to the oldest copy here, or to one that is kept elsewhere. */
  findEarliestRestorable(now: number): number {
    const times = this.#copies().flatMap((path) => {
      const [, hour] = /(\d{4}-\d\d-\d\dT\d\d)\d{4}Z/.exec(parse(path).base) ?? [];
      // Copying a file can give it a later time than the one in its name.
      return [statSync(path).mtimeMs, Date.parse(`${hour}:00Z`) || now];
    });
    return Math.min(now - LONGEST_KEPT_MS, ...times.map((time) => time - DAY));
  }

  #copies(): string[] {
    const { dir, base } = parse(this.databasePath);
    const replaced = (unlessThrows(() => readdirSync(dir)) ?? []).filter((name) =>
      name.startsWith(`${base}.replaced-`),
    );
    const own = this.#names().filter((name) => name.startsWith(this.#prefix));
    return [...own.map((name) => join(this.directory, name)), ...replaced.map((name) => join(dir, name))];
  }

  async makeDaily(now: number, signal: AbortSignal): Promise<string> {
    const path = join(this.directory, `${this.#prefix}daily-${formatTimestamp(now)}.db`);
    const args = [packagePath('dist/src/store/backup/backup-process.js'), this.databasePath, path];
    return new Promise((resolve, reject) => {
      const { pid } = execFile(
        process.execPath,
        args,
        { signal, timeout: LONGEST_BACKUP_MS },
        (error, output) => {
          if (!error) return resolve(path);
          reject(
            new StoreError(output.trim() || `The backup's process ended with ${error.signal ?? error.code}.`),
          );
          unlessThrows(() => removeUnfinished(path));
        },
      );
      if (pid) unlessThrows(() => setPriority(pid, constants.priority.PRIORITY_LOW));
    });
  }

  /** With `kept` 0, daily backups are off, and those already made are left alone. Returns how many files were removed. */
  rotate(now: number, kept: number): number {
    const expired = this.#names().flatMap((name) => {
      const path = join(this.directory, name);
      const age = (): number => now - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now);
      const isAbandoned = this.#match(name, /\.db\.partial(-journal)?$/) && age() > DAY;
      return isAbandoned || (this.#match(name, UPGRADE) && age() > UPGRADE_KEPT_MS) ? [path] : [];
    });
    const surplus = kept === 0 ? [] : this.#dailies(now).slice(kept);
    for (const path of [...expired, ...surplus.map((daily) => daily.path)]) rmSync(path, { force: true });
    return expired.length + surplus.length;
  }

  #names(): string[] {
    return existsSync(this.directory) ? readdirSync(this.directory) : [];
  }

  #match(name: string, pattern: RegExp): RegExpExecArray | null {
    return name.startsWith(this.#prefix) ? pattern.exec(name.slice(this.#prefix.length)) : null;
  }
}
