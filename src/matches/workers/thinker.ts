import { LEVELS, SEEDS } from '../../kit/computer.js';
import { allow, formatRefusal } from '../../lib/checked.js';
import { MINUTE, SECOND } from '../../lib/time.js';
import { change } from '../change.js';
import type { Context } from '../context.js';
import { DamagedMatch } from '../damaged-match.js';
import { Match } from '../match.js';
import { act } from '../play/act.js';
import { transcriptOf } from '../replays/transcript.js';
import type { Pool } from './pool.js';
import type { Task } from './task.js';

const SHORTEST_THINK_MS = 20;
/** However many matches wait, each should have its move within about this many full thoughts. */
const LONGEST_WAIT_IN_THOUGHTS = 2;
const STUCK_AFTER_MS = 20 * SECOND;
const FIRST_RETRY_MS = 250;

export interface ThinkerEvents {
  readonly onDone: () => void;
  readonly onFailure: (error: unknown, matchId: number) => void;
}

/**
 * Plays for every computer seat whose clock is running. That is read from the store each time, so a
 * thought lost to a crash or a restart is simply had again.
 */
export class Thinker {
  readonly #busy = new Map<number, Promise<void>>();
  readonly #failed = new Map<number, { readonly count: number; readonly retryAt: number }>();
  #isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly pool: Pool,
    private readonly thinkMs: number,
    private readonly events: ThinkerEvents,
  ) {}

  wake(): void {
    if (this.#isStopped || this.#busy.size >= this.pool.size) return;
    const waiting = this.context.store.matches.computersToPlay();
    for (const id of this.#failed.keys())
      if (!waiting.some(({ matchId }) => matchId === id)) this.#failed.delete(id);
    for (const { matchId, role, level, runningSince } of waiting) {
      if (this.#busy.size >= this.pool.size) return;
      if (this.#busy.has(matchId) || (this.#failed.get(matchId)?.retryAt ?? 0) > this.context.now()) continue;
      const thought = this.#play(matchId, role, level, this.#budget(runningSince, waiting.length))
        .then(() => void this.#failed.delete(matchId))
        .catch((error) => this.#fail(error, matchId))
        .then(() => {
          this.#busy.delete(matchId);
          if (!this.#isStopped) this.events.onDone();
        });
      this.#busy.set(matchId, thought);
    }
  }

  /** Resolves when no thought is under way. */
  async drain(): Promise<void> {
    while (this.#busy.size > 0) await Promise.all(this.#busy.values());
  }

  /** Drops what is being thought, since the next start thinks it again. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.pool.close();
  }

  /** Shares the time that the queue's head can still wait among all who are in the queue. */
  #budget(waitingSince: number, queueLength: number): number {
    const leftMs = LONGEST_WAIT_IN_THOUGHTS * this.thinkMs - (this.context.uptime.now() - waitingSince);
    return Math.min(this.thinkMs, Math.max(SHORTEST_THINK_MS, (leftMs * this.pool.size) / queueLength));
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
    const level = LEVELS.find((known) => known === storedLevel);
    if (!before || !level) throw new DamagedMatch(matchId);
    const thinking = { level, seed: this.context.random(SEEDS), budget: { ms } };
    const task: Task = { ...transcriptOf(before), seat: role, thinking };
    const action = await this.pool.think(task, AbortSignal.timeout(Math.ceil(ms) + STUCK_AFTER_MS));
    if (this.#isStopped) return;

    const played = change(this.context, matchId, (match) => {
      const computer = match.seats.find((each) => each.role === role && each.level !== null);
      const isSameTurn = match.row.turn === before.row.turn && match.row.stage === before.row.stage;
      const isStillWanted = computer && computer.runningSince !== null && isSameTurn;
      return isStillWanted ? act(match, computer, action, `computer ${task.actions.length}`) : allow(null);
    });
    if (!played.ok) throw new Error(`The computer's action was refused: ${formatRefusal(played)}`);
  }
}
