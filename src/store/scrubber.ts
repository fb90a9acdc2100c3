import type { Database } from 'better-sqlite3';
import type { Flusher } from './flusher.js';

const RETRY_MS = 5000;
/** Erased data must go in the end, even if that stalls the bot once. */
const LONGEST_WAIT_FOR_DISK_MS = 3_600_000;

/**
 * Empties the write-ahead log. That blocks every player, so it is put off while a backup is
 * reading the log or the disk is slow.
 */
export class Scrubber {
  #retry: NodeJS.Timeout | undefined;
  #wantedSince = 0;

  constructor(
    private readonly database: Database,
    private readonly flusher: Flusher,
  ) {}

  scrub(): void {
    if (!this.#retry) this.#wantedSince = performance.now();
    this.#retry ??= setInterval(() => this.#attempt(), RETRY_MS).unref();
    // This flush shows how quick the disk is now. Whoever waits for it, waits for the scrub too.
    this.flusher.noteWrite();
    const attempt = (): void => this.#attempt();
    this.flusher.flushed().then(attempt, attempt);
  }

  stop(): void {
    clearInterval(this.#retry);
    this.#retry = undefined;
  }

  #attempt(): void {
    const { database, flusher } = this;
    const isOverdue = performance.now() - this.#wantedSince > LONGEST_WAIT_FOR_DISK_MS;
    if (!this.#retry || !(flusher.isQuick || isOverdue)) return;
    const busyTimeout = Number(database.pragma('busy_timeout', { simple: true }));
    database.pragma('busy_timeout = 0');
    try {
      if (database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) this.stop();
    } catch {
      // A failing disk is reported by the writes that it fails.
    } finally {
      database.pragma(`busy_timeout = ${busyTimeout}`);
    }
  }
}
