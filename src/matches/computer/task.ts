import type { Thinking } from '../../games/computer.js';
import type { Game } from '../../games/game.js';
import type { HiddenState, View } from '../../games/rules.js';
import { diceOf } from '../dice.js';

const MATCHES_REMEMBERED = 64;
const SHORTEST_THOUGHT_MS = 10;

/** All that it takes to rebuild a seat's views, so that any worker can do it after any crash. */
export interface Task {
  readonly gameId: string;
  /** Unique to the match. */
  readonly origin: string;
  readonly seat: string;
  readonly seed: Uint8Array;
  readonly actions: readonly { readonly seat: string; readonly action: string }[];
  readonly thinking: Thinking;
}

/** Gives the action that the computer takes. Aborting ends a thought that has gone on too long. */
export type Think = (task: Task, signal: AbortSignal) => Promise<unknown>;

interface Progress {
  readonly state: HiddenState;
  readonly played: number;
  readonly views: readonly View[];
}

/** The host's side of a worker. It holds the true state, and hands the computer nothing but its views. */
export class Referee {
  /** Saves replaying a match from its start for every move. */
  readonly #recent = new Map<string, Progress>();

  constructor(private readonly games: readonly Game[]) {}

  decide(task: Task): unknown {
    const began = performance.now();
    const game = this.games.find(({ id }) => id === task.gameId);
    if (!game?.computer) throw new Error(`No computer plays ${task.gameId}`);
    const { views } = this.#catchUp(game, task);
    const { budget } = task.thinking;
    const left =
      'ms' in budget
        ? { ms: Math.max(SHORTEST_THOUGHT_MS, budget.ms - (performance.now() - began)) }
        : budget;
    return game.computer.decide(views, { ...task.thinking, budget: left });
  }

  #catchUp(game: Game, { origin, seat, seed, actions }: Task): Progress {
    const { rules } = game;
    const dice = diceOf(Buffer.from(seed));
    const key = `${origin} ${seat}`;
    const known = this.#recent.get(key);
    let state = known?.state ?? rules.start(dice);
    let views = [...(known?.views ?? [rules.view(state, seat)])];
    for (const logged of actions.slice(known?.played ?? 0)) {
      const before = rules.progress(state);
      const applied = rules.apply(state, logged.seat, game.parseAction(JSON.parse(logged.action)), dice);
      if (!applied.ok) throw new Error('The log does not replay');
      state = applied.value;
      // One view a turn: a change within a turn, or during setup, replaces the last.
      if (before.stage === 'setup') views = [];
      else if (rules.progress(state).turn === before.turn) views.pop();
      views.push(rules.view(state, seat));
    }

    const progress = { state, played: actions.length, views };
    this.#recent.delete(key);
    this.#recent.set(key, progress);
    const [oldest = key] = this.#recent.keys();
    if (this.#recent.size > MATCHES_REMEMBERED) this.#recent.delete(oldest);
    return progress;
  }
}
