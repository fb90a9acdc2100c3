import { holderOf, type Post, roleOf } from '../../kit/roles.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { hearFrom } from '../clocks/absence.js';
import { armReminder, followProgress, stopClocks } from '../clocks/clocks.js';
import { type Match, sideOf } from '../match.js';
import { lapseOffer } from '../open-offer.js';
import { computerOf, type Occupant } from '../seating.js';
import { givePost, heldBy, takePostFrom } from './posts.js';
import { noteWitness } from './witnesses.js';

/** Only its new holder can say that a post is ready. Other posts of theirs stay as they were. */
function takeBackReady({ game, state, context }: Match, post: Post): void {
  const action = game.teams?.unready?.();
  if (action !== undefined) state.apply(roleOf(post), action, { origin: null, at: context.now() });
}

/** Moves posts to a new holder in the middle of a match. The deadline stands, and so do their orders until changed. */
export function handOver(match: Match, posts: readonly Post[], occupant: Occupant, news: string): void {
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
    // Taking a post is an input, so a turn that was nearly over is no miss.
    hearFrom(match, seat);
    takeBackReady(match, post);
    noteWitness(match, occupant.userId, post.side);
    match.owe({ kind: 'dm', seat: seat.seat });
  }
  followProgress(match, match.game.rules.progress(match.state.current));
  match.announce();
  match.tell(news);
  // Those who must agree to it have changed.
  lapseOffer(match);
}

/** `why` goes on from "the player". */
export function relieve(match: Match, seat: SeatRow, why: string): void {
  const posts = heldBy(match, seat);
  const names = posts.map(({ name }) => `**${name}**`).join(', ');
  const news = `🪑 ${match.game.seatName(sideOf(seat))}: the player of ${names} ${why}. The computer stands in until someone presses **Take over** on the board.`;
  // The enemy may come to choose who reads them.
  if (match.matesOf(seat).length === 0) match.context.store.teams.dropLetters(match.row.id, sideOf(seat));
  if (match.lobbyLevel) handOver(match, posts, computerOf(match.lobbyLevel), news);
}
