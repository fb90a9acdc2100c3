import { isSilent } from './clocks/absence.js';
import { deadlineOf, returnOf } from './clocks/clocks.js';
import type { Context } from './context.js';
import { DamagedMatch } from './damaged-match.js';
import { Match, sideOf } from './match.js';
import { isAsked } from './offers/open-offer.js';
import type { MatchSummary } from './summary.js';
import { postsOf } from './teams/posts.js';

export function summarise(match: Match): MatchSummary {
  const { context, row, terms, seats, timing, lobbyLevel, isAgainstComputer } = match;
  const { uptime } = context;
  const stoppedMs = match.stoppedAt === null ? 0 : uptime.now() - match.stoppedAt;
  const timeOfDay = (time: number | null): number | null =>
    time === null ? null : uptime.toTimeOfDay(time + stoppedMs);
  const { id, origin, stage, version, turn, invitedId, createdAt, endedAt, offerKind, offerSeat, reason } =
    row;
  const players = seats.map((seat) => ({
    seat: seat.seat,
    side: sideOf(seat),
    role: seat.role,
    userId: seat.userId,
    name: seat.name,
    isComputer: seat.level !== null,
    waiting: seat.waiting === 1,
    isSilent: lobbyLevel !== null && isSilent(seat),
    isAsked: isAsked(match, seat),
    bankMs: seat.bankMs,
    deadline: timeOfDay(deadlineOf(seat)),
    awayUntil: timeOfDay(returnOf(seat)),
  }));
  return {
    id,
    requestId: origin,
    game: terms.game,
    pace: terms.pace,
    settings: terms.settings,
    rulesVersion: row.rulesVersion,
    turnMs: terms.turnMs,
    bank: terms.bank,
    timing,
    practice: row.practice,
    source: row.sourceId === null ? null : { matchId: row.sourceId, turn: row.sourceTurn ?? 0 },
    tournament: row.tournamentId === null ? null : context.store.tournaments.labelOf(id),
    team: lobbyLevel && { level: lobbyLevel, posts: postsOf(match) },
    isAgainstComputer,
    isExhibition: row.isExhibition === 1,
    rematchOf: row.rematchOf,
    stage,
    version,
    turn,
    players,
    invitedId,
    invitedName: row.invitedName,
    createdAt,
    endedAt,
    expiresAt: stage === 'challenge' ? timeOfDay(row.dueAt) : null,
    offer: offerKind && offerSeat ? { kind: offerKind, seat: offerSeat, number: row.offerNumber } : null,
    closedOffer: closedOfferOf(match),
    pausedUntil: timeOfDay(row.pausedUntil),
    isClockStopped: match.stoppedAt !== null && endedAt === null,
    result: reason === null ? null : { winner: row.winner, reason },
    channel: match.channel,
  };
}

function closedOfferOf({ row, isUnderWay }: Match): MatchSummary['closedOffer'] {
  const { closedOfferKind: kind, closedOfferAs: outcome, offerSeat: seat } = row;
  return isUnderWay && kind && outcome && seat ? { kind, seat, outcome } : null;
}

/** Leaves out any match that cannot be read, so that it does not hide the others. */
export function loadSummaries(context: Context, ids: readonly number[]): MatchSummary[] {
  return ids.flatMap((id) => {
    try {
      const match = Match.load(context, id);
      return match ? [summarise(match)] : [];
    } catch (error) {
      if (error instanceof DamagedMatch) return [];
      throw error;
    }
  });
}
