import { LRUCache } from 'lru-cache';
import type { Game } from '../../kit/game.js';
import { type Replay, Timeline } from '../../kit/records/replay.js';
import { sideOfRole } from '../../kit/roles.js';
import type { HiddenState, Result, View } from '../../kit/rules.js';
import {
  buildOpeningState,
  diceFor,
  type LoggedAction,
  replayAction,
  replayCopied,
  type Start,
} from '../play/start.js';

/** All that it takes to play a match again, so that workers need no database. */
export interface MatchLog extends Start {
  readonly gameId: string;
  /** Unique to the match. */
  readonly origin: string;
  readonly actions: readonly LoggedAction[];
  readonly result: Result | null;
}

interface CachedTimeline {
  timeline: Timeline<string, HiddenState, View>;
  played: LoggedAction[];
  /** The sides that had to play next, by the number of turns played. */
  awaited: string[][];
}

/** Turns logs into views. It remembers where it got to in recent matches, so that a new move costs one step. */
export class TimelineCache {
  readonly #recent: LRUCache<string, CachedTimeline>;

  constructor(matchesRemembered: number) {
    this.#recent = new LRUCache({ max: matchesRemembered });
  }

  /** The frames that the match's record would give. */
  replay(game: Game, log: MatchLog, viewer: string): Replay<View> {
    return this.#catchUp(game, log, viewer).timeline.toReplay(log.result);
  }

  /** The sides that had to play after this many turns. There are none once the match was over. */
  awaitedAfter(game: Game, log: MatchLog, viewer: string, turn: number): string[] {
    return this.#catchUp(game, log, viewer).awaited[turn] ?? [];
  }

  /** For a player: one view for each turn from 0, of which the last is the present, drafts and all. */
  viewsOf(game: Game, log: MatchLog, viewer: string): View[] {
    const { timeline } = this.#catchUp(game, log, viewer);
    return [...timeline.turns.slice(0, -1), game.rules.view(timeline.latest, viewer)];
  }

  #catchUp(game: Game, log: MatchLog, viewer: string): CachedTimeline {
    const { origin, actions } = log;
    const { rules } = game;
    const dice = diceFor(game, log);
    const begin = (): CachedTimeline => {
      const awaited: string[][] = [];
      const timeline = new Timeline(rules, buildOpeningState(game, log), (state) => {
        const { stage, turn, waitingOn } = rules.progress(state);
        if (stage === 'play') awaited[turn] ??= [...new Set(waitingOn.map(sideOfRole))];
        return rules.view(state, viewer);
      });
      for (const { state, played } of replayCopied(game, log)) if (played > 0) timeline.add(state);
      return { timeline, played: [], awaited };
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
    for (const action of actions.slice(replayed.played.length)) {
      timeline.add(replayAction(game, timeline.latest, action, dice));
      replayed.played.push(action);
    }
    return replayed;
  }
}
