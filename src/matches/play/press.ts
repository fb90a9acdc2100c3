import type { Pressed } from '../../games/game.js';
import type { Form, Input } from '../../games/panel.js';
import { allow, type Checked, refuse } from '../../games/rules.js';
import { plainWords } from '../../kit/typed/letters.js';
import { removeMarkup } from '../../kit/typed/markup.js';
import type { SeatRow } from '../../store/matches.js';
import { act, wouldBePublic } from '../act.js';
import { notYetAccepted } from '../change.js';
import { closeDiary, hasUnreadRecap, hasUnseenTurns, lastSeenTurn } from '../diary.js';
import { ANSWER_GRACE_MS, TYPING_MS } from '../limits.js';
import type { Match } from '../match.js';
import { deskOf, isUnderOrders, playerContextOf, stepOf, viewOf } from '../seat-view.js';
import { hearFrom } from '../silence.js';
import { noteInputs, recentInputsOf, type Taken } from './recent-inputs.js';
import { type ButtonPlace, claimRepeat, isDoubleTap, keyOf, noteTaken } from './repeats.js';

/** How an input was given. That of a form or a command has any typed text as its one value. */
export type Source =
  ({ readonly kind: 'button' } & ButtonPlace) | { readonly kind: 'menu' | 'form' | 'command' };

export interface Press {
  readonly matchId: number;
  readonly userId: string;
  readonly requestId: string;
  readonly source: Source;
  readonly input: Input;
  /** The step that its sender had, or null if it is good at any. */
  readonly step: string | null;
}

/** What a press gives back besides the panel. */
export interface Reply {
  /** It is for the position as it stands, which `step` names. */
  readonly form?: Form & { readonly step: string };
  readonly note?: string;
  /** What was struck out or commented out of the typed text. */
  readonly skipped?: readonly string[];
}

const EARLIER_PANEL = refuse(
  'That was an earlier panel, so nothing changed. This is the board as it stands.',
);
const EARLIER_TEXT = refuse(
  'That was written for an earlier position, so nothing was played. This is the board as it stands.',
);
const DOUBLE_TAP = refuse('That looked like a double tap, so it counted once. Tap again if you meant it.');
const ANSWERS_TO_REPEATS: Record<Taken['kind'], Checked<Reply>> = {
  'typed order': allow({
    note: '✅ That already counted the first time, so it was not played again. This is the board as it stands.',
  }),
  'tapped order': refuse(
    'That was an earlier panel. Your first tap counted, and this is the board as it stands.',
  ),
  other: allow({}),
};
export const TURN_MISSED = refuse(
  'Your time ran out just before that arrived, so nothing was played. This is the board as it stands.',
);

export function whyNotNow(match: Match): Checked<null> {
  const { row } = match;
  if (row.stage === 'challenge') return notYetAccepted(match);
  if (row.reason === 'timeout') return refuse('That match is over: the time ran out.');
  return row.endedAt === null ? allow(null) : refuse('That match is over.');
}

function isTyped({ source }: Press): boolean {
  return source.kind === 'form' || source.kind === 'command';
}

/** Text that is typed again is the same input in any case or spacing, from a form or a command. */
function keyFor(request: Press): string {
  const { id, values } = request.input;
  if (!isTyped(request)) return keyOf([id, ...values].join(' '));
  return keyOf(`typed ${plainWords(removeMarkup(values[0] ?? '').text).join('')}`);
}

/** A command names no position. One that follows a missed deadline closely was begun for the turn before. */
function wasTypedTooLate(match: Match, seat: SeatRow, { source }: Press): boolean {
  const { missedAt = -Infinity } = recentInputsOf(seat);
  const isSoonAfter = match.context.uptime.now() - missedAt < TYPING_MS;
  return source.kind === 'command' && isSoonAfter && hasUnseenTurns(match, seat);
}

function changesOrders({ action, edited }: Pressed<unknown, unknown>): boolean {
  return action !== undefined || edited === true;
}

