import { setImmediate as nextTurn } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from 'discord.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../games/clock.js';
import { DamagedMatch } from '../../matches/damaged-match.js';
import type { Host, Owed } from '../../matches/index.js';
import { isCausedBy, isRejection } from '../errors.js';
import type { FailureLog } from '../failure-log.js';
import { Job, type Line, type Payment } from './job.js';
import { pay } from './pay.js';

const MATCHES_AT_ONCE = 32;
const GIVE_UP_AFTER_MS = 14 * DAY;
/** So that a debt which grew old while the bot was off is not dropped at its first failure. */
const FEWEST_TRIES = 10;
const BAD_REQUEST = 400;

/** `interrupted` is a failure of the network or the disk, where `failed` is a refusal. */
type Outcome = Payment | 'interrupted';

/** Discord bans an address for too many refused calls, so those back off further than outages do. */
const BACK_OFF = {
  interrupted: { firstMs: 250, longestMs: MINUTE },
  failed: { firstMs: 30 * SECOND, longestMs: HOUR },
};

/** Sending the same again cannot help. */
function isHopeless(error: unknown): boolean {
  if (error instanceof DamagedMatch) return true;
  return isRejection(error) && error.status === BAD_REQUEST && !isCausedBy(error, 'tooManyDms');
}

/** Works off what is owed: many matches at once, but one debt of a match at a time, so its messages keep their order. */
export class Delivery {
  readonly #busy = new Map<number, Promise<void>>();
  /** How finished tries went. Nothing new is sent until the store has them, or it would be sent again and again. */
  readonly #unsaved = new Map<Owed, Outcome>();
  /** When each rate-limited channel takes boards again, so that none is drawn only to be turned away. */
  readonly #boardsLimited = new Map<string, number>();
  #isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly line: Line,
    private readonly failures: FailureLog,
  ) {}

  /** Starts on whatever is due. Never throws. */
  wake(): void {
    const { outbox, now } = this.host;
    try {
      for (const [owed, outcome] of this.#unsaved) {
        this.#save(owed, outcome);
        this.#unsaved.delete(owed);
      }
      while (!this.#isStopped && this.#busy.size < MATCHES_AT_ONCE) {
        const owed = outbox.next(now(), [...this.#busy.keys()]);
        if (!owed) return;
        this.#busy.set(owed.matchId, this.#run(owed));
      }
    } catch (error) {
      this.failures.note('Delivery is waiting for the database', error);
    }
  }

  /** Resolves when nothing is due or on its way. */
  async drain(): Promise<void> {
    this.wake();
    while (this.#busy.size > 0) await Promise.all(this.#busy.values());
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #run(owed: Owed): Promise<void> {
    // Answers to players go first.
    await nextTurn();
    this.#unsaved.set(owed, await this.#attempt(owed));
    this.#busy.delete(owed.matchId);
    this.wake();
  }

  async #attempt(owed: Owed): Promise<Outcome> {
    try {
      const info = this.host.views.info(owed.matchId);
      return info ? await this.#payUnlessLimited(new Job(this.host, this.line, owed, info)) : 'paid';
    } catch (error) {
      this.failures.note('A delivery failed', error, { matchId: owed.matchId, kind: owed.debt.kind });
      if (isHopeless(error)) return 'paid';
      return error instanceof DiscordAPIError ? 'failed' : 'interrupted';
    }
  }

  async #payUnlessLimited(job: Job): Promise<Payment> {
    const now = this.host.now();
    for (const [channelId, until] of this.#boardsLimited)
      if (until <= now) this.#boardsLimited.delete(channelId);
    const boardChannel = job.owed.debt.kind === 'board' ? job.info.venue.channelId : null;
    const limitedUntil = boardChannel && this.#boardsLimited.get(boardChannel);
    if (limitedUntil) return { at: limitedUntil };
    try {
      return await pay(job);
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      const at = this.host.now() + error.retryAfter;
      if (boardChannel) this.#boardsLimited.set(boardChannel, at);
      return { at };
    }
  }

  #save(owed: Owed, outcome: Outcome): void {
    const { outbox, now } = this.host;
    const isGivenUp = now() - owed.owedAt > GIVE_UP_AFTER_MS && owed.failures >= FEWEST_TRIES;
    if (typeof outcome === 'object') outbox.postpone(owed, outcome.at, owed.failures);
    else if (outcome === 'paid' || isGivenUp) outbox.settle(owed);
    else {
      const { firstMs, longestMs } = BACK_OFF[outcome];
      outbox.postpone(owed, now() + Math.min(firstMs * 2 ** owed.failures, longestMs), owed.failures + 1);
    }
  }
}
