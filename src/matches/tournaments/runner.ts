import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { isEqual } from 'es-toolkit/predicate/isEqual';
import { Piscina } from 'piscina';
import { packagePath } from '../../lib/package-root.js';
import { MINUTE, SECOND } from '../../lib/time.js';
import type { Context } from '../context.js';
import { WORKER_OPTIONS } from '../workers/options.js';
import { BATCH_GAP_MS, CHECK_EVERY_MS } from './limits.js';
import type { Pair, PairingTask } from './pairing/task.js';
import { advance, storeRound, UnreadableTermsError } from './rounds.js';
import { Tournament } from './tournament.js';

const RETRY_MS = MINUTE;
const STUCK_AFTER_MS = MINUTE;

export interface RunnerEvents {
  /** A step has been committed, so there may be messages to send and moves to find. */
  readonly onStep: () => void;
  readonly onFailure: (error: unknown, tournamentId: number) => void;
  /** True while earlier matches are still being posted. No more start until then, since their clocks would run unseen. */
  readonly isChannelBusy?: (channelId: string) => boolean;
}

/** Pairs rounds and starts their matches. What is due is read from the store, so a kill only delays it. */
export class TournamentRunner {
  /** A worker of its own, so that no computer's move waits for a pairing. */
  #workers: Piscina | undefined;
  #running: Promise<void> | null = null;
  readonly #retryAt = new Map<number, number>();
  #lastBatch = { id: 0, at: -Infinity };
  #isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly events: RunnerEvents,
  ) {}

  /** Starts on whatever is due. */
  wake(): void {
    if (this.#running) return;
    const id = this.#findDue();
    if (id !== undefined) this.#running = this.#run(id);
  }

  get isBusy(): boolean {
    return this.#running !== null;
  }

  /** Resolves when nothing is under way. */
  async drain(): Promise<void> {
    while (this.#running) await this.#running;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#workers?.destroy();
  }

  #findDue(): number | undefined {
    const { store, uptime, now } = this.context;
    if (this.#isStopped) return undefined;
    for (const [id, at] of this.#retryAt) if (at <= now()) this.#retryAt.delete(id);
    const isInGap = Math.abs(now() - this.#lastBatch.at) < BATCH_GAP_MS;
    return store.tournaments
      .dueBy(uptime.now())
      .filter(({ id }) => !this.#retryAt.has(id) && (!isInGap || id === this.#lastBatch.id))
      .find(({ channelId }) => !this.events.isChannelBusy?.(channelId))?.id;
  }

  /** One step a turn of the event loop, so that answers go in between. */
  async #run(id: number): Promise<void> {
    await nextTurn();
    try {
      if (!this.#isStopped) await this.#step(id);
    } catch (error) {
      // Only another release can mend its terms, and that comes with a restart.
      const waitMs = error instanceof UnreadableTermsError ? CHECK_EVERY_MS : RETRY_MS;
      this.#retryAt.set(id, this.context.now() + waitMs);
      if (!this.#isStopped) this.events.onFailure(error, id);
    }
    this.#running = null;
    if (!this.#isStopped) this.events.onStep();
  }

  async #step(id: number): Promise<void> {
    const { store, uptime } = this.context;
    const tournament = new Tournament(this.context, id);
    const isDue = (): boolean => store.tournaments.dueBy(uptime.now()).some((due) => due.id === id);
    const task = store.transaction(() => (isDue() ? advance(tournament) : null));
    if (task === 'started matches') this.#lastBatch = { id, at: this.context.now() };
    if (task === 'started matches' || task === null) return;
    const { version } = tournament.row;
    const pairs = await this.#pair(task);
    if (this.#isStopped) return;
    store.transaction(() => {
      // Someone may have left, or been awarded a point, in the meantime. The round is then paired afresh.
      const isCurrent = (): boolean =>
        tournament.row.version === version || isEqual(advance(tournament), task);
      if (isDue() && isCurrent()) storeRound(tournament, pairs);
    });
  }

  #pair(task: PairingTask): Promise<Pair[] | null> {
    this.#workers ??= new Piscina({
      filename: pathToFileURL(packagePath('dist/src/matches/tournaments/pairing/worker.js')).href,
      niceIncrement: WORKER_OPTIONS.niceIncrement,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 10 * SECOND,
      // A crash also rejects the pairing that was under way, which is where it is reported.
    }).on('error', () => {});
    return this.#workers.run(task, { signal: AbortSignal.timeout(STUCK_AFTER_MS) });
  }
}
