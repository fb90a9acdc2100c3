import { type Level, parseLevel } from '../kit/computer.js';
import { allow, type Checked, type Refusal, refuse } from '../lib/checked.js';
import { DAY } from '../lib/time.js';
import type { SavedPosition } from '../store/tables/log.js';
import type { MatchRow, Practice, SeatRow } from '../store/tables/matches.js';
import { change, commit } from './change.js';
import type { Requester, User } from './commands.js';
import type { Context } from './context.js';
import { voidMatch } from './endings.js';
import { replyInLesson } from './lessons/steps.js';
import {
  CHALLENGE_LIFE_MS,
  MOST_OPEN_CHALLENGES,
  MOST_OPEN_MATCHES,
  MOST_PLAYED_ON_A_DAY,
  REPEATED_START_MS,
} from './limits.js';
import { Match, sideOf } from './match.js';
import { NO_SUCH_MATCH, rematchIsForPlayers, SELF_CHALLENGE } from './refusals.js';
import { beginMatch, personOf, seatComputer, seatPerson } from './seating.js';
import { loadSummaries, summarise } from './summarise.js';
import { type MatchSummary, playerIn } from './summary.js';
import { givePost, postsOf } from './teams/posts.js';
import { type ChosenTerms, formatTerms } from './terms.js';

export interface Challenge extends ChosenTerms {
  readonly requestId: string;
  readonly challenger: User;
  /** Null lets anyone accept. */
  readonly invitedId: string | null;
  readonly invitedName?: string | null;
  /** With a level, the computer accepts at once. */
  readonly level: Level | null;
  /** Null for practice, and for a private match against the computer. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly wantsThread: boolean;
  readonly isPrivateThread?: boolean;
  readonly isExhibition?: boolean;
  /** The challenger's side, if it is not the game's first. */
  readonly side?: string;
  /** Opens a lobby for a team match, in which the computer fills in at this level. */
  readonly lobbyLevel?: Level | null;
  readonly rematchOf?: number;
  /** It comes from a button, so the same again just after its answer is a double tap. */
  readonly isTapped?: boolean;
  /** It begins at once. In a lesson, `level` seats the other side. */
  readonly practice?: Practice;
}

/** What a match plays on from. */
interface Source extends Pick<MatchRow, 'sourceId' | 'sourceTurn' | 'rulesVersion'> {
  readonly position: SavedPosition;
}

const TOO_MANY_MATCHES = refuse(
  `You have ${MOST_OPEN_MATCHES} open matches and challenges, which is the limit. Finish or cancel one first.`,
);
const TOO_MANY_CHALLENGES = refuse(
  `You have ${MOST_OPEN_CHALLENGES} unanswered challenges, which is the limit. Cancel one first.`,
);
const TOO_MANY_PLAYED_ON = refuse(
  `You have played on ${MOST_PLAYED_ON_A_DAY} times in the last 24 hours, which is the limit. Try again later.`,
);

export function checkRoom({ store }: Context, userId: string): Checked<null> {
  return store.matches.countOpen(userId) >= MOST_OPEN_MATCHES ? TOO_MANY_MATCHES : allow(null);
}

export function whyClosed({ row, lobbyLevel }: Match): Refusal {
  if (lobbyLevel && row.endedAt === null) return refuse('That match has already begun.');
  if (row.reason === 'expired') return refuse('That challenge has expired.');
  if (row.reason === 'declined') return refuse('That challenge was declined.');
  if (row.reason === 'withdrawn') return refuse('That challenge was cancelled.');
  return refuse(row.endedAt === null ? 'That challenge has already been accepted.' : 'That match is over.');
}

function seatChallenger(match: Match, { challenger, side }: Challenge): void {
  const senior = postsOf(match).find((post) => post.side === (side ?? post.side));
  if (match.lobbyLevel && senior) givePost(match, senior, personOf(challenger));
  else seatPerson(match, challenger, side);
}

