import type { Pace } from '../kit/clock.js';
import type { Level } from '../kit/computer.js';
import type { Game } from '../kit/game.js';
import type { Settings } from '../kit/rules.js';
import { allow, type Checked, type Refusal, refuse } from '../lib/checked.js';
import { change, update } from './change.js';
import type { Context, User } from './context.js';
import { voidMatch } from './endings.js';
import { infoOf, infosOf, type MatchInfo } from './info.js';
import { ANSWER_GRACE_MS, CHALLENGE_LIFE_MS, MOST_OPEN_CHALLENGES, MOST_OPEN_MATCHES } from './limits.js';
import { Match } from './match.js';
import { beginMatch, personOf, seatComputer, seatPerson } from './seating.js';
import { givePost, postsOf } from './teams/posts.js';

export interface Challenge {
  readonly game: Game;
  readonly pace: Pace;
  readonly origin: string;
  readonly challenger: User;
  /** Null lets anyone accept. */
  readonly invitedId: string | null;
  readonly invitedName?: string | null;
  /** With a level, the computer accepts at once. */
  readonly level: Level | null;
  /** Null for a match against the computer in DMs. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly wantsThread: boolean;
  readonly isPrivateThread?: boolean;
  readonly isExhibition?: boolean;
  readonly settings?: Settings;
  /** In place of the pace's own clock. */
  readonly turnMs?: number | null;
  /** The challenger's, if not the first. */
  readonly side?: string;
  /** Opens a lobby for a team match, in which the computer fills in at this level. */
  readonly lobbyLevel?: Level | null;
  /** A rematch is asked for from anywhere, so no answer of Discord's becomes its board: one is posted. */
  readonly rematchOf?: number;
}

const TOO_MANY_MATCHES = refuse(
  `You have ${MOST_OPEN_MATCHES} open matches and challenges, which is the limit. Finish or cancel one first.`,
);
const TOO_MANY_CHALLENGES = refuse(
  `You have ${MOST_OPEN_CHALLENGES} unanswered challenges, which is the limit. Cancel one first.`,
);

export function checkRoom({ store }: Context, userId: string): Checked<null> {
  return store.matches.openOf(userId).length >= MOST_OPEN_MATCHES ? TOO_MANY_MATCHES : allow(null);
}

function whyClosed({ row, lobbyLevel }: Match): Refusal {
  if (lobbyLevel && row.endedAt === null) return refuse('That match has already begun.');
  if (row.reason === 'expired') return refuse('That challenge has expired.');
  if (row.reason === 'declined') return refuse('That challenge was declined.');
  if (row.reason === 'withdrawn') return refuse('That challenge was cancelled.');
  return refuse(row.endedAt === null ? 'That challenge has already been accepted.' : 'That match is over.');
}

function noteMessage(match: Match, messageId: string): void {
  const { addresses, outbox, requests } = match.context.store;
  const { boardId, boardNumber } = addresses.venue(match.row.id);
  if (boardId !== null || boardNumber > 0) return;
  addresses.updateVenue(match.row.id, { boardId: messageId });
  requests.dropToken(match.row.origin);
  // Until it first changes, a challenge is owed a board only in case its answer was lost.
  if (match.row.version === 1 && match.row.stage === 'challenge')
    outbox.waive(match.row.id, { kind: 'board' });
  if (match.row.stage === 'challenge') return;
  match.owe({ kind: 'board' });
  match.owe({ kind: 'thread' });
}

/** `messageId` is the challenge's message, if that was clicked. */
export function answerChallenge(
  context: Context,
  matchId: number,
  messageId: string | null,
  work: (match: Match) => Checked<null>,
): Checked<MatchInfo> {
  return change(context, matchId, (match) => {
    // The bot may have stopped before it learned which message holds the challenge.
    if (messageId !== null) noteMessage(match, messageId);
    match.isAnsweredOnBoard = messageId !== null;
    const outcome = match.row.stage === 'challenge' ? work(match) : whyClosed(match);
    return outcome.ok ? allow(infoOf(match)) : outcome;
  });
}

/** Begins a match whose challenge is posted. The answer to a click on that will make it the public board. */
export function launch(match: Match): void {
  beginMatch(match);
  match.owe({ kind: 'thread' });
  match.owe({ kind: 'board' }, match.isAnsweredOnBoard ? ANSWER_GRACE_MS : 0);
}

function seatChallenger(match: Match, { challenger, side }: Challenge): void {
  const senior = postsOf(match).find((post) => post.side === (side ?? post.side));
  if (match.lobbyLevel && senior) givePost(match, senior, personOf(challenger));
  else seatPerson(match, challenger, side);
}

