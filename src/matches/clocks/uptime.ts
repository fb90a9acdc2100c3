import { SECOND } from '../../lib/time.js';
import type { UptimeRow, UptimeTable } from '../../store/tables/uptime.js';

/** After a crash, up to this much time before it counts as downtime too. */
const SAVE_EVERY_MS = 5 * SECOND;

/**
 * Clock time: the time of day less all the time that the bot could not take a move. Deadlines are
 * stored in it, so an outage postpones every one of them without touching a match.
 */
export class Uptime {
  #saved: UptimeRow;
  /** Null while running. The bot starts stopped, since it is not yet connected. */
  #stoppedAt: number | null;
  /** The time of day at which the clocks last started. */
  #startedAt = -Infinity;
  /** The latest time of day at which players are known to have been served. */
  #confirmedAt = Infinity;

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

  /** The latest clock time at which players are known to have been able to play. Nothing falls due beyond it. */
  confirmed(): number {
    return Math.min(this.now(), Math.max(this.#confirmedAt, this.#startedAt) - this.#saved.downMs);
  }

  confirm(timeOfDay: number): void {
    this.#confirmedAt = timeOfDay;
  }

  toTimeOfDay(clockTime: number): number {
    return clockTime + this.#downMsAt(this.timeOfDay());
  }

  /** Says that players can reach the bot. Returns the length of the outage that this ends, or 0. */
  run(): number {
    const aliveAt = this.timeOfDay();
    if (this.#stoppedAt === null && aliveAt - this.#saved.aliveAt < SAVE_EVERY_MS) return 0;
    const outage = this.#downMsAt(aliveAt) - this.#saved.downMs;
    if (this.#stoppedAt !== null) this.#startedAt = aliveAt;
    // If this cannot be written, nor can a move, and the clocks stay stopped.
    this.#stoppedAt ??= aliveAt;
    this.#save({ downMs: this.#saved.downMs + outage, aliveAt });
    this.#stoppedAt = null;
    return outage;
  }

  /** Says that players have been cut off for the last `forMs`. */
  stop(forMs = 0): void {
    if (this.#stoppedAt !== null) return;
    // Time before the last start has already been given back.
    this.#stoppedAt = Math.max(this.timeOfDay() - forMs, this.#startedAt);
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