/** Whether a match is what this challenge asks for, and its challenger had not read the answer that said so. */
function isRepeatOf(
  { store, now }: Context,
  challenge: Challenge,
  summary: MatchSummary,
  source?: Source,
): boolean {
  const row = store.matches.get(summary.id);
  if (!row) return false;
  const answeredAt = store.requests.get(row.origin)?.answeredAt;
  const isUnread =
    answeredAt === null || (challenge.isTapped && now() - (answeredAt ?? 0) < REPEATED_START_MS);
  // Nobody wants a second practice, or a second match from one position, while the first is untouched.
  if (!isUnread && !source && challenge.practice !== 'both-sides') return false;
  const seats = store.matches.seats(row.id);
  // The other side may have moved already. Only the challenger's own play shows that they know of the match.
  const isOwn = (role: string): boolean => row.practice === 'both-sides' || role === seats[0]?.role;
  const { game, challenger, side = game.rules.seats[0], lobbyLevel = null } = challenge;
  // A private match moves to its player's DMs with its first notice.
  const placeOf = ({ guildId, channelId }: Pick<Challenge, 'guildId' | 'channelId'>): string | null =>
    guildId === null && !row.practice ? null : channelId;
  const pairs = [
    [JSON.stringify(formatTerms(summary)), JSON.stringify(formatTerms(challenge))],
    [row.practice, challenge.practice ?? null],
    [row.sourceId, source?.sourceId ?? null],
    [row.sourceTurn, source?.sourceTurn ?? null],
    [row.lobbyLevel, lobbyLevel],
    [row.invitedId, challenge.invitedId],
    [row.rematchOf, challenge.rematchOf ?? null],
    [summary.isExhibition, challenge.isExhibition === true],
    [placeOf(summary.channel), placeOf(challenge)],
    [seats[0]?.userId, challenger.id],
    ...(lobbyLevel
      ? []
      : [
          [seats[0]?.role, side],
          [seats[1]?.level ?? null, challenge.level],
        ]),
  ];
  return (
    pairs.every(([stored, asked]) => stored === asked) &&
    !store.log.actions(row.id).some(({ seat }) => isOwn(seat))
  );
}

