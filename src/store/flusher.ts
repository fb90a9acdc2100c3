import { closeSync, fdatasync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Database } from 'better-sqlite3';

/**
 * A commit is in the write-ahead log at once, and so outlives the process. This makes it outlive a
 * power cut too, off the event loop and with one flush for all the commits made meanwhile.
 */
export class Flusher {
  #file: number | null = null;
  #isBehind = false;
  /** A failed flush may lose its pages and yet let the next succeed, so only a checkpoint mends it. */
  #needsCheckpoint = false;
  #running: Promise<void> | null = null;
  #queued: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly sync: (file: number) => Promise<void> = promisify(fdatasync),
  ) {}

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
      await this.sync(this.#file);
    } catch {
      this.#needsCheckpoint = true;
    }
    if (!this.#needsCheckpoint || !this.database.open) return;
    this.#isBehind = true;
    if (this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0)
      throw new Error('The database could not be flushed');
    this.#needsCheckpoint = false;
  }

  /** As SQLite has it, with links followed. */
  #path(): string {
    return String(this.database.prepare('SELECT file FROM pragma_database_list').pluck().get());
  }
}
