import type { Database } from 'better-sqlite3';

const RETRY_MS = 5000;

/** Empties the write-ahead log. A backup that is reading it is not waited for, since every player would wait too. */
export class Scrubber {
  #retry: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {}

  scrub(): void {
    this.stop();
    const { database } = this;
    const patience = Number(database.pragma('busy_timeout', { simple: true }));
    database.pragma('busy_timeout = 0');
    try {
      const isBusy = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 1;
      if (isBusy) this.#scrubLater();
    } finally {
      database.pragma(`busy_timeout = ${patience}`);
    }
  }

  stop(): void {
    clearTimeout(this.#retry);
  }

  #scrubLater(): void {
    this.#retry = setTimeout(() => {
      try {
        this.scrub();
      } catch {
        // A failing disk is reported by the writes that it fails.
        this.#scrubLater();
      }
    }, RETRY_MS).unref();
  }
}
