import type { Suggestion } from '../kit/game.js';
import type { Picture } from '../kit/render/picture.js';
import type { Panel } from '../kit/ui/panel.js';
import { allow, type Checked, refuse } from '../lib/checked.js';
import type { Venue } from '../store/tables/addresses.js';
import type { Unrated } from '../store/tables/matches.js';
import type { RatingChange } from '../store/tables/ratings.js';
import type { Letter } from '../store/tables/teams.js';
import { NO_SUCH_MATCH, NOT_A_PLAYER, notYetAccepted } from './change.js';
import type { Context } from './context.js';
import { infoOf, type MatchInfo } from './info.js';
import { Match, sideOf } from './match.js';
import { type Display, displayOf } from './people/display.js';
import { currentTips } from './play/coaching.js';
import { hasUnseenTurns, noteLook, type Recap, recapOf, unreadEntries } from './play/missed-events.js';
import { type RecentInputs, recentInputsOf } from './play/recent-inputs.js';
import { playerContextOf, stepOf, uiStateOf, viewOf } from './play/seat-view.js';
import { lettersFor } from './teams/letters.js';
import { openPostsOf } from './teams/posts.js';

/** For one seat's eyes only. */
export interface PrivateBoard {
  readonly info: MatchInfo;
  readonly seat: string;
  readonly userId: string;
  readonly step: string;
  /** Something that the player typed was refused, and can be edited. */
  readonly hasKeptText: boolean;
  readonly tips: readonly string[];
  /** The latest that the side's people have written to each other. */
  readonly letters: readonly Letter[];
  readonly display: Display;
  readonly recap: Recap | null;
  /** It shows a turn that the player has not looked at before. */
  readonly isNews: boolean;
  /** Null for a match that was called off. */
  readonly panel: Panel | null;
}

export interface PublicBoard {
  readonly info: MatchInfo;
  /** Null for a challenge, and for a match that was called off. */
  readonly shown: { readonly lines: readonly string[]; readonly picture: Picture } | null;
  /** It has a place that someone could take over. */
  readonly hasVacancy: boolean;
}

/** What a finished match publishes. */
export interface Disclosure {
  readonly info: MatchInfo;
  readonly picture: Picture;
  readonly record: Record<string, unknown>;
  readonly ratingChanges: readonly RatingChange[];
  readonly unrated: Unrated | null;
}

const LETTERS_ON_A_PANEL = 2;

function namesBySide({ game, seats }: Match): Record<string, string | null> {
  const namesOf = (side: string): string[] =>
    seats.flatMap((seat) => (sideOf(seat) === side && seat.name) || []);
  return Object.fromEntries(game.rules.seats.map((side) => [side, namesOf(side).join(', ') || null]));
}

function hasBoard(match: Match): boolean {
  return match.isUnderWay || match.row.stage === 'over';
}

/** Everything that leaves the host about a board, each part made from one viewer's view. */
export class Views {
  constructor(private readonly context: Context) {}

  info(matchId: number): MatchInfo | null {
    const match = Match.load(this.context, matchId);
    return match && infoOf(match);
  }

  /** Where the match is played, unless this person plays in it or it does not exist. */
  venueForOutsider(matchId: number, userId: string): Venue | null {
    const { matches, addresses } = this.context.store;
    return matches.isOutsider(matchId, userId) ? addresses.venue(matchId) : null;
  }

  privateBoard(matchId: number, userId: string): Checked<PrivateBoard> {
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const seat = match.seatOf(userId);
    if (!seat) return NOT_A_PLAYER;
    if (match.row.stage === 'challenge') return notYetAccepted(match);
    const panel = hasBoard(match)
      ? match.game.ui.panel(viewOf(match, seat.role), uiStateOf(match, seat), playerContextOf(match, userId))
      : null;
    return allow({
      info: infoOf(match),
      seat: seat.seat,
      userId,
      step: stepOf(match, seat),
      hasKeptText: recentInputsOf(seat).kept !== undefined,
      tips: currentTips(match, seat),
      letters: lettersFor(match, seat, LETTERS_ON_A_PANEL),
      display: displayOf(this.context, userId),
      recap: panel && recapOf(match, seat),
      isNews: hasUnseenTurns(match, seat),
      panel,
    });
  }

  /** The player asked for this board and got it. Call before noting when they were last active. */
  looked({ info, userId, isNews }: PrivateBoard): void {
    const match = isNews ? Match.load(this.context, info.id) : null;
    const seat = match?.seatOf(userId);
    if (!match || !seat) return;
    noteLook(match, seat, info.turn);
    match.save();
  }

  /** What it takes to send an input for the position as it stands. For one seat's eyes only. */
  inputState(
    matchId: number,
    userId: string,
  ): { seat: string; step: string; kept: RecentInputs['kept']; hasUnseenTurns: boolean } | null {
    const match = Match.load(this.context, matchId);
    const seat = match?.seatOf(userId);
    if (!match?.isUnderWay || !seat) return null;
    return {
      seat: seat.seat,
      step: stepOf(match, seat),
      kept: recentInputsOf(seat).kept,
      hasUnseenTurns: hasUnseenTurns(match, seat),
    };
  }

  /** For one seat's eyes only. */
  unread(matchId: number, userId: string): Recap['entries'] {
    const seat = Match.load(this.context, matchId)?.seatOf(userId);
    return seat ? unreadEntries(seat) : [];
  }

  publicBoard(matchId: number): PublicBoard | null {
    const match = Match.load(this.context, matchId);
    if (!match) return null;
    const { ui } = match.game;
    const view = hasBoard(match) ? viewOf(match, 'public') : null;
    const shown = view && { lines: ui.summary(view), picture: ui.picture(view) };
    return { info: infoOf(match), shown, hasVacancy: openPostsOf(match).length > 0 };
  }

  suggestions(matchId: number, userId: string, typed: string, input?: string): Suggestion[] {
    const match = Match.load(this.context, matchId);
    const seat = match?.seatOf(userId);
    if (!match?.isUnderWay || !seat || match.row.pausedUntil !== null) return [];
    return match.game.ui.suggest(viewOf(match, seat.role), typed, input);
  }

  /** The only way to the record, and it opens for nobody before the end. */
  disclosure(matchId: number): Checked<Disclosure> {
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const { game, row } = match;
    if (row.stage !== 'over' || row.endedAt === null) return refuse('Only a finished match has a record.');
    const record = {
      ...game.toRecord(match.state.current),
      players: namesBySide(match),
      pace: row.pace,
      created: new Date(row.createdAt).toISOString(),
      ended: new Date(row.endedAt).toISOString(),
    };
    return allow({
      info: infoOf(match),
      picture: game.ui.picture(viewOf(match, 'all')),
      record,
      ratingChanges: this.context.store.ratings.changesIn(matchId),
      unrated: row.unrated,
    });
  }
}
