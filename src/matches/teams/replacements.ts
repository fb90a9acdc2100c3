import type { Post } from '../../kit/roles.js';
import { holderOf, roleOf } from '../../kit/roles.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { checkRoom } from '../challenges.js';
import { change, changeAs, NO_SUCH_MATCH } from '../change.js';
import type { Context, User } from '../context.js';
import { MOST_VOLUNTEERS_A_TURN } from '../limits.js';
import { Match, sideOf } from '../match.js';
import { OFFER_IS_GONE } from '../offers.js';
import { personOf } from '../seating.js';
import { handOver, relieve } from './handover.js';
import { findPost, openPostsOf } from './posts.js';
import { viewersSeenBy } from './witnesses.js';

/** An offer to take over a post. All of it is public. */
export interface Candidacy {
  readonly id: number;
  readonly user: User;
  readonly post: Post;
  /** The seats that may answer it. */
  readonly judges: readonly string[];
}

/** The open posts that a person may have, given what they have seen. */
function vacanciesFor(match: Match, userId: string): Checked<Post[]> {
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
function judgesOf(match: Match, { side }: Post): SeatRow[] {
  const own = match.people.filter((seat) => sideOf(seat) === side);
  return own.length > 0 ? own : match.people;
}

function candidacyOf(match: Match, id: number, isOpen = true): Candidacy | null {
  const row = match.context.store.teams
    .volunteers(match.row.id)
    .find((each) => each.id === id && each.isOpen === Number(isOpen));
  const post = row && findPost(match, row.role);
  if (!row || !post) return null;
  const judges = judgesOf(match, post).map(({ seat }) => seat);
  return { id, user: { id: row.userId, name: row.name }, post, judges };
}

function turnDown(match: Match, id: number): void {
  match.context.store.teams.closeVolunteer(id);
  match.owe({ kind: 'post', key: `not-taken-on ${id}`, post: { type: 'not-taken-on', id } });
}

function appoint(match: Match, user: User, post: Post): void {
  for (const { id, isOpen, role, userId } of match.context.store.teams.volunteers(match.row.id))
    if (isOpen && role === roleOf(post) && userId !== user.id) turnDown(match, id);
  const news = `🫡 ${match.game.seatName(post.side)}: **${post.name}** has a new player.`;
  handOver(match, [post], personOf(user), news);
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
  match.owe({ kind: 'post', key: `volunteer ${id}`, post: { type: 'volunteer', id } });
  return allow(null);
}

/** How the posts of a team match change hands. */
export class Replacements {
  constructor(private readonly context: Context) {}

  vacancies(matchId: number, userId: string): Checked<Post[]> {
    const match = Match.load(this.context, matchId);
    return match ? vacanciesFor(match, userId) : NO_SUCH_MATCH;
  }

  /** With `isOpen` false, one that has been answered. */
  candidacy(matchId: number, id: number, isOpen = true): Candidacy | null {
    const match = Match.load(this.context, matchId);
    return match && candidacyOf(match, id, isOpen);
  }

  /** Someone who is or has been on that side has the post at once. Anyone else must be accepted. */
  volunteer(matchId: number, user: User, role: string): Checked<'seated' | 'asked'> {
    return change<'seated' | 'asked'>(this.context, matchId, (match) => {
      const post = checkVacancy(match, user.id, role);
      if (!post.ok) return post;
      if (viewersSeenBy(match, user.id).length > 0) {
        appoint(match, user, post.value);
        return allow('seated');
      }
      const asked = ask(match, user, post.value);
      return asked.ok ? allow('asked') : asked;
    });
  }

  answer(matchId: number, userId: string, id: number, isAccepted: boolean): Checked<Candidacy> {
    return changeAs(this.context, matchId, userId, (match, seat) => {
      const candidacy = candidacyOf(match, id);
      if (!candidacy) return OFFER_IS_GONE;
      const { user, post, judges } = candidacy;
      if (!judges.includes(seat.seat))
        return refuse(`That is for ${match.game.seatName(post.side)} to decide.`);
      if (isAccepted && checkVacancy(match, user.id, roleOf(post)).ok) {
        this.context.store.teams.closeVolunteer(id);
        appoint(match, user, post);
        return allow(candidacy);
      }
      turnDown(match, id);
      return isAccepted
        ? refuse('That offer no longer stands: the place is filled, or they may no longer join that side.')
        : allow(candidacy);
    });
  }

  /** Leaves one's posts to the computer, while the match goes on. */
  standDown(matchId: number, userId: string): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) => {
      if (!match.lobbyLevel || !match.isUnderWay)
        return refuse('Only a team match in play can be left to others.');
      if (match.people.length === 1)
        return refuse('You are the last person in this match. To end it, resign.');
      relieve(match, seat, 'has left');
      return allow(null);
    });
  }
}
