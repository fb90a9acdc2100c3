import { parseLevel, SEEDS } from '../../kit/computer.js';
import { formatRefusal } from '../../lib/checked.js';
import { clamp } from '../../lib/numbers.js';
import { MINUTE, SECOND } from '../../lib/time.js';
import type { Context } from '../context.js';
import { DamagedMatch } from '../damaged-match.js';
import { execute } from '../execute.js';
import { Match } from '../match.js';
import { readMatchLog } from '../replays/match-log.js';
import { FairShares } from './fair-shares.js';
import type { Pool } from './pool.js';
import type { Task } from './task.js';

const SHORTEST_THINK_MS = 20;
/** However many matches wait, each should have its move within about this many full searches. */
const LONGEST_WAIT_IN_SEARCHES = 2;
const STUCK_AFTER_MS = 20 * SECOND;
const FIRST_RETRY_MS = 250;

type WaitingSeat = ReturnType<Context['store']['matches']['computersToPlay']>[number];

export interface SchedulerEvents {
  readonly onDone: () => void;
  readonly onFailure: (error: unknown, matchId: number) => void;
}

/**
 * Plays for every computer seat whose clock is running. That is read from the store each time, so a
 * search that a crash or a restart cuts short is repeated.
 */
export class ComputerScheduler {
  readonly #busy = new Map<number, Promise<void>>();
  readonly #failed = new Map<number, { readonly count: number; readonly retryAt: number }>();
  readonly #shares: FairShares;
  #isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly pool: Pool,
    private readonly thinkMs: number,
    private readonly events: SchedulerEvents,
  ) {
    this.#shares = new FairShares(LONGEST_WAIT_IN_SEARCHES * thinkMs);
  }

  /** Gives each free worker a move to find. */
  wake(): void {
    if (this.#isStopped || this.#busy.size >= this.pool.size) return;
    const waiting = this.context.store.matches.computersToPlay();
    for (const id of this.#failed.keys())
      if (!waiting.some(({ matchId }) => matchId === id)) this.#failed.delete(id);
    const canStart = ({ matchId }: WaitingSeat): boolean =>
      !this.#busy.has(matchId) && (this.#failed.get(matchId)?.retryAt ?? 0) <= this.context.now();
    while (this.#busy.size < this.pool.size) {
      const next = this.#shares.chooseNext(waiting.filter(canStart));
      if (!next) return;
      this.#start(next, this.#budget(next, waiting));
    }
  }

  /** Resolves when no search is under way. */
  async drain(): Promise<void> {
    while (this.#busy.size > 0) await Promise.all(this.#busy.values());
  }

  /** Drops the searches that are under way, since the next start repeats them. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.pool.close();
  }

  #start({ matchId, role, level, userId }: WaitingSeat, ms: number): void {
    const search = this.#shares
      .charge(userId, () => this.#play(matchId, role, level, ms))
      .then(() => void this.#failed.delete(matchId))
      .catch((error) => this.#fail(error, matchId))
      .then(() => {
        this.#busy.delete(matchId);
        if (!this.#isStopped) this.events.onDone();
      });
    this.#busy.set(matchId, search);
  }

  /** Divides the time that this seat can still wait among the people who wait, and then among its person's seats. */
  #budget(seat: WaitingSeat, waiting: readonly WaitingSeat[]): number {
    const people = new Set(waiting.map(({ userId }) => userId)).size;
    const ownSeats = waiting.filter(({ userId }) => userId === seat.userId).length;
    const leftMs = LONGEST_WAIT_IN_SEARCHES * this.thinkMs - (this.context.uptime.now() - seat.runningSince);
    return clamp(
      (leftMs * this.pool.size) / (people * ownSeats),
      Math.min(SHORTEST_THINK_MS, this.thinkMs),
      this.thinkMs,
    );
  }

  #fail(error: unknown, matchId: number): void {
    if (this.#isStopped) return;
    const count = this.#failed.get(matchId)?.count ?? 0;
    const retryAt = this.context.now() + Math.min(FIRST_RETRY_MS * 2 ** count, 10 * MINUTE);
    this.#failed.set(matchId, { count: count + 1, retryAt });
    this.events.onFailure(error, matchId);
  }

  async #play(matchId: number, role: string, storedLevel: string, ms: number): Promise<void> {
    const before = Match.load(this.context, matchId);
    const level = parseLevel(storedLevel);
    if (!before || !level) throw new DamagedMatch(matchId);
    const thinking = { level, seed: this.context.random(SEEDS), budget: { ms } };
    const task: Task = { ...readMatchLog(before), seat: role, thinking };
    const action = await this.pool.think(task, AbortSignal.timeout(Math.ceil(ms) + STUCK_AFTER_MS));
    if (this.#isStopped) return;

    const { stage, turn } = before.row;
    const move = { role, action, stage, turn, actionCount: task.actions.length };
    const played = execute(this.context, matchId, 'system', { type: 'computer-move', ...move });
    if (!played.ok) throw new Error(`The computer's action was refused: ${formatRefusal(played)}`);
  }
}