/** The match has no seats yet. */
export function insertMatch(
  context: Context,
  challenge: Omit<Challenge, 'challenger' | 'level'> & { readonly tournamentId?: number },
  source?: Source,
): Match {
  const { store, now, uptime } = context;
  const { game, pace, invitedId, guildId, channelId, rematchOf = null, tournamentId = null } = challenge;
  const row = store.matches.insert({
    origin: challenge.requestId,
    ...formatTerms(challenge),
    rulesVersion: source?.rulesVersion ?? game.rules.version,
    sourceId: source?.sourceId ?? null,
    sourceTurn: source?.sourceTurn ?? null,
    practice: challenge.practice ?? null,
    tournamentId,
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
  if (source) store.log.savePosition(row.id, source.position);
  if (guildId !== null) store.guilds.add(guildId);
  store.channels.add({
    matchId: row.id,
    guildId,
    channelId,
    // Board 0 is the answer to the request that made the match, which only a challenge has.
    boardNumber: rematchOf === null && !source && tournamentId === null ? 0 : 1,
    wantsThread: challenge.wantsThread ? 1 : 0,
    isPrivateThread: challenge.isPrivateThread ? 1 : 0,
  });
  return new Match(context, row);
}

/** If the challenge only repeats one whose answer was lost, that match is returned, with its own `requestId`. */
export function issueChallenge(
  context: Context,
  challenge: Challenge,
  source?: Source,
): Checked<MatchSummary> {
  const { store } = context;
  const { requestId, challenger, invitedId, level } = challenge;
  if (invitedId === challenger.id) return SELF_CHALLENGE;
  return store.transaction(() => {
    if (store.matches.wasMadeBy(requestId)) return refuse('That challenge has already been posted.');
    const open = loadSummaries(context, store.matches.openOf(challenger.id));
    const first = open.find((summary) => isRepeatOf(context, challenge, summary, source));
    if (first) return allow(first);
    if (challenge.practice !== 'lesson' && !checkRoom(context, challenger.id).ok) return TOO_MANY_MATCHES;
    const unanswered = open.filter(({ stage }) => stage === 'challenge');
    if (level === null && !challenge.practice && unanswered.length >= MOST_OPEN_CHALLENGES)
      return TOO_MANY_CHALLENGES;
    if (source && store.matches.countPlayedOn(challenger.id, context.now() - DAY) >= MOST_PLAYED_ON_A_DAY)
      return TOO_MANY_PLAYED_ON;

    const match = insertMatch(context, challenge, source);
    match.cause = { command: 'challenge', seat: null };
    seatChallenger(match, challenge);
    match.emit({ type: 'challenged' });
    if (level !== null) seatComputer(match, level);
    else if (challenge.practice) seatPerson(match, challenger);
    if (level !== null || challenge.practice) beginMatch(match);
    replyInLesson(match);
    return allow(commit(match) ?? summarise(match));
  });
}

export function acceptChallenge(match: Match, user: User): Checked<null> {
  const { invitedId } = match.row;
  if (match.lobbyLevel) return refuse('That is a lobby. Take a place from its menu.');
  if (match.seatOf(user.id)) return refuse('You cannot accept your own challenge.');
  if (invitedId !== null && invitedId !== user.id) return refuse('This challenge is for someone else.');
  const room = checkRoom(match.context, user.id);
  if (!room.ok) return room;
  seatPerson(match, user);
  beginMatch(match);
  return allow(null);
}

export function dismissChallenge(match: Match, userId: string): Checked<null> {
  if (match.seats[0]?.userId === userId) voidMatch(match, 'withdrawn');
  else if (match.lobbyLevel) return refuse("Only the lobby's host can cancel it.");
  else if (match.row.invitedId === userId) voidMatch(match, 'declined');
  else
    return refuse(
      'Only the challenger can cancel this, and only the player who was challenged can decline it.',
    );
  return allow(null);
}

/** Where the sides differ, they are swapped. A team match goes back to a lobby, and one that was played on to its position. */
function offerRematch(match: Match, seat: SeatRow, challenger: Requester): Checked<MatchSummary> {
  const { context, game, terms, lobbyLevel, row, channel } = match;
  const [opponent] = match.opponentsOf(seat);
  const { isBothSides } = match;
  const rival = lobbyLevel || isBothSides ? undefined : opponent;
  const level = parseLevel(rival?.level);
  const invitedId = rival?.userId ?? null;
  if (!lobbyLevel && !isBothSides && level === null && invitedId === null)
    return refuse('Your opponent no longer plays here.');
  const position = context.store.log.savedPosition(row.id);
  const isSwapped = (game.sidesDiffer || position) && !isBothSides;
  const challenge: Challenge = {
    ...terms,
    ...(isBothSides && { practice: 'both-sides' }),
    isExhibition: row.isExhibition === 1,
    level,
    lobbyLevel,
    invitedId,
    invitedName: invitedId && rival?.name,
    side: isSwapped && opponent ? sideOf(opponent) : undefined,
    guildId: channel.guildId,
    channelId: channel.channelId,
    wantsThread: channel.wantsThread === 1,
    isPrivateThread: channel.isPrivateThread === 1,
    challenger,
    requestId: challenger.requestId,
    rematchOf: row.id,
  };
  return issueChallenge(context, challenge, position ? { ...row, position } : undefined);
}

/** Offers the same match again, or accepts the opponent's offer of it. Returns the new match. */
export function askForRematch(context: Context, matchId: number, user: Requester): Checked<MatchSummary> {
  const match = Match.load(context, matchId);
  if (!match) return NO_SUCH_MATCH;
  const seat = match.seatOf(user.id);
  if (!seat) return rematchIsForPlayers(match);
  if (match.lesson || match.row.stage !== 'over') return refuse('Only a finished match can have a rematch.');

  const openId = context.store.matches.openRematchOf(matchId);
  const [open] = loadSummaries(context, openId === null ? [] : [openId]);
  if (!open) return offerRematch(match, seat, user);
  // An exhibition is accepted only on its challenge, which explains the risk.
  if (playerIn(open, user.id) || open.isExhibition || open.team) return allow(open);
  return change(context, open.id, (rematch) => {
    rematch.cause = { command: 'rematch', seat: null };
    const accepted = rematch.row.stage === 'challenge' ? acceptChallenge(rematch, user) : whyClosed(rematch);
    return accepted.ok ? allow(summarise(rematch)) : accepted;
  });
}
