import { DefaultRestOptions, type RESTOptions } from 'discord.js';
import type { Logger } from 'pino';
import { HOUR, MINUTE, SECOND } from '../../lib/time.js';
import type { Host } from '../../matches/index.js';
import { ApiProbe } from './api-probe.js';

/** Seconds matter only while some match has little time left. */
const CHECK_EVERY_MS = { near: 20 * SECOND, far: 5 * MINUTE };
const NEAR_MS = HOUR;
const RECHECK_AFTER_MS = 5 * SECOND;
/** A shorter failure stops no clock, unless a deadline falls in it. */
const LONGEST_BLIP_MS = 10 * SECOND;

interface Check {
  readonly startedAt: number;
  /** The latest time at which all that was checked is known to have worked. */
  readonly confirmedAt: number;
  /** When a check first failed, or would have, had it been made on time. */
  readonly failingSince: number | null;
  readonly isDown: boolean;
}

/** The API counts as down until the first check. */
const NO_CHECK_YET: Check = { startedAt: -Infinity, confirmedAt: 0, failingSince: null, isDown: true };

/**
 * Learns whether Discord's API works, and keeps the clocks stopped while it does not, whatever the
 * gateway says. Checks go by the clock and not by traffic, which would tie them to private requests.
 */
export class ApiWatch {
  readonly #probe: ApiProbe;
  #last = NO_CHECK_YET;
  /** A failure brings the next check forward to this time. */
  #recheckAt = Infinity;
  #isStopped = false;
  #checking: Promise<void> | null = null;

  constructor(
    private readonly host: Pick<Host, 'upkeep' | 'now'>,
    options: { readonly api?: string; readonly timeout: number },
    token: string,
    private readonly log: Logger,
  ) {
    this.#probe = new ApiProbe(token, options, host.now);
  }

  get isDown(): boolean {
    return this.#last.isDown;
  }

  /** For the bot's other REST clients, whose requests are evidence too. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const sentAt = this.host.now();
    try {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status >= 500) this.#noteFailure(url);
      else this.#probe.noteResponse(url, response.status, sentAt);
      return response;
    } catch (error) {
      this.#noteFailure(url);
      throw error;
    }
  };

  /** The gateway works. */
  online(): void {
    if (this.isDown) this.offline();
    else this.host.upkeep.online();
  }

  /** Players have been cut off for the last `forMs`, or since the API last worked if it is failing too. */
  offline(forMs = 0): void {
    const { failingSince, confirmedAt } = this.#last;
    this.host.upkeep.offline(Math.max(forMs, failingSince === null ? 0 : this.host.now() - confirmedAt));
  }

  /** Checks if it is time to, or if a deadline waits for that. `isUrgent` cuts short the wait after a failure. */
  async check(isUrgent = false): Promise<void> {
    await this.#checking;
    if (this.#isStopped) return;
    const { now, upkeep } = this.host;
    const everyMs = CHECK_EVERY_MS[upkeep.isAnyDueWithin(NEAR_MS) ? 'near' : 'far'];
    const dueAt = Math.min(this.#last.startedAt + everyMs, this.#recheckAt);
    if (now() >= dueAt || (isUrgent && this.#last.failingSince !== null) || upkeep.awaitsConfirmation()) {
      this.#checking ??= this.#checkAll(Math.min(dueAt, now())).finally(() => {
        this.#checking = null;
      });
    }
    await this.#checking;
  }

  stop(): void {
    this.#isStopped = true;
  }

  #noteFailure(url: string): void {
    this.#recheckAt = Math.min(this.#recheckAt, this.host.now() + RECHECK_AFTER_MS);
    this.#probe.noteFailure(url);
  }

  async #checkAll(dueAt: number): Promise<void> {
    const { now, upkeep } = this.host;
    const [before, startedAt] = [this.#last, now()];
    const workedAt = await this.#probe.findFailure(startedAt, upkeep.awaitsConfirmation());
    if (this.#isStopped) return;

    // Real requests that succeed outweigh a check that fails.
    const hasWorked = workedAt === null || workedAt > before.startedAt;
    const failingSince = workedAt === null ? null : hasWorked ? dueAt : (before.failingSince ?? dueAt);
    const confirmedAt = workedAt ?? startedAt;
    upkeep.confirm(confirmedAt);
    const isDown =
      failingSince !== null &&
      ((before.isDown && !hasWorked) ||
        now() - failingSince >= LONGEST_BLIP_MS ||
        upkeep.awaitsConfirmation());
    this.#last = { startedAt, confirmedAt, failingSince, isDown };
    this.#recheckAt = workedAt === null ? Infinity : startedAt + RECHECK_AFTER_MS;

    const wasKnownDown = before.isDown && before.failingSince !== null;
    if (isDown && !wasKnownDown) this.log.warn("Discord's API is failing, so every clock is stopped");
    if (!isDown && wasKnownDown) this.log.info("Discord's API works again");
    if (isDown) this.offline();
  }
}
