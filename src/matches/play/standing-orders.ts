import { formatRefusal } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { confirmedTimeOf } from '../clocks/clocks.js';
import { ANSWER_GRACE_MS } from '../limits.js';
import type { Match } from '../match.js';
import { act } from './act.js';
import { isUnderOrders, uiStateOf, viewOf } from './seat-view.js';

/** Two sides' orders can run for hundreds of turns, which must not keep other matches waiting. */
const MOST_TURNS_AT_ONCE = 12;

function seatUnderOrders(match: Match): SeatRow | undefined {
  if (match.row.stage !== 'play' || match.row.pausedUntil !== null) return undefined;
  return match.seats.find((seat) => seat.waiting && isUnderOrders(match, seat));
}

function playOrder(match: Match, seat: SeatRow): void {
  const next = match.game.ui.orders?.next(viewOf(match, seat.role), uiStateOf(match, seat));
  if (!next) return;
  seat.uiState = JSON.stringify(next.uiState);
  if (next.action === undefined) {
    match.owe({ kind: 'panel', seat: seat.seat }, seat === match.requester ? ANSWER_GRACE_MS : 0);
    match.notify(seat, 'turn');
    return;
  }
  const acted = act(match, seat, next.action, null);
  if (!acted.ok) throw new Error(`A standing order was refused: ${formatRefusal(acted)}`);
}

/** The next sweep plays on. Nobody is told of the turns in between, so a long run costs one edit. */
function breakOff(match: Match): void {
  const { context, row } = match;
  row.dueAt = confirmedTimeOf(match);
  context.store.outbox.waive(row.id, { kind: 'board' });
  match.owe({ kind: 'board' }, ANSWER_GRACE_MS);
}

/** Plays the turns that the players have left orders for. */
export function followOrders(match: Match): void {
  for (let played = 0, seat = seatUnderOrders(match); seat; played++, seat = seatUnderOrders(match)) {
    if (played === MOST_TURNS_AT_ONCE) {
      breakOff(match);
      return;
    }
    playOrder(match, seat);
  }
}