/** Whether a match is what this challenge asks for, and its challenger never had the answer that said so. */
function isRepeatOf({ store }: Context, challenge: Challenge, info: MatchInfo): boolean {
  const row = store.matches.get(info.id);
  if (!row || store.requests.get(row.origin)?.answeredAt !== null) return false;
  const seats = store.matches.seats(row.id);
  // The other side may have moved already. Only the challenger's own play shows that they know of the match.
  if (store.log.actions(row.id).some(({ seat }) => seat === seats[0]?.role)) return false;
  const { game, challenger, side = game.rules.seats[0], lobbyLevel = null } = challenge;
  const pairs = [
    [row.game, game.id],
    [row.pace, challenge.pace],
    [row.settings, JSON.stringify(challenge.settings ?? {})],
    [row.turnMs, challenge.turnMs ?? null],
    [row.lobbyLevel, lobbyLevel],
    [row.invitedId, challenge.invitedId],
    [row.rematchOf, challenge.rematchOf ?? null],
    [info.isExhibition, challenge.isExhibition === true],
    [info.venue.channelId, challenge.channelId],
    [seats[0]?.userId, challenger.id],
    ...(lobbyLevel
      ? []
      : [
          [seats[0]?.role, side],
          [seats[1]?.level ?? null, challenge.level],
        ]),
  ];
  return pairs.every(([stored, asked]) => stored === asked);
}

export class Challenges {
  constructor(private readonly context: Context) {}

  /** A repeat for want of an answer gives the first match, whose `origin` is not its own. */
  issue(challenge: Challenge): Checked<MatchInfo> {
    const { store, now, uptime } = this.context;
    const {
      game,
      pace,
      origin,
      challenger,
      invitedId,
      level,
      guildId,
      channelId,
      rematchOf = null,
    } = challenge;
    if (invitedId === challenger.id) {
      return refuse(
        'You cannot challenge yourself. Name someone else, or leave `user` out so that anyone may accept.',
      );
    }
    return store.transaction(() => {
      if (store.matches.hasOrigin(origin)) return refuse('That challenge has already been posted.');
      const open = infosOf(this.context, store.matches.openOf(challenger.id));
      const first = open.find((info) => isRepeatOf(this.context, challenge, info));
      if (first) return allow(first);
      if (open.length >= MOST_OPEN_MATCHES) return TOO_MANY_MATCHES;
      const unanswered = open.filter(({ stage }) => stage === 'challenge');
      if (level === null && unanswered.length >= MOST_OPEN_CHALLENGES) return TOO_MANY_CHALLENGES;

      const row = store.matches.insert({
        origin,
        game: game.id,
        rulesVersion: game.rules.version,
        pace,
        settings: JSON.stringify(challenge.settings ?? {}),
        turnMs: challenge.turnMs ?? null,
        lobbyLevel: challenge.lobbyLevel ?? null,
        isExhibition: challenge.isExhibition ? 1 : 0,
        rematchOf,
        stage: 'challenge',
        invitedId,
        invitedName: challenge.invitedName ?? null,
        version: 1,
        turn: 0,
        offerKind: null,
        offerSeat: null,
        offerNumber: 0,
        closedOfferKind: null,
        closedOfferAs: null,
        pausedUntil: null,
        dueAt: uptime.now() + CHALLENGE_LIFE_MS[pace],
        winner: null,
        reason: null,
        unrated: null,
        createdAt: now(),
        endedAt: null,
      });
      if (guildId !== null) store.guilds.add(guildId);
      store.addresses.addVenue({
        matchId: row.id,
        guildId,
        channelId,
        wantsThread: challenge.wantsThread ? 1 : 0,
        isPrivateThread: challenge.isPrivateThread ? 1 : 0,
        boardNumber: rematchOf === null ? 0 : 1,
      });
      const match = new Match(this.context, row);
      seatChallenger(match, challenge);
      match.owe({ kind: 'board' }, rematchOf === null ? ANSWER_GRACE_MS : 0);
      if (level !== null) {
        seatComputer(match, level);
        beginMatch(match);
        match.owe({ kind: 'board' });
        match.save();
      }
      return allow(infoOf(match));
    });
  }

  posted(matchId: number, messageId: string): void {
    update(this.context, matchId, (match) => noteMessage(match, messageId));
  }

  /** `messageId` is the challenge's message, if that was clicked. It becomes the public board. */
  accept(matchId: number, user: User, messageId: string | null): Checked<MatchInfo> {
    return answerChallenge(this.context, matchId, messageId, (match) => {
      const { row } = match;
      if (match.lobbyLevel) return refuse('That is a lobby. Take a place from its menu.');
      if (match.seatOf(user.id)) return refuse('You cannot accept your own challenge.');
      if (row.invitedId !== null && row.invitedId !== user.id)
        return refuse('This challenge is for someone else.');
      const room = checkRoom(this.context, user.id);
      if (!room.ok) return room;

      seatPerson(match, user);
      launch(match);
      return allow(null);
    });
  }

  /** The invited player declines, or the challenger cancels. */
  dismiss(matchId: number, userId: string, messageId: string): Checked<MatchInfo> {
    return answerChallenge(this.context, matchId, messageId, (match) => {
      if (match.seats[0]?.userId === userId) voidMatch(match, 'withdrawn');
      else if (match.lobbyLevel) return refuse("Only the lobby's host can cancel it.");
      else if (match.row.invitedId === userId) voidMatch(match, 'declined');
      else
        return refuse(
          'Only the challenger can cancel this, and only the player who was challenged can decline it.',
        );
      return allow(null);
    });
  }

  /** No answer will become the match's board, so one is posted. */
  postSeparately(matchId: number): void {
    update(this.context, matchId, (match) => {
      const { addresses } = this.context.store;
      if (addresses.venue(matchId).boardNumber === 0) addresses.updateVenue(matchId, { boardNumber: 1 });
      match.owe({ kind: 'board' });
    });
  }
}
