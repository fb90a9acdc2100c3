import { boundedCache } from '../../bounded-cache.js';
import type { Thinking } from '../../games/computer.js';
import type { Game } from '../../games/game.js';
import type { HiddenState, View } from '../../games/rules.js';
import { diceOf } from '../dice.js';

const MATCHES_REMEMBERED = 64;
const SHORTEST_THOUGHT_MS = 10;

/** All that it takes to rebuild a seat's views, so that any worker can do it after any crash. */
export interface Task {
  readonly gameId: string;
  readonly rulesVersion: number;
  /** Unique to the match. */
  readonly origin: string;
  readonly seat: string;
  readonly seed: Uint8Array;
  readonly actions: readonly { readonly seat: string; readonly action: string }[];
  readonly thinking: Thinking;
}

/** Gives the action that the computer takes. Aborting ends a thought that has gone on too long. */
export type Think = (task: Task, signal: AbortSignal) => Promise<unknown>;

interface Replayed {
  state: HiddenState;
  played: number;
  views: readonly View[];
}

/** The host's side of a worker. It holds the true state, and hands the computer nothing but its views. */
export class Referee {
  /** Saves replaying a match from its start for every move. */
  readonly #recent = boundedCache<Replayed>(MATCHES_REMEMBERED);

  constructor(private readonly games: readonly Game[]) {}

  decide(task: Task): unknown {
    const began = performance.now();
    const game = this.games.find(({ id }) => id === task.gameId);
    if (!game?.computer) throw new Error(`No computer plays ${task.gameId}`);
    const views = this.#viewsOf(game, task);
    const { budget } = task.thinking;
    const left =
      'ms' in budget
        ? { ms: Math.max(SHORTEST_THOUGHT_MS, budget.ms - (performance.now() - began)) }
        : budget;
    return game.computer.decide(views, { ...task.thinking, budget: left });
  }

  #viewsOf(game: Game, { origin, seat, seed, rulesVersion, actions }: Task): readonly View[] {
    const { rules } = game;
    const dice = diceOf(Buffer.from(seed));
    const replayed = this.#recent(`${origin} ${seat}`, () => {
      const state = rules.start(dice, rulesVersion);
      return { state, played: 0, views: [rules.view(state, seat)] };
    });
    for (const logged of actions.slice(replayed.played)) {
      const before = rules.progress(replayed.state);
      const applied = rules.apply(
        replayed.state,
        logged.seat,
        game.parseAction(JSON.parse(logged.action)),
        dice,
      );
      if (!applied.ok) throw new Error('The log does not replay');
      // One view a turn: a change within a turn, or during setup, replaces the last.
      const isNewTurn = before.stage !== 'setup' && rules.progress(applied.value).turn !== before.turn;
      replayed.views = [
        ...(isNewTurn ? replayed.views : replayed.views.slice(0, -1)),
        rules.view(applied.value, seat),
      ];
      replayed.state = applied.value;
      replayed.played++;
    }
    return replayed.views;
  }
}
