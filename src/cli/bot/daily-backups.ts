import type { Logger } from 'pino';
import { DAY, HOUR, MINUTE } from '../../lib/time.js';
import type { Backups } from '../../store/backup/backups.js';

/** The first backup waits, since a start is the bot's busiest time. */
const FIRST_RUN_MS = MINUTE;

/** Backs up whenever the newest daily backup is a day old. It goes by the files alone, so a restart changes nothing. */
export class DailyBackups {
  onFailure = (): void => {};
  /** While the database is damaged, no backup is made and none is removed. */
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
    return this.backups.findNewest(this.now())?.at ?? 0;
  }

  start(afterMs = FIRST_RUN_MS): void {
    if (this.#stopped.signal.aborted) return;
    this.#timer = setTimeout(async () => this.start(await this.runDueWork()), afterMs).unref();
  }

  /** Abandons a backup that is under way. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#stopped.abort();
  }

  /** Makes and removes the backups that are due, and returns how long to wait before the next run. Never rejects. */
  async runDueWork(): Promise<number> {
    const { backups, kept, log } = this;
    if (this.isDatabaseDamaged()) return HOUR;
    const { signal } = this.#stopped;
    const now = this.now();
    const dueIn = kept === 0 ? HOUR : this.latest + DAY - now;
    try {
      // Rotation comes second, so that a failed backup removes no good one.
      if (dueIn <= 0)
        log.info({ file: await backups.makeDaily(now, signal), ms: this.now() - now }, 'Backed up');
      const removed = backups.rotate(this.now(), kept);
      if (removed > 0) log.info({ removed }, 'Removed old backups');
      this.onRotated(backups.findEarliestRestorable(this.now()));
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
