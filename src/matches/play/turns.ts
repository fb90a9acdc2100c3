import { allow, type Checked, refuse } from '../../lib/checked.js';
import { unlessDiskFails } from '../../store/errors.js';
import type { OfferKind } from '../../store/tables/matches.js';
import { changeAs } from '../change.js';
import type { Context } from '../context.js';
import { leave } from '../endings.js';
import { LONGEST_TYPED_INPUT } from '../limits.js';
import { answerOffer, makeOffer } from '../offers.js';
import { isAsked } from '../open-offer.js';
import { noteTap, type Tap } from './double-taps.js';
import { type Press, press, type Reply, whyNotNow } from './press.js';
import { doOnce } from './repeats.js';

/** What a seated player can do. */
export class Turns {
  constructor(private readonly context: Context) {}

  press(request: Press): Checked<Reply> {
    if (request.input.values.some((value) => value.length > LONGEST_TYPED_INPUT)) {
      return refuse(`That is too long: the limit is ${LONGEST_TYPED_INPUT} characters.`);
    }
    return changeAs(this.context, request.matchId, request.userId, (match, seat) =>
      press(match, seat, request),
    );
  }

  /** For a button that plays nothing, but whose answer may put the game's buttons in its place. */
  noteTap(matchId: number, userId: string, tap: Tap): void {
    unlessDiskFails(
      () =>
        changeAs(this.context, matchId, userId, (match, seat) => allow(noteTap(seat, tap, match.row.turn))),
      null,
    );
  }

  /** `stage` is where the match stood when the player was told what leaving would cost. */
  resign(matchId: number, userId: string, stage: string): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) => {
      const timely = match.row.stage === 'challenge' ? allow(null) : whyNotNow(match);
      if (!timely.ok) return timely;
      if (stage !== match.row.stage)
        return refuse('The battle has begun, so leaving would now be a loss. Resign again if you mean it.');
      if (match.isUnderWay && match.matesOf(seat).length > 0)
        return refuse('Your side has other people, who would play on. Resign again to leave it to them.');
      leave(match, seat);
      return timely;
    });
  }

  offer(matchId: number, userId: string, kind: OfferKind, requestId: string): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) =>
      // Accepting an offer is not a repeat of having made one.
      doOnce(match, seat, requestId, `${isAsked(match, seat) ? 'answer' : 'offer'} ${kind}`, () =>
        makeOffer(match, seat, kind),
      ),
    );
  }

  answer(matchId: number, userId: string, offerNumber: number, accepted: boolean): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) =>
      answerOffer(match, seat, offerNumber, accepted),
    );
  }
}
