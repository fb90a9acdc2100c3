import { leastBy } from '../../lib/numbers.js';

/** Null stands for everyone whose data has been erased. */
type Person = string | null;

/** Even a job that takes no measurable time uses up its person's turn. */
const LEAST_CHARGE_MS = 1;

/**
 * Shares workers among people by the time that their jobs take, however many jobs each has waiting.
 * This is start-time fair queuing: a newcomer starts level with the person served last, so being idle earns no credit.
 */
export class FairShares {
  /** Worker time charged to each person who is ahead of `#levelMs`. */
  readonly #usedMs = new Map<Person, number>();
  readonly #running: Person[] = [];
  #levelMs = 0;
  #waitingSince = new Map<Person, number>();

  /** Without `longestWaitMs`, one long job would leave its person waiting until a crowd's short ones had each caught up. */
  constructor(
    private readonly longestWaitMs = Infinity,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** The first job of the person who has the fewest jobs running, then is most overdue, and then has the least time used. */
  chooseNext<Job extends { readonly userId: Person }>(jobs: readonly Job[]): Job | null {
    if (jobs.length === 0 && this.#running.length === 0) this.#usedMs.clear();
    const now = this.now();
    const sinceOf = (person: Person): number => this.#waitingSince.get(person) ?? now;
    this.#waitingSince = new Map(jobs.map(({ userId }) => [userId, sinceOf(userId)]));
    return leastBy(jobs, ({ userId }) => [
      this.#running.filter((person) => person === userId).length,
      Math.min(sinceOf(userId), now - this.longestWaitMs),
      this.#usedBy(userId),
    ]);
  }

  /** Runs a job at once, and charges its time to the person. */
  async charge<T>(userId: Person, job: () => Promise<T>): Promise<T> {
    const [began, usedBefore] = [this.now(), this.#usedBy(userId)];
    this.#levelMs = usedBefore;
    for (const [person, ms] of this.#usedMs) if (ms <= this.#levelMs) this.#usedMs.delete(person);
    this.#running.push(userId);
    try {
      return await job();
    } finally {
      this.#running.splice(this.#running.indexOf(userId), 1);
      this.#waitingSince.delete(userId);
      const from = Math.max(usedBefore, this.#usedMs.get(userId) ?? 0);
      this.#usedMs.set(userId, from + Math.max(LEAST_CHARGE_MS, this.now() - began));
    }
  }

  #usedBy(userId: Person): number {
    return Math.max(this.#levelMs, this.#usedMs.get(userId) ?? 0);
  }
}

/** Runs a few jobs at a time, in the order that `FairShares` gives. */
export class FairQueue {
  readonly #waiting: { readonly userId: Person; readonly start: () => Promise<void> }[] = [];
  #running = 0;

  constructor(
    private readonly atOnce: number,
    private readonly shares = new FairShares(),
  ) {}

  run<T>(userId: Person, job: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ userId, start: () => this.shares.charge(userId, job).then(resolve, reject) });
      this.#startNext();
    });
  }

  #startNext(): void {
    const next = this.#running < this.atOnce && this.shares.chooseNext(this.#waiting);
    if (!next) return;
    this.#waiting.splice(this.#waiting.indexOf(next), 1);
    this.#running++;
    void next.start().then(() => {
      this.#running--;
      this.#startNext();
    });
  }
}