/** The last checks, which need to know what the input would do. */
function checkMeant(
  match: Match,
  seat: SeatRow,
  request: Press,
  pressed: Pressed<unknown, unknown>,
): Checked<null> {
  const { source, input } = request;
  const { desk, action } = pressed;
  const startsOrders = !isUnderOrders(match, seat) && match.game.face.orders?.areRunning(desk) === true;
  const isPublic = (): boolean =>
    startsOrders || (action !== undefined && wouldBePublic(match, seat, action));
  if (!changesOrders(pressed)) return allow(null);
  if (action !== undefined && match.row.pausedUntil !== null)
    return refuse('The match is paused. Both sides must agree to play on.');
  if (source.kind === 'button' && isDoubleTap(match, seat, { ...source, inputId: input.id }, isPublic))
    return DOUBLE_TAP;
  if (!wasTypedTooLate(match, seat, request) || !isPublic()) return allow(null);
  noteInputs(seat, { missedAt: undefined });
  return TURN_MISSED;
}

function carryOut(match: Match, seat: SeatRow, request: Press): Checked<Pressed<unknown, unknown>> {
  const { userId, requestId, source, input, step } = request;
  // A control shows the position that it was drawn for, but a command can be typed without a look.
  const hasLooked = step !== null && source.kind !== 'command';
  const player = playerContextOf(match, userId, hasLooked ? match.row.turn : lastSeenTurn(seat));
  const pressed = match.game.face.press(viewOf(match, seat.role), deskOf(match, seat), input, player);
  const meant = pressed.ok ? checkMeant(match, seat, request, pressed.value) : pressed;
  if (!pressed.ok || !meant.ok) return meant.ok ? pressed : meant;

  const { desk, action, edited } = pressed.value;
  const hasRead = hasLooked || action === undefined || !hasUnreadRecap(match, seat);
  const deskBefore = seat.desk;
  seat.desk = JSON.stringify(desk);
  const acted = action === undefined ? allow(null) : act(match, seat, action, requestId);
  if (!acted.ok) {
    seat.desk = deskBefore;
    return acted;
  }
  if (action !== undefined && hasRead) closeDiary(match, seat);
  // A control that has acted is used up, so that it cannot act twice.
  if (edited || (action !== undefined && step !== null)) seat.edits++;
  // The change may have come from another panel, and the one in their DMs should show it too.
  if (edited && match.row.stage === 'setup') match.owe({ kind: 'dm', seat: seat.seat }, ANSWER_GRACE_MS);
  return pressed;
}

function noteTap(seat: SeatRow, { requestId, source, input }: Press, turn: number, wasPublic: boolean): void {
  const tap =
    source.kind === 'button'
      ? { requestId, messageId: source.messageId, place: source.place, inputId: input.id, turn, wasPublic }
      : undefined;
  noteInputs(seat, { tap });
}

/** Every tap, form and typed order passes through here. It counts once, and only for the position that its sender had. */
export function press(match: Match, seat: SeatRow, request: Press): Checked<Reply> {
  const { requestId, input, step } = request;
  const key = keyFor(request);
  const first = claimRepeat(match, seat, requestId, key);
  if (first) return ANSWERS_TO_REPEATS[first.kind];
  const timely = whyNotNow(match);
  if (!timely.ok) return timely;
  hearFrom(match, seat);

  const { turn, version } = match.row;
  const stale = isTyped(request) ? EARLIER_TEXT : EARLIER_PANEL;
  const pressed = step === null || step === stepOf(match, seat) ? carryOut(match, seat, request) : stale;
  const wasPublic = match.row.version !== version;
  if (pressed !== DOUBLE_TAP) noteTap(seat, request, turn, wasPublic);
  const kind =
    pressed.ok && changesOrders(pressed.value)
      ? isTyped(request)
        ? 'typed order'
        : 'tapped order'
      : 'other';
  if (pressed.ok && !pressed.value.form) noteTaken(match, seat, { requestId, key, kind });
  if (wasPublic || kind === 'typed order') noteInputs(seat, { kept: undefined });
  const text = isTyped(request) ? (input.values[0] ?? '') : '';
  if (text.trim() !== '' && (!pressed.ok || pressed.value.isPartial))
    noteInputs(seat, { kept: { inputId: input.id, text } });
  if (!pressed.ok) return pressed;
  const { form, note } = pressed.value;
  return allow({
    form: form && { ...form, step: stepOf(match, seat) },
    note,
    skipped: removeMarkup(text).skipped,
  });
}
