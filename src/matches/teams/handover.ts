import { holderOf, type Post, roleOf } from '../../kit/roles.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { noteAttendance } from '../clocks/absence.js';
import { armReminder, followProgress, stopClocks } from '../clocks/clocks.js';
import type { User } from '../commands.js';
import type { PublicFact } from '../events.js';
import { type Match, sideOf } from '../match.js';
import { lapseOffer } from '../offers/open-offer.js';
import { coach, startCoaching } from '../play/coaching.js';
import { computerOf, type Occupant, personOf } from '../seating.js';
import { givePost, heldBy, takePostFrom } from './posts.js';
import { noteWitness } from './witnesses.js';

/** Only its new holder can say that a post is ready. Other posts of theirs stay as they were. */
function takeBackReady({ game, state, context }: Match, post: Post): void {
  const action = game.teams?.unready?.();
  if (action !== undefined) state.apply(roleOf(post), action, { requestId: null, at: context.now() });
}

/** Moves posts to a new holder in the middle of a match. The deadline stands, and so do their orders until changed. */
function handOver(
  match: Match,
  posts: readonly Post[],
  occupant: Occupant,
  describe: () => PublicFact,
): void {
  // A new seat is named after the version, which must differ from that of any seat given up here.
  match.row.version++;
  stopClocks(match);
  for (const post of posts) {
    const holder = holderOf(match.seats, post);
    if (holder) takePostFrom(match, holder, post);
    const seat = givePost(match, post, occupant);
    if (holder && !seat.waiting)
      Object.assign(seat, { waiting: holder.waiting, bankMs: holder.bankMs, remindBelowMs: null });
    if (occupant.userId === null) continue;
    armReminder(seat);
    startCoaching(match, seat);
    // Taking a post is an input, so a turn that was nearly over is no miss.
    noteAttendance(match, seat);
    takeBackReady(match, post);
    noteWitness(match, occupant.userId, post.side);
  }
  followProgress(match, match.game.rules.progress(match.state.current));
  coach(match);
  match.raiseVersion();
  match.emit(describe());
  // An open offer lapses, since those who must agree to it have changed.
  lapseOffer(match);
}

export function takeOverPost(match: Match, post: Post, user: User): void {
  handOver(match, [post], personOf(user), () => ({
    type: 'post-taken-over',
    post,
    seat: match.seatOf(user.id)?.seat ?? '',
  }));
}

export function replaceWithComputer(match: Match, seat: SeatRow, why: 'left' | 'absent'): void {
  const [side, posts] = [sideOf(seat), heldBy(match, seat)];
  // With nobody left on the side, its opponents decide who joins it, and so who would read its messages.
  if (match.matesOf(seat).length === 0) match.context.store.teams.dropMessages(match.row.id, side);
  if (match.lobbyLevel)
    handOver(match, posts, computerOf(match.lobbyLevel), () => ({
      type: 'player-replaced',
      side,
      posts,
      why,
    }));
}
