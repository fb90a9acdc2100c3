import type { PlayerContext, Suggestion } from '../games/game.js';
import type { Panel } from '../games/panel.js';
import { allow, type Checked, refuse, type View } from '../games/rules.js';
import type { Picture } from '../render/picture.js';
import type { SeatRow } from '../store/matches.js';
import { NO_SUCH_MATCH, NOT_A_PLAYER, notYetAccepted } from './change.js';
import { currentTips } from './coaching.js';
import type { Context } from './context.js';
import { infoOf, type MatchInfo } from './info.js';
import { Match } from './match.js';

/** For one seat's eyes only. */
export interface PrivateBoard {
  readonly info: MatchInfo;
  readonly seat: string;
  readonly userId: string;
  readonly step: string;
  readonly tips: readonly string[];
  /** Null for a match that was called off. */
  readonly panel: Panel | null;
}

export interface PublicBoard {
  readonly info: MatchInfo;
  /** Null for a challenge, and for a match that was called off. */
  readonly shown: { readonly lines: readonly string[]; readonly picture: Picture } | null;
}

/** What a finished match publishes. */
export interface Disclosure {
  readonly info: MatchInfo;
  readonly picture: Picture;
  readonly record: Record<string, unknown>;
}

/** Counts only public turns and the seat's own edits, so that it tells its holder nothing. */
export function stepOf(match: Match, seat: SeatRow): string {
  return `${match.row.turn}.${seat.edits}`;
}

export function viewOf(match: Match, viewer: string): View {
  return match.game.rules.view(match.state.current, viewer);
}

export function deskOf({ game }: Match, seat: SeatRow): unknown {
  try {
    return game.face.parseDesk(JSON.parse(seat.desk ?? 'null'));
  } catch {
    // A desk is scratch work, so a damaged one is cleared rather than mourned.
    return game.face.parseDesk(null);
  }
}

export function playerContextOf({ context, row }: Match, userId: string): PlayerContext {
  const { matches } = context.store;
  return {
    random: context.random,
    lastOpening: () => matches.lastOpening(userId, row.game, row.id),
    exposureOf(opening) {
      if (matches.isPublished(opening)) return 'published';
      return matches.isInUse(opening, userId, row.id) ? 'in-use' : null;
    },
  };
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

  privateBoard(matchId: number, userId: string): Checked<PrivateBoard> {
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const seat = match.seatOf(userId);
    if (!seat) return NOT_A_PLAYER;
    if (match.row.stage === 'challenge') return notYetAccepted(match);
    const panel = hasBoard(match)
      ? match.game.face.panel(viewOf(match, seat.seat), deskOf(match, seat), playerContextOf(match, userId))
      : null;
    return allow({
      info: infoOf(match),
      seat: seat.seat,
      userId,
      step: stepOf(match, seat),
      tips: currentTips(match, seat),
      panel,
    });
  }

  publicBoard(matchId: number): PublicBoard | null {
    const match = Match.load(this.context, matchId);
    if (!match) return null;
    const { face } = match.game;
    const view = hasBoard(match) ? viewOf(match, 'public') : null;
    return { info: infoOf(match), shown: view && { lines: face.summary(view), picture: face.picture(view) } };
  }

  suggestions(matchId: number, userId: string, typed: string): Suggestion[] {
    const match = Match.load(this.context, matchId);
    const seat = match?.seatOf(userId);
    if (!match?.isUnderWay || !seat || match.row.pausedUntil !== null) return [];
    return match.game.face.suggest(viewOf(match, seat.seat), typed);
  }

  /** The only way to the open board or the record, and it opens for nobody before the end. */
  disclosure(matchId: number): Checked<Disclosure> {
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const { game, row, seats } = match;
    if (row.stage !== 'over' || row.endedAt === null) return refuse('Only a finished match has a record.');
    const record = {
      ...game.toRecord(match.state.current),
      players: Object.fromEntries(seats.map(({ seat, name }) => [seat, name])),
      pace: row.pace,
      created: new Date(row.createdAt).toISOString(),
      ended: new Date(row.endedAt).toISOString(),
    };
    return allow({ info: infoOf(match), picture: game.face.picture(viewOf(match, 'all')), record });
  }
}
