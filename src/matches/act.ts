import { allow, type Checked } from '../games/rules.js';
import type { SeatRow } from '../store/matches.js';
import { followProgress } from './clocks.js';
import { coach } from './coaching.js';
import { finish } from './endings.js';
import { ANSWER_GRACE_MS } from './limits.js';
import type { Match } from './match.js';
import { observeTurn } from './observers.js';
import { isUnderOrders, viewOf } from './seat-view.js';

function mayHavePing({ context: { store, now }, row }: Match, { seat }: SeatRow): boolean {
  return (
    store.addresses.contact(row.id, seat).pingId !== null || store.outbox.mayBeNotifying(row.id, seat, now())
  );
}

/** Checks an action, logs it and notes all that is owed for it. `origin` is null when the clock or a standing order acts. */
export function act(match: Match, seat: SeatRow, action: unknown, origin: string | null): Checked<null> {
  const { game, row } = match;
  const publicSide = (): string =>
    JSON.stringify([game.rules.progress(match.state.current), viewOf(match, 'public')]);
  const [stateBefore, before] = [match.state.current, publicSide()];
  const applied = match.state.apply(seat.seat, action, { origin, at: match.context.now() });
  if (!applied.ok) return applied;

  const progress = game.rules.progress(applied.value);
  const begins = row.stage === 'setup' && progress.stage !== 'setup';
  const newTurn = progress.turn !== row.turn;
  const actor = origin === null ? null : seat;
  if (actor) seat.silentTurns = 0;
  seat.opening = game.openingOf?.(applied.value, seat.seat) ?? null;
  // Playing on by hand declines what the opponent offered.
  if (begins || (newTurn && actor && row.offerSeat !== seat.seat)) row.offerKind = null;
  followProgress(match, progress);
  coach(match);
  // Even an edit that changes nothing would tell the other side that something happened.
  if (publicSide() !== before) match.announce(actor);
  else match.owe({ kind: 'panel', seat: seat.seat }, ANSWER_GRACE_MS);

  const report = newTurn ? game.face.report(viewOf(match, 'public')) : null;
  if (report) match.tell(report);
  if (newTurn) observeTurn(match, stateBefore);
  if (progress.result) {
    finish(match, progress.result, actor);
    return allow(null);
  }
  for (const each of match.seats) {
    if (begins) match.owe({ kind: 'dm', seat: each.seat });
    if (each.waiting && (begins || newTurn) && !isUnderOrders(match, each))
      match.notify(each, begins && !match.isAgainstComputer ? 'start' : 'turn');
  }
  const hasOfferToAnswer = row.offerKind !== null && row.offerSeat !== seat.seat;
  if (!seat.waiting && !hasOfferToAnswer && mayHavePing(match, seat))
    match.owe({ kind: 'unping', seat: seat.seat });
  return allow(null);
}
