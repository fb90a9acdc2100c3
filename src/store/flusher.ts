import { closeSync, fdatasync, fstatSync, openSync } from 'node:fs';
import hooks from 'node:perf_hooks';
import { promisify } from 'node:util';
import type { Database } from 'better-sqlite3';
import { isDiskError } from './errors.js';

const { eventLoopUtilization } = hooks.performance;

/** Checkpoints are rare, since each blocks the event loop and copies a page once however often it changed. */
const CHECKPOINT_BYTES = 16 * 2 ** 20;
/** A checkpoint takes two flushes, and this leaves an answer most of its three seconds. */
const QUICK_FLUSH_MS = 500;
/** A busy event loop hears late that a flush has ended. Up to this much of its time is not blamed on the disk. */
const MOST_EXCUSED_MS = 1000;
/** On a disk that is never quick, SQLite checkpoints at this size, which is 1 GB, before the log fills the disk. */
const MOST_LOG_PAGES = 250_000;

/**
 * A commit is in the write-ahead log at once, and so outlives the process. This makes it outlive a
 * power cut too, off the event loop and with one flush for all the commits made meanwhile.
 * A checkpoint flushes on the event loop, so it is made only just after the disk has proved quick.
 */
export class Flusher {
  /** Whether the last flush was quick. */
  isQuick = true;
  #file: number | null = null;
  #isBehind = false;
  /** A failed flush may lose its pages and yet let the next succeed, so only a checkpoint mends it. */
  #needsCheckpoint = false;
  #running: Promise<void> | null = null;
  #queued: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly sync: (file: number) => Promise<void> = promisify(fdatasync),
  ) {
    database.pragma(`wal_autocheckpoint = ${MOST_LOG_PAGES}`);
    // The log's file is cut back to this size after a checkpoint, so a larger one means that the next is due.
    database.pragma(`journal_size_limit = ${CHECKPOINT_BYTES}`);
  }

  noteWrite(): void {
    this.#isBehind = !this.database.memory;
  }

  /** Resolves once every write noted so far is on disk. */
  flushed(): Promise<void> {
    if (!this.#isBehind) return this.#running ?? Promise.resolve();
    const flush = (): Promise<void> => {
      this.#queued = null;
      this.#running = this.#flush().finally(() => {
        this.#running = null;
      });
      return this.#running;
    };
    // Never inside the caller's transaction, whose writes are not in the log yet.
    this.#queued ??= (this.#running ?? Promise.resolve()).then(flush, flush);
    return this.#queued;
  }

  /** Call after closing the database, which flushes everything itself. */
  close(): void {
    const file = this.#file;
    const close = (): void => void (file !== null && closeSync(file));
    if (this.#running) this.#running.then(close, close);
    else close();
  }

  async #flush(): Promise<void> {
    this.#isBehind = false;
    if (!this.database.open) return;
    try {
      this.#file ??= openSync(`${this.#path()}-wal`, 'r+');
      const [startedAt, loop] = [performance.now(), eventLoopUtilization()];
      await this.sync(this.#file);
      const excusedMs = Math.min(eventLoopUtilization(loop).active, MOST_EXCUSED_MS);
      this.isQuick = performance.now() - startedAt - excusedMs < QUICK_FLUSH_MS;
    } catch {
      this.#needsCheckpoint = true;
    }
    if (!this.database.open) return;
    if (!this.#needsCheckpoint) return this.#checkpointIfDue();
    this.#isBehind = true;
    if (this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
      throw new Error('The database could not be flushed');
    this.#needsCheckpoint = false;
  }

  #checkpointIfDue(): void {
    if (!this.isQuick || this.#file === null || fstatSync(this.#file).size <= CHECKPOINT_BYTES) return;
    try {
      this.database.pragma('wal_checkpoint(PASSIVE)');
    } catch (error) {
      // Every commit is safe in the log, and a failing disk is reported by the writes that it fails.
      if (!isDiskError(error)) throw error;
    }
  }

  /** The database's path with symbolic links followed, which is where SQLite puts the log. */
  #path(): string {
    return String(this.database.prepare('SELECT file FROM pragma_database_list').pluck().get());
  }
}
