import { unlessDiskFails } from '../../store/errors.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Context } from '../context.js';
import type { PrivateBoard } from '../views.js';
import { noteTap, type Tap } from './double-taps.js';
import { markTurnSeen } from './missed-events.js';

/**
 * What a front end tells the host of its requests and answers, so that an input counts once and a recap covers
 * what was missed. None of it loads a match or emits an event.
 */
export class Activity {
  constructor(private readonly context: Context) {}

  /** Returns false for a request that has come before, which must not be carried out again. */
  receive(requestId: string): boolean {
    const { store, now } = this.context;
    return unlessDiskFails(() => store.requests.add(requestId, now()), true);
  }

  noteAnswered(requestId: string): void {
    const { store, now } = this.context;
    unlessDiskFails(() => store.requests.markAnswered(requestId, now()), undefined);
  }

  /** For a button that plays nothing, but whose answer may put the game's buttons in its place. */
  noteTap(matchId: number, userId: string, tap: Tap): void {
    const { matches } = this.context.store;
    const [seat, progress] = [matches.seatOf(matchId, userId), matches.progress(matchId)];
    if (!seat || !progress) return;
    const after = { ...seat };
    noteTap(after, tap, progress.turn);
    unlessDiskFails(() => matches.updateSeat(seat, after), undefined);
  }

  /** The player asked for this board at `askedAt`, and got it. Returns false if the seat is no longer theirs. */
  noteLook({ match, seat: seatShown, userId, isNews }: PrivateBoard, askedAt: number): boolean {
    const { store, now } = this.context;
    const seat = store.matches.seatOf(match.id, userId);
    if (seat?.seat !== seatShown) return false;
    const after: SeatRow = { ...seat };
    if (isNews) markTurnSeen(after, match.turn, now());
    after.lookedAt = Math.max(seat.lookedAt, askedAt);
    store.matches.updateSeat(seat, after);
    return true;
  }
}
