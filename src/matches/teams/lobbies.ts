import { holderOf, type Post } from '../../kit/roles.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { checkRoom } from '../challenges.js';
import type { Filler, PostChoice, User } from '../commands.js';
import { leave } from '../endings.js';
import { CHALLENGE_LIFE_MS } from '../limits.js';
import { type Match, sideOf } from '../match.js';
import { beginMatch, computerOf, personOf } from '../seating.js';
import { findPost, givePost, heldBy, postsOf, setPosts, takePostFrom } from './posts.js';
import { noteWitness } from './witnesses.js';

/** Taking one's own post again gives it up, and taking one of the other side changes sides. */
export function takeLobbyPost(match: Match, user: User, { role, version }: PostChoice): Checked<null> {
  const post = findPost(match, role);
  if (!post) return refuse('This match has no such place. Choose from the menu.');
  const [holder, seat] = [holderOf(match.seats, post), match.seatOf(user.id)];
  if (holder && holder !== seat) return refuse(`${post.name} is taken. Choose another.`);
  // On an earlier list the post may have been free, so this may be a repeat of taking it.
  if (holder && version !== null && version !== match.row.version)
    return refuse(`${post.name} is yours. To give it up, choose it again from the list as it is now.`);
  if (holder && heldBy(match, holder).length === 1)
    return refuse(`${post.name} is all that you have. Take another first, or press Leave.`);
  const room = seat ? allow(null) : checkRoom(match.context, user.id);
  if (!room.ok) return room;

  match.raiseVersion();
  if (holder) takePostFrom(match, holder, post);
  else if (seat && sideOf(seat) !== post.side) setPosts(match, seat, [post]);
  else givePost(match, post, personOf(user));
  if (!seat) match.row.dueAt = match.context.uptime.now() + CHALLENGE_LIFE_MS[match.pace];
  return allow(null);
}

function fillerOf(match: Match, post: Post): SeatRow | undefined {
  const [senior] = postsOf(match).filter(({ side }) => side === post.side);
  if (match.game.teams?.emptyPostsGoTo === 'senior') return senior && holderOf(match.seats, senior);
  const load = (seat: SeatRow): number => heldBy(match, seat).length;
  return match.people.filter((seat) => sideOf(seat) === post.side).sort((a, b) => load(a) - load(b))[0];
}

export function leaveLobby(match: Match, userId: string): Checked<null> {
  const seat = match.seatOf(userId);
  if (!seat) return refuse('You are not in this lobby.');
  leave(match, seat);
  return allow(null);
}

/** The lobby's host is whoever has been in it longest. */
export function startLobby(match: Match, userId: string, filler: Filler): Checked<null> {
  if (match.seats[0]?.userId !== userId) return refuse("Only the lobby's host can start the match.");
  const computer = computerOf(match.lobbyLevel ?? 'normal');
  for (const post of postsOf(match).filter((each) => !holderOf(match.seats, each))) {
    const seat = filler === 'people' ? fillerOf(match, post) : undefined;
    if (seat) setPosts(match, seat, [...heldBy(match, seat), post]);
    else givePost(match, post, computer);
  }
  beginMatch(match);
  for (const seat of match.seats) if (seat.userId) noteWitness(match, seat.userId, sideOf(seat));
  return allow(null);
}
