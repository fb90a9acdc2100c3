import type { Pace, Timing } from '../kit/clock.js';
import type { Level } from '../kit/computer.js';
import type { Game } from '../kit/game.js';
import type { Post } from '../kit/roles.js';
import type { Result, Settings } from '../kit/rules.js';
import type { MatchChannel } from '../store/tables/channels.js';
import type { OfferEnding, OfferKind, Stage } from '../store/tables/matches.js';
import { isSilent } from './clocks/absence.js';
import { deadlineOf, returnOf } from './clocks/clocks.js';
import type { Context } from './context.js';
import { DamagedMatch } from './damaged-match.js';
import { Match, sideOf } from './match.js';
import { isAsked } from './offers/open-offer.js';
import { postsOf } from './teams/posts.js';

export interface PlayerSummary {
  readonly seat: string;
  readonly side: string;
  readonly role: string;
  /** Null for the computer. Once a person is forgotten, their name is null too. */
  readonly userId: string | null;
  readonly name: string | null;
  readonly isComputer: boolean;
  /** The match is waiting for this player. */
  readonly waiting: boolean;
  /** In a team match, they have missed enough turns to be replaced. */
  readonly isSilent: boolean;
  /** The open offer is waiting for this player. */
  readonly isAsked: boolean;
  readonly bankMs: number;
  readonly deadline: number | null;
  readonly awayUntil: number | null;
}

export interface TeamSummary {
  /** How well the computer fills in. */
  readonly level: Level;
  readonly posts: readonly Post[];
}

/** All that anyone may know about a match, apart from its board. Times are times of day. */
export interface MatchSummary {
  readonly id: number;
  /** The request that made the match. */
  readonly requestId: string;
  readonly game: Game;
  readonly pace: Pace;
  readonly timing: Timing;
  readonly settings: Settings;
  /** Set for a match that is in, or began in, a lobby. */
  readonly team: TeamSummary | null;
  /** One side has nobody but the computer. */
  readonly isAgainstComputer: boolean;
  readonly isExhibition: boolean;
  readonly rematchOf: number | null;
  readonly stage: Stage;
  readonly version: number;
  readonly turn: number;
  readonly players: readonly PlayerSummary[];
  readonly invitedId: string | null;
  readonly invitedName: string | null;
  readonly expiresAt: number | null;
  readonly offer: { readonly kind: OfferKind; readonly seat: string; readonly number: number } | null;
  /** The last offer, if it came to nothing and its maker has not played since. */
  readonly closedOffer: {
    readonly kind: OfferKind;
    readonly seat: string;
    readonly outcome: OfferEnding;
  } | null;
  readonly pausedUntil: number | null;
  /** Its server is unreachable. Each deadline is then given as it would be if the clocks started now. */
  readonly isClockStopped: boolean;
  /** For a void match, the reason is a `VoidReason`. */
  readonly result: Result | null;
  readonly createdAt: number;
  readonly endedAt: number | null;
  readonly channel: MatchChannel;
}

export function summarise(match: Match): MatchSummary {
  const { context, row, game, pace, seats, timing, settings, lobbyLevel, isAgainstComputer } = match;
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
    game,
    pace,
    timing,
    settings,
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

export function playerIn(summary: MatchSummary, userId: string): PlayerSummary | null {
  return summary.players.find((player) => player.userId === userId) ?? null;
}

export function playerAt(summary: MatchSummary, seat: string | null): PlayerSummary | null {
  return summary.players.find((player) => player.seat === seat) ?? null;
}

export function isUnderWay({ stage }: MatchSummary): boolean {
  return stage === 'setup' || stage === 'play';
}

export function playersOn({ players }: MatchSummary, side: string | null): PlayerSummary[] {
  return players.filter((player) => player.side === side);
}

/** The other people on a seat's side. */
export function matesOf(summary: MatchSummary, seat: string): PlayerSummary[] {
  const own = playersOn(summary, playerAt(summary, seat)?.side ?? null);
  return own.filter((player) => player.seat !== seat && !player.isComputer);
}
