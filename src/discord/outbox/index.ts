import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError } from 'discord.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.js';
import { DamagedMatch } from '../../matches/damaged-match.js';
import type { Host, Owed } from '../../matches/index.js';
import type { FailureLog } from '../failure-log.js';
import { renderQueue, SWAMPED_AFTER_MS } from '../render-queue.js';
import { Agenda } from './agenda.js';
import { Job, type Line, type Payment } from './job.js';
import { pay } from './pay.js';
import { Placeholders } from './placeholders.js';

const MATCHES_AT_ONCE = 32;
/** Most debts turn out to need no request. This long is spent on those before players get a turn. */
const SLICE_MS = 4;
/** Nothing is ever given up. After this many hourly tries, what is still refused is tried once a day. */
const MOST_HOURLY_TRIES = 14 * 24;

/** `interrupted` is a failure of the network or the disk, where `failed` is a refusal. */
type Outcome = Payment | 'interrupted';

/** Discord bans an address for too many refused calls, so those back off further than outages do. */
const BACK_OFF = {
  interrupted: { firstMs: 250, longestMs: MINUTE },
  failed: { firstMs: 30 * SECOND, longestMs: HOUR },
};

/** Waits until no answer needs the render queue, or until it is plain that notices cannot wait for that. */
async function afterAnswers(): Promise<void> {
  while (renderQueue.isFull && !renderQueue.isSwamped)
    await Promise.race([renderQueue.vacancy(), sleep(SWAMPED_AFTER_MS)]);
}

/** Works off what is owed: many matches at once, but one debt of a match at a time, so its messages keep their order. */
export class Delivery {
  readonly #busy = new Map<number, Promise<void>>();
  /** How finished tries went. Nothing new is sent until the store has them, or it would be sent again and again. */
  readonly #unsaved = new Map<Owed, Outcome>();
  readonly #agenda: Agenda;
  readonly #placeholders: Placeholders;
  #starting: Promise<void> | null = null;
  #awaitingAllowance: Promise<void> | null = null;
  #isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly line: Line,
    private readonly failures: FailureLog,
  ) {
    this.#agenda = new Agenda(host, line.allowance);
    this.#placeholders = new Placeholders(host, line, failures);
  }

  /** Starts on whatever is due. Never throws. */
  wake(): void {
    this.#starting ??= this.#startAll();
  }

  /** Resolves when nothing is due or on its way. */
  async drain(): Promise<void> {
    this.wake();
    while (this.#starting || this.#awaitingAllowance || this.#placeholders.filling || this.#busy.size > 0)
      await Promise.all([
        this.#starting,
        this.#awaitingAllowance,
        this.#placeholders.filling,
        ...this.#busy.values(),
      ]);
  }

  stop(): void {
    this.#isStopped = true;
  }

  /**
   * Starts one request a turn of the event loop, and none while an answer waits for its picture. So
   * the busier that players keep the bot, the less it delivers, and debts merge meanwhile.
   */
  async #startAll(): Promise<void> {
    try {
      await nextTurn();
      if (!this.#isStopped) this.#placeholders.wake();
      await afterAnswers();
      let sliceEndsAt = performance.now() + SLICE_MS;
      for (let job = this.#startNext(); job; job = this.#startNext()) {
        const turn = nextTurn(true);
        const hasYielded = await Promise.race([job, turn]);
        if (!hasYielded && performance.now() < sliceEndsAt) continue;
        await turn;
        await afterAnswers();
        sliceEndsAt = performance.now() + SLICE_MS;
      }
    } catch (error) {
      this.failures.note('Delivery is waiting for the database', error);
    }
    this.#starting = null;
  }

  #startNext(): Promise<void> | null {
    for (const [owed, outcome] of this.#unsaved) {
      this.#save(owed, outcome);
      this.#unsaved.delete(owed);
    }
    if (this.#isStopped || this.#busy.size >= MATCHES_AT_ONCE) return null;
    const busyMatches = [...this.#busy.keys()];
    const owed = this.#agenda.next(busyMatches, renderQueue.isSwamped);
    if (!owed) {
      if (!this.#awaitingAllowance && this.#agenda.isHeldUp(busyMatches))
        this.#awaitingAllowance = this.#awaitAllowance();
      return null;
    }
    const job = this.#run(owed);
    this.#busy.set(owed.matchId, job);
    return job;
  }

  async #awaitAllowance(): Promise<void> {
    await sleep(Math.ceil(this.line.allowance.growsInMs));
    this.#awaitingAllowance = null;
    this.wake();
  }

  async #run(owed: Owed): Promise<void> {
    const outcome = await this.#attempt(owed);
    if (outcome) this.#unsaved.set(owed, outcome);
    this.#busy.delete(owed.matchId);
    this.wake();
  }

  /** Null leaves the debt as it is. */
  async #attempt(owed: Owed): Promise<Outcome | null> {
    try {
      const info = this.host.views.info(owed.matchId);
      return info ? await this.#payUnlessLimited(new Job(this.host, this.line, owed, info)) : 'paid';
    } catch (error) {
      this.failures.note('A delivery failed', error, { matchId: owed.matchId, kind: owed.debt.kind });
      if (error instanceof DamagedMatch) return 'paid';
      return error instanceof DiscordAPIError ? 'failed' : 'interrupted';
    }
  }

  async #payUnlessLimited(job: Job): Promise<Payment | null> {
    try {
      return await pay(job);
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      const at = this.host.now() + error.retryAfter;
      if (job.owed.debt.kind !== 'board') return { at };
      this.#agenda.holdBoards(job.info.venue.channelId, at);
      return null;
    }
  }

  #save(owed: Owed, outcome: Outcome): void {
    const { outbox, now } = this.host;
    if (typeof outcome === 'object') outbox.postpone(owed, outcome.at, owed.failures);
    else if (outcome === 'paid') outbox.settle(owed);
    else if (
      outcome === 'failed' &&
      Math.min(owed.failures, (now() - owed.owedAt) / HOUR) >= MOST_HOURLY_TRIES
    )
      outbox.postpone(owed, now() + DAY, owed.failures);
    else {
      const { firstMs, longestMs } = BACK_OFF[outcome];
      outbox.postpone(owed, now() + Math.min(firstMs * 2 ** owed.failures, longestMs), owed.failures + 1);
    }
  }
}
