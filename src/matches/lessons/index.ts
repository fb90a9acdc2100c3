import type { Game } from '../../kit/game.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import { issueChallenge } from '../challenges.js';
import type { Requester } from '../commands.js';
import type { Context } from '../context.js';
import { DamagedMatch } from '../damaged-match.js';
import { DOUBLE_TAP_MS } from '../limits.js';
import { Match } from '../match.js';
import { fingerprintOf } from './identity.js';

/** A person's lesson, as it is stored. */
export interface StoredLesson {
  readonly gameId: string;
  /** False once a release has changed the lesson, or it cannot be read. */
  readonly isPlayable: boolean;
}

/** Starts and deletes lessons. A person has at most one of each game, which is played like any other match. */
export class Lessons {
  constructor(private readonly context: Context) {}

  /** Returns the match's id. An earlier lesson is replaced, unless nothing was played in it, as after a double tap. */
  start(game: Game, learner: Requester, channelId: string): Checked<number> {
    const { store } = this.context;
    const { lesson } = game;
    if (!lesson) return refuse(`${game.title} has no lesson.`);
    return store.transaction(() => {
      for (const id of store.matches.lessonsOf(learner.id, game.id)) {
        const seat = store.matches.seatOf(id, learner.id);
        const isUnused = seat?.isOpen && seat.edits === 0 && store.channels.get(id).channelId === channelId;
        if (isUnused && this.#isPlayable(id)) {
          store.matches.updateSeat(seat, { ...seat, uiState: null, inputs: null });
          return allow(id);
        }
        store.matches.delete(id);
      }
      const started = issueChallenge(this.context, {
        game,
        pace: 'untimed',
        settings: lesson.settings,
        side: lesson.side,
        practice: 'lesson',
        level: 'easy',
        requestId: learner.requestId,
        challenger: learner,
        invitedId: null,
        guildId: null,
        channelId,
        wantsThread: false,
      });
      return started.ok ? allow(started.value.id) : started;
    });
  }

  /** Null unless the match is this person's lesson. */
  find(matchId: number, userId: string): StoredLesson | null {
    const gameId = this.context.store.matches.gameOfLesson(matchId, userId);
    return gameId === null ? null : { gameId, isPlayable: this.#isPlayable(matchId) };
  }

  /** Deletes the lesson, and says whether it did. The second half of a double tap on Learn leaves it alone. */
  leave(matchId: number, userId: string): boolean {
    const { store, now } = this.context;
    const row = store.matches.gameOfLesson(matchId, userId) === null ? null : store.matches.get(matchId);
    const shownAt = row && store.requests.get(row.origin)?.answeredAt;
    if (!row || (shownAt && now() - shownAt < DOUBLE_TAP_MS)) return false;
    store.matches.delete(matchId);
    return true;
  }

  #isPlayable(matchId: number): boolean {
    try {
      const match = Match.load(this.context, matchId);
      if (
        !match?.lesson ||
        !this.context.store.log.secret(matchId)?.seed.equals(fingerprintOf(match.game, match.lesson))
      )
        return false;
      // It may have been ended from outside its rules, as by a restore.
      return (
        match.game.rules.progress(match.state.current).result?.winner === match.lesson.side ||
        match.isUnderWay
      );
    } catch (error) {
      if (error instanceof DamagedMatch) return false;
      throw error;
    }
  }
}
