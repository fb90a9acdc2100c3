import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, statSync, truncateSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { JournalError } from '../errors.js';
import { unlessThrows } from '../files.js';
import type { Sql } from '../sql.js';
import {
  describeClocks,
  describeEnding,
  describeNotify,
  describeVacation,
  describeWitness,
  type WitnessKey,
} from './describe.js';
import {
  type Entry,
  type Erasure,
  formatEntries,
  hashUserId,
  journalPathOf,
  readEntries,
  writeEntries,
} from './entries.js';
import { TournamentChanges } from './tournaments.js';

const PRIVATE = { mode: 0o600 };

async function flushFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.datasync().finally(() => file.close());
}

/**
 * What no restore may undo: erasures, endings, vacations, pauses, extensions, tournaments, how people are notified,
 * and who has seen which side of a team match. It is kept outside the database so that they outlast it.
 * There is one copy beside the database, and one beside the backups in case they are on another disk.
 */
export class Journal {
  readonly #path: string;
  readonly #copyPath: string;
  readonly #salt = randomUUID();
  readonly #endedMatches = new Set<number>();
  readonly #vacationers = new Set<string>();
  readonly #notifyChangers = new Set<string>();
  readonly #retimedMatches = new Set<number>();
  readonly #tournaments: TournamentChanges;
  #witnesses: WitnessKey[] = [];
  #erasures: Erasure[] = [];
  #flushing = Promise.resolve();

  constructor(database: Database, backupDirectory: string) {
    this.#path = journalPathOf(database.name);
    this.#copyPath = journalPathOf(database.name, backupDirectory);
    appendFileSync(this.#path, '', PRIVATE);
    this.#tournaments = new TournamentChanges(database);
    // Triggers see every such change, whatever brought it about.
    database.function('noteEnding', (id: number) => void this.#endedMatches.add(id));
    database.function('noteVacation', (id: string) => void this.#vacationers.add(id));
    database.function('noteNotify', (id: string) => void this.#notifyChangers.add(id));
    database.function('noteClocks', (id: number) => this.noteClocks(id));
    database.function(
      'noteWitness',
      { varargs: true },
      (...key: WitnessKey) => void this.#witnesses.push(key),
    );
    database.exec(`
      CREATE TEMP TRIGGER endings AFTER UPDATE OF endedAt ON matches
        WHEN old.endedAt IS NULL AND new.endedAt IS NOT NULL AND new.practice IS NOT 'lesson'
        BEGIN SELECT noteEnding(new.id); END;
      CREATE TEMP TRIGGER vacations AFTER UPDATE OF vacationUntil ON people
        WHEN old.vacationUntil != new.vacationUntil BEGIN SELECT noteVacation(new.id); END;
      CREATE TEMP TRIGGER notifyModes AFTER UPDATE OF notify ON people
        WHEN old.notify != new.notify BEGIN SELECT noteNotify(new.id); END;
      CREATE TEMP TRIGGER pauses AFTER UPDATE OF pausedUntil ON matches
        WHEN old.pausedUntil IS NOT new.pausedUntil BEGIN SELECT noteClocks(new.id); END;
      CREATE TEMP TRIGGER sightings AFTER INSERT ON witnesses
        BEGIN SELECT noteWitness(new.matchId, new.mark, new.viewer); END`);
  }

  noteClocks(matchId: number): void {
    this.#retimedMatches.add(matchId);
  }

  noteErasure(id: string, userId: string): void {
    const salt = this.#salt;
    this.#erasures.push({ type: 'erasure', at: Date.now(), salt, id, mark: hashUserId(salt, userId) });
  }

  /** Does `work` in the transaction that `commit` makes, which is undone unless its entries can be written. */
  commitWithEntries<T>(sql: Sql, commit: (work: () => T) => T, work: () => T): T {
    let [text, sizeBefore] = ['', -1];
    try {
      const result = commit(() => {
        const done = work();
        text = formatEntries(this.#entries(sql));
        if (text === '') return done;
        try {
          sizeBefore = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
          appendFileSync(this.#path, text, PRIVATE);
        } catch (error) {
          throw new JournalError(error);
        }
        return done;
      });
      if (text !== '') this.#flushAndCopy(text);
      return result;
    } catch (error) {
      if (sizeBefore >= 0) unlessThrows(() => truncateSync(this.#path, sizeBefore));
      throw error;
    } finally {
      this.#endedMatches.clear();
      this.#vacationers.clear();
      this.#notifyChangers.clear();
      this.#retimedMatches.clear();
      this.#tournaments.clear();
      this.#witnesses = [];
      this.#erasures = [];
    }
  }

  /** Resolves once every entry so far is on disk. */
  flushed(): Promise<void> {
    return this.#flushing;
  }

  /** Drops the entries from before a time, and gives each copy any that it has missed. */
  prune(before: number): void {
    const paths = [this.#path, this.#copyPath].filter((path) => existsSync(dirname(path)));
    const kept = readEntries(paths).filter(({ at }) => at >= before);
    for (const path of paths) writeEntries(path, kept);
  }

  /** An erasure goes before the matches that it resigns, since their entries give the ratings as it left them. */
  #entries(sql: Sql): Entry[] {
    const at = this.#erasures[0]?.at ?? Date.now();
    return [
      ...this.#erasures,
      ...[...this.#endedMatches].map((id) => describeEnding(sql, id, this.#salt, at)),
      ...[...this.#vacationers].map((id) => describeVacation(sql, id, this.#salt, at)),
      ...[...this.#notifyChangers].map((id) => describeNotify(sql, id, this.#salt, at)),
      ...[...this.#retimedMatches].map((id) => describeClocks(sql, id, at)),
      ...this.#witnesses.map((key) => describeWitness(sql, key, at)),
      ...this.#tournaments.describe(sql, this.#salt, at),
    ].filter((entry) => entry !== null);
  }

  #flushAndCopy(text: string): void {
    // A failing disk is reported by the database's own flush.
    this.#flushing = this.#flushing.then(() => flushFile(this.#path)).catch(() => {});
    // There may be no backups yet. Play does not depend on their disk, and `prune` brings the copy up to date.
    if (this.#copyPath !== this.#path) unlessThrows(() => appendFileSync(this.#copyPath, text, PRIVATE));
  }
}
