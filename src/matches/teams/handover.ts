import type { Post } from '../../games/roles.js';
import type { SeatRow } from '../../store/matches.js';
import { followProgress, stopClocks } from '../clocks.js';
import type { Match } from '../match.js';
import { computerOf, type Occupant } from '../seating.js';
import { givePost, heldBy, holderOf, takePostFrom } from './posts.js';
import { noteWitness } from './witnesses.js';

/** Moves posts to a new holder in the middle of a match. Their orders stand, and so does the deadline. */
export function handOver(match: Match, posts: readonly Post[], occupant: Occupant, news: string): void {
  match.row.version++;
  stopClocks(match);
  for (const post of posts) {
    const holder = holderOf(match, post);
    if (holder) takePostFrom(match, holder, post);
    const seat = givePost(match, post, occupant);
    if (holder && !seat.waiting)
      Object.assign(seat, { waiting: holder.waiting, bankMs: holder.bankMs, remindBelowMs: null });
    if (occupant.userId === null) continue;
    noteWitness(match, occupant.userId, post.side);
    match.owe({ kind: 'dm', seat: seat.seat });
  }
  // Those who must agree to it have changed.
  match.row.offerKind = null;
  followProgress(match, match.game.rules.progress(match.state.current));
  match.announce();
  match.tell(news);
}

/** `why` goes on from "the player". */
export function relieve(match: Match, seat: SeatRow, why: string): void {
  const posts = heldBy(match, seat);
  const names = posts.map(({ name }) => `**${name}**`).join(', ');
  const news = `🪑 ${match.game.seatName(posts[0]?.side ?? '')}: the player of ${names} ${why}. The computer stands in until someone presses **Take over** on the board.`;
  if (match.lobbyLevel) handOver(match, posts, computerOf(match.lobbyLevel), news);
}
