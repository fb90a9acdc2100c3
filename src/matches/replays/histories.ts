import { boundedCache } from '../../bounded-cache.js';
import type { Game } from '../../games/game.js';
import type { HiddenState, Result, Settings, View } from '../../games/rules.js';
import { diceOf } from '../dice.js';

/** All that it takes to play a match again, so that any worker can do it after any crash. */
export interface Transcript {
  readonly gameId: string;
  readonly rulesVersion: number;
  readonly settings: Settings;
  /** Unique to the match. */
  readonly origin: string;
  readonly seed: Uint8Array;
  readonly actions: readonly { readonly seat: string; readonly action: string }[];
  readonly result: Result | null;
}

interface Replayed {
  state: HiddenState;
  played: number;
  views: View[];
}

/** Turns logs into views. It keeps its place in recent matches, so that a new move costs one step. */
export class Histories {
  readonly #recent: (key: string, make: () => Replayed) => Replayed;

  constructor(matchesRemembered: number) {
    this.#recent = boundedCache(matchesRemembered);
  }

  /** One view for each turn from 0. A change within a turn, or during setup, replaces the last. */
  viewsOf(game: Game, transcript: Transcript, viewer: string): View[] {
    const { origin, seed, rulesVersion, settings, actions, result } = transcript;
    const { rules } = game;
    const dice = diceOf(Buffer.from(seed));
    const replayed = this.#recent(`${origin} ${viewer}`, () => {
      const state = rules.start(dice, rulesVersion, settings);
      return { state, played: 0, views: [rules.view(state, viewer)] };
    });
    for (const { seat, action } of actions.slice(replayed.played)) {
      const applied = rules.apply(replayed.state, seat, game.parseAction(JSON.parse(action)), dice);
      if (!applied.ok) throw new Error('The log does not replay');
      replayed.views[rules.progress(applied.value).turn] = rules.view(applied.value, viewer);
      replayed.state = applied.value;
      replayed.played++;
    }
    return result
      ? replayed.views.with(-1, rules.view(rules.end(replayed.state, result), viewer))
      : [...replayed.views];
  }
}
