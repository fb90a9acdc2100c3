import { formatRole, holdsPost, type Post, roleOf } from '../../kit/roles.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { isSilent } from '../clocks/absence.js';
import { type Match, sideOf } from '../match.js';
import { viewOf } from '../play/seat-view.js';
import { type Occupant, takeSeat } from '../seating.js';

export function postsOf({ game, settings }: Match): readonly Post[] {
  return game.teams?.postsOf(settings) ?? [];
}

export function findPost(match: Match, role: string): Post | undefined {
  return postsOf(match).find((post) => roleOf(post) === role);
}

export function heldBy(match: Match, { role }: SeatRow): Post[] {
  return postsOf(match).filter(({ side, id }) => holdsPost(role, side, id));
}

function isInPlay(match: Match, post: Post): boolean {
  return match.game.teams?.isInPlay?.(viewOf(match, 'public'), post) ?? true;
}

/** False once everyone can see that a team player has nothing left to command. */
export function hasForces(match: Match, seat: SeatRow): boolean {
  return match.lobbyLevel === null || heldBy(match, seat).some((post) => isInPlay(match, post));
}

/** The posts that a newcomer could take over. */
export function openPostsOf(match: Match): Post[] {
  if (!match.lobbyLevel || !match.isUnderWay) return [];
  const open = match.seats.filter((seat) => seat.level !== null || isSilent(seat));
  return open.flatMap((seat) => heldBy(match, seat)).filter((post) => isInPlay(match, post));
}

function roleHolding(match: Match, side: string, posts: readonly Post[]): string {
  const all = postsOf(match).filter((post) => post.side === side);
  const held = all.map(({ id }) => id).filter((id) => posts.some((post) => post.id === id));
  return formatRole(side, held.length === all.length ? null : held);
}

/** Leaves a seat with just these posts, all of one side. With none, the seat is gone. */
export function setPosts(match: Match, seat: SeatRow, posts: readonly Post[]): void {
  const [first] = posts;
  if (!first) {
    match.removeSeat(seat);
    return;
  }
  seat.role = roleHolding(match, first.side, posts);
  seat.uiState = null;
  seat.edits++;
}

export function takePostFrom(match: Match, seat: SeatRow, { id }: Post): void {
  setPosts(
    match,
    seat,
    heldBy(match, seat).filter((post) => post.id !== id),
  );
}

/** Gives a post that nobody holds to a person or to the computer, who have one seat a side at most. */
export function givePost(match: Match, post: Post, occupant: Occupant): SeatRow {
  const seat = match.seats.find(
    (each) => sideOf(each) === post.side && each.userId === occupant.userId && each.level === occupant.level,
  );
  if (!seat) return takeSeat(match, occupant, roleHolding(match, post.side, [post]));
  setPosts(match, seat, [...heldBy(match, seat), post]);
  return seat;
}
