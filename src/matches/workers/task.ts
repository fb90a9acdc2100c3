import type { Thinking } from '../../kit/computer.js';
import type { Game } from '../../kit/game.js';
import { type MatchLog, TimelineCache } from '../replays/timelines.js';

const MATCHES_REMEMBERED = 64;
const SHORTEST_SEARCH_MS = 10;

export interface Task extends MatchLog {
  readonly seat: string;
  readonly thinking: Thinking;
}

/** Runs a game's computer player in a worker. It holds the true state, and hands the computer nothing but its views. */
export class ComputerRunner {
  readonly #timelines = new TimelineCache(MATCHES_REMEMBERED);

  constructor(private readonly games: readonly Game[]) {}

  decide(task: Task): unknown {
    const began = performance.now();
    const game = this.games.find(({ id }) => id === task.gameId);
    if (!game?.computer) throw new Error(`No computer plays ${task.gameId}`);
    const views = this.#timelines.viewsOf(game, task, task.seat);
    const { budget } = task.thinking;
    const left =
      'ms' in budget ? { ms: Math.max(SHORTEST_SEARCH_MS, budget.ms - (performance.now() - began)) } : budget;
    return game.computer.decide(views, { ...task.thinking, budget: left });
  }
}
