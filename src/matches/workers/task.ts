import type { Thinking } from '../../kit/computer.js';
import type { Game } from '../../kit/game.js';
import { Histories, type Transcript } from '../replays/histories.js';

const MATCHES_REMEMBERED = 64;
const SHORTEST_THOUGHT_MS = 10;

export interface Task extends Transcript {
  readonly seat: string;
  readonly thinking: Thinking;
}

/** Gives the action that the computer takes. Aborting ends a thought that has gone on too long. */
export type Think = (task: Task, signal: AbortSignal) => Promise<unknown>;

/** The host's side of a worker. It holds the true state, and hands the computer nothing but its views. */
export class Referee {
  readonly #histories = new Histories(MATCHES_REMEMBERED);

  constructor(private readonly games: readonly Game[]) {}

  decide(task: Task): unknown {
    const began = performance.now();
    const game = this.games.find(({ id }) => id === task.gameId);
    if (!game?.computer) throw new Error(`No computer plays ${task.gameId}`);
    const views = this.#histories.viewsOf(game, task, task.seat);
    const { budget } = task.thinking;
    const left =
      'ms' in budget
        ? { ms: Math.max(SHORTEST_THOUGHT_MS, budget.ms - (performance.now() - began)) }
        : budget;
    return game.computer.decide(views, { ...task.thinking, budget: left });
  }
}
