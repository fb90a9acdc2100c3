import { LRUCache } from 'lru-cache';
import type { Game } from '../../kit/game.js';
import { type Replay, Timeline } from '../../kit/records/replay.js';
import type { HiddenState, Result, View } from '../../kit/rules.js';
import { buildFirstState, diceFor, type Start } from '../play/start.js';

/** All that it takes to play a match again, so that workers need no database. */
export interface MatchLog extends Start {
  readonly gameId: string;
  /** Unique to the match. */
  readonly origin: string;
  readonly actions: readonly { readonly seat: string; readonly action: string }[];
  readonly result: Result | null;
}

interface CachedTimeline {
  timeline: Timeline<string, HiddenState, View>;
  played: MatchLog['actions'][number][];
}

/** Turns logs into views. It remembers where it got to in recent matches, so that a new move costs one step. */
export class TimelineCache {
  readonly #recent: LRUCache<string, CachedTimeline>;

  constructor(matchesRemembered: number) {
    this.#recent = new LRUCache({ max: matchesRemembered });
  }

  /** The frames that the match's record would give. */
  replay(game: Game, log: MatchLog, viewer: string): Replay<View> {
    return this.#catchUp(game, log, viewer).toReplay(log.result);
  }

  /** For a player: one view for each turn from 0, of which the last is the present, drafts and all. */
  viewsOf(game: Game, log: MatchLog, viewer: string): View[] {
    const timeline = this.#catchUp(game, log, viewer);
    return [...timeline.turns.slice(0, -1), game.rules.view(timeline.latest, viewer)];
  }

  #catchUp(game: Game, log: MatchLog, viewer: string): CachedTimeline['timeline'] {
    const { origin, actions } = log;
    const { rules } = game;
    const dice = diceFor(game, log);
    const begin = (): CachedTimeline => {
      const start = buildFirstState(game, log);
      return { timeline: new Timeline(rules, start, (state) => rules.view(state, viewer)), played: [] };
    };
    const key = `${origin} ${viewer}`;
    const cached = this.#recent.get(key);
    // An action that was taken back is cut from the log, and may already have been played here.
    const isUsable = cached?.played.every(
      ({ seat, action }, index) => actions[index]?.seat === seat && actions[index].action === action,
    );
    const replayed = cached && isUsable ? cached : begin();
    this.#recent.set(key, replayed);
    const { timeline } = replayed;
    for (const { seat, action } of actions.slice(replayed.played.length)) {
      const applied = rules.apply(timeline.latest, seat, game.parseAction(JSON.parse(action)), dice);
      if (!applied.ok) throw new Error('The log does not replay');
      timeline.add(applied.value);
      replayed.played.push({ seat, action });
    }
    return timeline;
  }
}
