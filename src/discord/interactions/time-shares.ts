import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { clamp } from '../../lib/numbers.js';

/** Beyond `FREE_MS` of work, a person waits this many times as long as their requests take. */
const WAIT_PER_MS = 15;
const FREE_MS = 300;
/** A request that takes longer met a slow disk or a garbage collection, which is not its sender's doing. */
const MOST_CHARGED_MS = 100;
/** This leaves an answer half of Discord's three seconds. */
const LONGEST_WAIT_MS = 1500;
const PEOPLE_REMEMBERED = 10_000;

interface Account {
  /** When the person's work so far is paid off. */
  paidAt: number;
  /** Settles when the last of their waiting requests has begun. */
  queue: Promise<unknown> | null;
}

/**
 * Keeps one person from taking more than a tenth of the event loop, however costly their requests. Nobody
 * who plays by hand comes near that. Requests are slowed, and refused only if they pile up.
 */
export class TimeShares {
  readonly #accounts = new LRUCache<string, Account>({ max: PEOPLE_REMEMBERED });

  constructor(
    private readonly now: () => number,
    private readonly wait: (ms: number) => Promise<unknown> = sleep,
  ) {}

  /** Charges for the part of `answer` that runs before it first waits. A person's requests keep their order. */
  run(userId: string, answer: (isTooLate: boolean) => Promise<void>): Promise<void> {
    const account = this.#accounts.get(userId) ?? { paidAt: 0, queue: null };
    this.#accounts.set(userId, account);
    if (!account.queue && this.#waitOf(account) === 0) return this.#charge(account, answer);

    const [isAlone, latest] = [!account.queue, this.now() + LONGEST_WAIT_MS];
    const begun = (account.queue ?? Promise.resolve()).then(async () => {
      const isTooLate = !isAlone && this.now() + this.#waitOf(account) > latest;
      if (!isTooLate) await this.wait(Math.min(this.#waitOf(account), LONGEST_WAIT_MS));
      if (account.queue === begun) account.queue = null;
      // The answer is wrapped so that the next request does not wait for it to land.
      return { answering: isTooLate ? answer(true) : this.#charge(account, answer) };
    });
    account.queue = begun;
    return begun.then(({ answering }) => answering);
  }

  #waitOf({ paidAt }: Account): number {
    return Math.max(0, paidAt - this.now() - FREE_MS * WAIT_PER_MS);
  }

  #charge(account: Account, answer: (isTooLate: boolean) => Promise<void>): Promise<void> {
    const began = this.now();
    const answering = answer(false);
    const owed = clamp(account.paidAt - began, 0, FREE_MS * WAIT_PER_MS + LONGEST_WAIT_MS);
    account.paidAt = began + owed + clamp(this.now() - began, 0, MOST_CHARGED_MS) * WAIT_PER_MS;
    return answering;
  }
}
