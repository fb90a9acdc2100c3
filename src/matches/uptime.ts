import { SECOND } from '../games/clock.js';
import type { UptimeRow, UptimeTable } from '../store/uptime.js';

/** At most this much before a crash is charged to nobody, along with the downtime itself. */
const SAVE_EVERY_MS = 5 * SECOND;

/**
 * Clock time: the time of day less all the time that the bot could not take a move. Deadlines are
 * stored in it, so an outage postpones every one of them without touching a match.
 */
export class Uptime {
  #saved: UptimeRow;
  /** Null while running. The bot starts stopped, since it is not yet connected. */
  #stoppedAt: number | null;

  constructor(
    private readonly table: UptimeTable,
    private readonly timeOfDay: () => number,
  ) {
    this.#saved = table.get() ?? { downMs: 0, aliveAt: timeOfDay() };
    this.#stoppedAt = this.#saved.aliveAt;
  }

  now(): number {
    return (this.#stoppedAt ?? this.timeOfDay()) - this.#saved.downMs;
  }

  toTimeOfDay(clockTime: number): number {
    return clockTime + this.#downMsAt(this.timeOfDay());
  }

  /** Says that players can reach the bot. Returns the length of the outage that this ends, or 0. */
  run(): number {
    const aliveAt = this.timeOfDay();
    if (this.#stoppedAt === null && aliveAt - this.#saved.aliveAt < SAVE_EVERY_MS) return 0;
    const outage = this.#downMsAt(aliveAt) - this.#saved.downMs;
    // If this cannot be written, nor can a move, and the clocks stay stopped.
    this.#stoppedAt ??= aliveAt;
    this.#save({ downMs: this.#saved.downMs + outage, aliveAt });
    this.#stoppedAt = null;
    return outage;
  }

  /** Says that players have been cut off for the last `forMs`. */
  stop(forMs = 0): void {
    if (this.#stoppedAt !== null) return;
    this.#stoppedAt = this.timeOfDay() - forMs;
    this.#save({ downMs: this.#saved.downMs, aliveAt: this.#stoppedAt });
  }

  #downMsAt(time: number): number {
    return this.#saved.downMs + Math.max(0, time - (this.#stoppedAt ?? time));
  }

  #save(row: UptimeRow): void {
    this.table.save(row);
    this.#saved = row;
  }
}
