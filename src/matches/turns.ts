import type { Form, Input } from '../games/panel.js';
import { allow, type Checked, refuse } from '../games/rules.js';
import type { OfferKind, SeatRow } from '../store/matches.js';
import { act } from './act.js';
import { changeAs, notYetAccepted } from './change.js';
import type { Context } from './context.js';
import { closeDiary, hasUnreadRecap } from './diary.js';
import { leave } from './endings.js';
import { ANSWER_GRACE_MS, LONGEST_TYPED_INPUT } from './limits.js';
import type { Match } from './match.js';
import { answerOffer, makeOffer } from './offers.js';
import { deskOf, playerContextOf, stepOf, viewOf } from './seat-view.js';
import { hearFrom } from './silence.js';

export interface Press {
  readonly matchId: number;
  readonly userId: string;
  /** Names the request, so that a repeat of it changes nothing. */
  readonly origin: string;
  readonly input: Input;
  /** The step that the control was drawn for, or null for typed input. */
  readonly step: string | null;
}

/** What a press gives back besides the panel. */
export interface Reply {
  readonly form?: Form;
  readonly note?: string;
}

function whyNotNow(match: Match): Checked<null> {
  const { row } = match;
  if (row.stage === 'challenge') return notYetAccepted(match);
  if (row.reason === 'timeout') return refuse('That match is over: the time ran out.');
  return row.endedAt === null ? allow(null) : refuse('That match is over.');
}

function press(match: Match, seat: SeatRow, { userId, origin, input, step }: Press): Checked<Reply> {
  const timely = whyNotNow(match);
  if (!timely.ok) return timely;
  if (match.context.store.log.hasOrigin(match.row.id, origin)) return allow({});
  hearFrom(match, seat);
  if (step !== null && step !== stepOf(match, seat)) {
    return refuse('That was an earlier panel, so nothing changed. This is the board as it stands.');
  }

  const view = viewOf(match, seat.role);
  const pressed = match.game.face.press(view, deskOf(match, seat), input, playerContextOf(match, userId));
  if (!pressed.ok) return pressed;
  const { desk, action, edited, form, note } = pressed.value;
  if (action !== undefined && match.row.pausedUntil !== null)
    return refuse('The match is paused. Both sides must agree to play on.');
  // A control shows the position that it was drawn for, but a move can be typed without a look.
  const hasRead = step !== null || action === undefined || !hasUnreadRecap(match, seat);
  const deskBefore = seat.desk;
  seat.desk = JSON.stringify(desk);
  const acted = action === undefined ? allow(null) : act(match, seat, action, origin);
  if (!acted.ok) {
    seat.desk = deskBefore;
    return acted;
  }
  if (action !== undefined && hasRead) closeDiary(match, seat);
  if (edited) {
    seat.edits++;
    // The change may have come from another panel, and the one in their DMs should show it too.
    if (match.row.stage === 'setup') match.owe({ kind: 'dm', seat: seat.seat }, ANSWER_GRACE_MS);
  }
  return allow({ form, note });
}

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

  offer(matchId: number, userId: string, kind: OfferKind): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) => makeOffer(match, seat, kind));
  }

  answer(matchId: number, userId: string, offerNumber: number, accepted: boolean): Checked<null> {
    return changeAs(this.context, matchId, userId, (match, seat) =>
      answerOffer(match, seat, offerNumber, accepted),
    );
  }
}
