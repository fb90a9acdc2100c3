import type { Logger } from 'pino';
import { DAY, HOUR, MINUTE } from '../lib/time.js';
import type { Backups } from '../store/backup/backups.js';

/** A start is the bot's busiest time. */
const FIRST_LOOK_MS = MINUTE;

/** Backs up whenever the newest daily backup is a day old. The files are its only memory, so a restart changes nothing. */
export class DailyBackups {
  onFailure = (): void => {};
  /** While it is, no backup is made and none is removed. */
  isDatabaseDamaged = (): boolean => false;
  onRotated = (_earliestRestorable: number): void => {};
  readonly #stopped = new AbortController();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly backups: Backups,
    private readonly kept: number,
    private readonly log: Logger,
    private readonly now: () => number = Date.now,
  ) {}

  /** When the newest was made, or 0 if there is none that can be seen. */
  get latest(): number {
    return this.backups.newest(this.now())?.at ?? 0;
  }

  start(afterMs = FIRST_LOOK_MS): void {
    if (this.#stopped.signal.aborted) return;
    this.#timer = setTimeout(async () => this.start(await this.look()), afterMs).unref();
  }

  /** Abandons a backup that is under way. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#stopped.abort();
  }

  /** Does what is due, and returns how long to wait for the next look. Never rejects. */
  async look(): Promise<number> {
    const { backups, kept, log } = this;
    if (this.isDatabaseDamaged()) return HOUR;
    const { signal } = this.#stopped;
    const now = this.now();
    const dueIn = kept === 0 ? HOUR : this.latest + DAY - now;
    try {
      // A failed backup costs none of the good ones, since rotation only leaves the newest.
      if (dueIn <= 0) log.info({ file: await backups.daily(now, signal), ms: this.now() - now }, 'Backed up');
      const removed = backups.rotate(this.now(), kept);
      if (removed > 0) log.info({ removed }, 'Removed old backups');
      this.onRotated(backups.earliestRestorable(this.now()));
    } catch (error) {
      // These messages name files, and nothing that is in them.
      const reason = (error as Error).message;
      if (!signal.aborted) {
        log.error({ reason }, 'The daily backup failed; trying again in an hour');
        this.onFailure();
      }
    }
    return dueIn > 0 ? Math.min(dueIn, HOUR) : HOUR;
  }
}
