import { setImmediate as nextTurn } from 'node:timers/promises';
import { RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { DAY, HOUR, MINUTE, SECOND } from '../../games/clock.js';
import type { Host, Owed } from '../../matches/index.js';
import { DamagedMatch } from '../../matches/state.js';
import { isFromNetwork, isRejection, loggable } from '../errors.js';
import { deliverBoard, retireBoard } from './board.js';
import { Job, type Line, type Progress } from './job.js';
import { deliverNotice, removePing } from './notices.js';
import { deliverDm, deliverTrouble, refreshPanel } from './panels.js';
import { deliverPost } from './posts.js';
import { openThread } from './venue.js';

const MATCHES_AT_ONCE = 32;
const GIVE_UP_AFTER_MS = 14 * DAY;
const STORE_FAILURE_PAUSE_MS = 2 * SECOND;
const BAD_REQUEST = 400;

/** Discord bans an address for too many refused calls, so those back off further than outages do. */
const BACK_OFF = {
  outage: { firstMs: 250, longestMs: MINUTE },
  refusal: { firstMs: 30 * SECOND, longestMs: HOUR },
};

async function pay(job: Job): Promise<Progress> {
  const { debt } = job.owed;
  switch (debt.kind) {
    case 'panel':
      return refreshPanel(job, debt.seat);
    case 'dm':
      return deliverDm(job, debt.seat);
    case 'thread':
      await openThread(job);
      return 'paid';
    case 'post':
      return deliverPost(job, debt.key, debt.post);
    case 'unping':
      return removePing(job, debt.seat);
    case 'notice':
      return deliverNotice(job, debt);
    case 'trouble':
      return deliverTrouble(job, debt.seat);
    case 'board':
      return deliverBoard(job);
    case 'retire':
      return retireBoard(job, debt.channelId, debt.key);
  }
}

/** Works off what is owed: many matches at once, but one debt of a match at a time, so its messages keep their order. */
export class Delivery {
  readonly #busy = new Map<number, Promise<void>>();
  #pausedUntil = 0;

  constructor(
    private readonly host: Host,
    private readonly line: Line,
    private readonly log: Logger,
  ) {}

  /** Starts on whatever is due. Never throws. */
  wake(): void {
    const { outbox, now } = this.host;
    try {
      while (now() >= this.#pausedUntil && this.#busy.size < MATCHES_AT_ONCE) {
        const owed = outbox.next(now(), [...this.#busy.keys()]);
        if (!owed) return;
        this.#busy.set(owed.matchId, this.#run(owed));
      }
    } catch (error) {
      this.#pause(error);
    }
  }

  /** Resolves when nothing is due or on its way. */
  async drain(): Promise<void> {
    this.wake();
    while (this.#busy.size > 0) await Promise.all(this.#busy.values());
  }

  stop(): void {
    this.#pausedUntil = Infinity;
  }

  /** With no way to note what was sent, going on would send it again and again. */
  #pause(error: unknown): void {
    if (this.#pausedUntil === Infinity) return;
    this.#pausedUntil = this.host.now() + STORE_FAILURE_PAUSE_MS;
    this.log.error(loggable(error), 'Delivery is waiting for the database');
  }

  async #run(owed: Owed): Promise<void> {
    // Answers to players go first.
    await nextTurn();
    try {
      await this.#attempt(owed);
    } catch (error) {
      this.#pause(error);
    }
    this.#busy.delete(owed.matchId);
    this.wake();
  }

  async #attempt(owed: Owed): Promise<void> {
    const { outbox, views, now } = this.host;
    const backOff = ({ firstMs, longestMs }: typeof BACK_OFF.outage): void => {
      if (now() - owed.owedAt > GIVE_UP_AFTER_MS && owed.failures > 0) outbox.settle(owed);
      else
        outbox.postpone(owed, now() + Math.min(firstMs * 2 ** owed.failures, longestMs), owed.failures + 1);
    };
    let progress: Progress;
    try {
      const info = views.info(owed.matchId);
      progress = info ? await pay(new Job(this.host, this.line, owed, info)) : 'paid';
    } catch (error) {
      if (error instanceof RateLimitError)
        return outbox.postpone(owed, now() + error.retryAfter, owed.failures);
      const details = { ...loggable(error), matchId: owed.matchId, kind: owed.debt.kind };
      this.log[isFromNetwork(error) ? 'warn' : 'error'](details, 'A delivery failed');
      const isHopeless =
        error instanceof DamagedMatch || (isRejection(error) && error.status === BAD_REQUEST);
      return isHopeless
        ? outbox.settle(owed)
        : backOff(isRejection(error) ? BACK_OFF.refusal : BACK_OFF.outage);
    }
    if (progress === 'paid') outbox.settle(owed);
    else if (progress === 'failed') backOff(BACK_OFF.refusal);
    else outbox.postpone(owed, progress.at, owed.failures);
  }
}
