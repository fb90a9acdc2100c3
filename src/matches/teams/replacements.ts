import { holderOf, type Post, roleOf } from '../../kit/roles.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { checkRoom } from '../challenges.js';
import type { User } from '../commands.js';
import { MOST_VOLUNTEERS_A_TURN } from '../limits.js';
import { type Match, sideOf } from '../match.js';
import { OFFER_IS_GONE } from '../offers/index.js';
import { replaceWithComputer, takeOverPost } from './handover.js';
import { findPost, openPostsOf } from './posts.js';
import { viewersSeenBy } from './witnesses.js';

/** An offer to take over a post. All of it is public. */
export interface VolunteerOffer {
  readonly id: number;
  readonly user: User;
  readonly post: Post;
  /** The seats that may answer it. */
  readonly deciders: readonly string[];
}

/** The open posts that a person may have, given what they have seen. */
export function vacanciesFor(match: Match, userId: string): Checked<Post[]> {
  if (!match.isUnderWay) return refuse('That match is not being played.');
  const open = openPostsOf(match).filter((post) => holderOf(match.seats, post)?.userId !== userId);
  if (open.length === 0) return refuse('Every place in that match has its player.');
  const seen = viewersSeenBy(match, userId);
  if (seen.includes('all'))
    return refuse('You have seen the open board of this match, so you cannot join it.');
  const fitting = open.filter(({ side }) => seen.every((viewer) => viewer === side));
  if (fitting.length === 0)
    return refuse(
      "The open places are on the other side. You have seen this side's view, so you cannot change over.",
    );
  return allow(fitting);
}

function checkVacancy(match: Match, userId: string, role: string): Checked<Post> {
  const vacancies = vacanciesFor(match, userId);
  if (!vacancies.ok) return vacancies;
  const post = vacancies.value.find((each) => roleOf(each) === role);
  if (!post) return refuse('That place is taken, or is on a side that is closed to you.');
  const room = match.seatOf(userId) ? allow(null) : checkRoom(match.context, userId);
  return room.ok ? allow(post) : room;
}

/** A newcomer will see the side's secrets, so the side decides. With nobody left on it, any player does. */
function decidersOf(match: Match, { side }: Post): SeatRow[] {
  const own = match.people.filter((seat) => sideOf(seat) === side);
  return own.length > 0 ? own : match.people;
}

/** With `isOpen` false, it finds one that has been answered. */
export function findVolunteerOffer(match: Match, id: number, isOpen = true): VolunteerOffer | null {
  const row = match.context.store.teams
    .volunteers(match.row.id)
    .find((each) => each.id === id && each.isOpen === Number(isOpen));
  const post = row && findPost(match, row.role);
  if (!row || !post) return null;
  const deciders = decidersOf(match, post).map(({ seat }) => seat);
  return { id, user: { id: row.userId, name: row.name }, post, deciders };
}

function closeOffer(
  match: Match,
  { id, user, post }: Omit<VolunteerOffer, 'deciders'>,
  isAccepted: boolean,
): void {
  match.context.store.teams.closeVolunteer(id);
  match.emit({ type: 'volunteer-answered', id, user, post, isAccepted });
}

/** Anyone else who has offered to take the post is turned down. */
function appoint(match: Match, user: User, post: Post): void {
  for (const { id, isOpen, role, userId, name } of match.context.store.teams.volunteers(match.row.id))
    if (isOpen && role === roleOf(post) && userId !== user.id)
      closeOffer(match, { id, user: { id: userId, name }, post }, false);
  takeOverPost(match, post, user);
}

function ask(match: Match, user: User, post: Post): Checked<null> {
  const { row, context } = match;
  const thisTurn = context.store.teams.volunteers(row.id).filter(({ turn }) => turn === row.turn);
  if (thisTurn.some(({ userId }) => userId === user.id))
    return refuse('You have already offered to take over this turn. You can offer again in the next.');
  if (thisTurn.length >= MOST_VOLUNTEERS_A_TURN)
    return refuse(`${MOST_VOLUNTEERS_A_TURN} people have offered this turn, which is the limit.`);
  const offer = { userId: user.id, name: user.name, role: roleOf(post), turn: row.turn, isOpen: 1 } as const;
  const id = context.store.teams.addVolunteer({ matchId: row.id, ...offer });
  match.emit({ type: 'volunteered', id });
  return allow(null);
}

/** Someone who is or has been on that side gets the post at once. Anyone else must be accepted. */
export function volunteer(match: Match, user: User, role: string): Checked<null> {
  const post = checkVacancy(match, user.id, role);
  if (!post.ok) return post;
  if (viewersSeenBy(match, user.id).length === 0) return ask(match, user, post.value);
  appoint(match, user, post.value);
  return allow(null);
}

export function answerVolunteer(match: Match, seat: SeatRow, id: number, isAccepted: boolean): Checked<null> {
  const offer = findVolunteerOffer(match, id);
  if (!offer) return OFFER_IS_GONE;
  const { user, post, deciders } = offer;
  if (!deciders.includes(seat.seat))
    return refuse(`That is for ${match.game.seatName(post.side)} to decide.`);
  const isAppointed = isAccepted && checkVacancy(match, user.id, roleOf(post)).ok;
  closeOffer(match, offer, isAppointed);
  if (isAppointed) appoint(match, user, post);
  return isAppointed === isAccepted
    ? allow(null)
    : refuse('That offer no longer stands: the place is filled, or they may no longer join that side.');
}

export function standDown(match: Match, seat: SeatRow): Checked<null> {
  if (!match.lobbyLevel || !match.isUnderWay)
    return refuse('Only a team match in play can be left to others.');
  if (match.people.length === 1) return refuse('You are the last person in this match. To end it, resign.');
  replaceWithComputer(match, seat, 'left');
  return allow(null);
}
