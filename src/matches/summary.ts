import type { Timing } from '../kit/clock.js';
import type { Level } from '../kit/computer.js';
import { holderOf, type Post } from '../kit/roles.js';
import type { Result } from '../kit/rules.js';
import type { MatchChannel } from '../store/tables/channels.js';
import type { OfferEnding, OfferKind, Practice, Stage } from '../store/tables/matches.js';
import type { TournamentLabel } from '../store/tables/tournaments.js';
import type { Terms } from './terms.js';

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
export interface MatchSummary extends Terms {
  readonly id: number;
  /** The request that made the match. */
  readonly requestId: string;
  readonly rulesVersion: number;
  readonly timing: Timing;
  readonly practice: Practice | null;
  readonly tournament: TournamentLabel | null;
  /** The finished match that this plays on from, and after how many turns. */
  readonly source: { readonly matchId: number; readonly turn: number } | null;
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

/** Someone who plays both sides is the first player who is awaited. */
export function playerIn(summary: MatchSummary, userId: string): PlayerSummary | null {
  const own = summary.players.filter((player) => player.userId === userId);
  return own.find(({ waiting }) => waiting) ?? own[0] ?? null;
}

/** The seat that a player's panel is kept under. Someone who plays both sides has one panel for both. */
export function panelSeatOf({ practice, players }: MatchSummary, seat: string): string {
  return (practice === 'both-sides' && players[0]?.seat) || seat;
}

export function playerAt(summary: MatchSummary, seat: string | null): PlayerSummary | null {
  return summary.players.find((player) => player.seat === seat) ?? null;
}

export function isUnderWay({ stage }: MatchSummary): boolean {
  return stage === 'setup' || stage === 'play';
}

/** Whether it is the person's turn. Practice and a paused match wait for nobody. */
export function isWaitingFor(summary: MatchSummary, userId: string): boolean {
  return !summary.practice && summary.pausedUntil === null && playerIn(summary, userId)?.waiting === true;
}

export function playersOn({ players }: MatchSummary, side: string | null): PlayerSummary[] {
  return players.filter((player) => player.side === side);
}

/** The other people on a seat's side. */
export function matesOf(summary: MatchSummary, seat: string): PlayerSummary[] {
  const own = playersOn(summary, playerAt(summary, seat)?.side ?? null);
  return own.filter((player) => player.seat !== seat && !player.isComputer);
}

export function freePostsOf({ team, players }: MatchSummary, side?: string): Post[] {
  return (team?.posts ?? []).filter((post) => post.side === (side ?? post.side) && !holderOf(players, post));
}

/** Whether an open challenge or lobby has a free seat on that side, or on either. */
export function hasRoom(match: MatchSummary, side?: string): boolean {
  return match.team ? freePostsOf(match, side).length > 0 : playersOn(match, side ?? null).length === 0;
}
