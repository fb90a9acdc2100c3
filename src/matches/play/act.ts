import type { HiddenState } from '../../kit/rules.js';
import { remembersSetups } from '../../kit/setup-history.js';
import { allow, type Checked } from '../../lib/checked.js';
import type { Occasion } from '../../store/tables/debts.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { followProgress } from '../clocks/clocks.js';
import { finish } from '../endings.js';
import { ANSWER_GRACE_MS } from '../limits.js';
import type { Match } from '../match.js';
import { isAsked, lapseOffer } from '../open-offer.js';
import { coach } from './coaching.js';
import { forgetEarlierTaps } from './double-taps.js';
import { observeTeammate, observeTurn } from './observers.js';
import { isUnderOrders, viewOf } from './seat-view.js';

function mayHavePing({ context: { store, now }, row }: Match, { seat }: SeatRow): boolean {
  return (
    store.addresses.contact(row.id, seat).pingId !== null || store.outbox.mayBeNotifying(row.id, seat, now())
  );
}

/** Brings those who are now awaited to their boards, and takes back the pings of those who no longer are. */
function summon(
  match: Match,
  awaitedBefore: readonly SeatRow[],
  mover: SeatRow,
  occasion: Occasion | null,
): void {
  for (const seat of match.seats) {
    const wasAwaited = awaitedBefore.includes(seat);
    if (seat.waiting) {
      const isNewlyAwaited = occasion !== null || (!wasAwaited && seat !== mover);
      if (isNewlyAwaited && !isUnderOrders(match, seat)) match.notify(seat, occasion ?? 'turn');
    } else if ((wasAwaited || seat === mover) && !isAsked(match, seat) && mayHavePing(match, seat))
      match.owe({ kind: 'unping', seat: seat.seat });
  }
}

function describePublicSide({ game: { rules }, state }: Match, of: HiddenState): string {
  return JSON.stringify([
    rules.progress(of),
    of === state.current ? state.viewOf('public') : rules.view(of, 'public'),
  ]);
}

/** Whether everyone would see that the action had been taken, as they do a move or a Ready and not a draft. */
export function wouldBePublic(match: Match, seat: SeatRow, action: unknown): boolean {
  const after = match.state.preview(seat.role, action);
  return (
    after.ok && describePublicSide(match, after.value) !== describePublicSide(match, match.state.current)
  );
}

/** Checks an action, logs it and notes all that is owed for it. `origin` is null when the clock or a standing order acts. */
export function act(match: Match, seat: SeatRow, action: unknown, origin: string | null): Checked<null> {
  const { game, row } = match;
  const publicSide = (): string => describePublicSide(match, match.state.current);
  const sightOf = ({ role }: SeatRow): string => JSON.stringify(viewOf(match, role));
  const [stateBefore, before] = [match.state.current, publicSide()];
  const matesBefore = new Map(match.matesOf(seat).map((mate) => [mate, sightOf(mate)]));
  const awaitedBefore = match.seats.filter(({ waiting }) => waiting);
  const applied = match.state.apply(seat.role, action, { origin, at: match.context.now() });
  if (!applied.ok) return applied;

  const progress = game.rules.progress(applied.value);
  const begins = row.stage === 'setup' && progress.stage !== 'setup';
  const newTurn = progress.turn !== row.turn;
  const actor = origin === null ? null : seat;
  if (remembersSetups(game)) seat.opening = game.writtenSetupOf(applied.value, seat.role);
  const isPublic = publicSide() !== before;
  // Playing on by hand declines what the opponent offered, and an extension or a team's offer is for one turn only.
  const isForOneTurn = row.offerKind === 'extend' || match.lobbyLevel !== null;
  const outdatesOffer = isForOneTurn ? newTurn : isPublic && actor !== null && row.offerSeat !== seat.seat;
  if (isPublic && actor?.userId) forgetEarlierTaps(match, seat);
  if (isPublic && actor && row.offerSeat === seat.seat) row.closedOfferAs = null;
  // The turn's number is the same before and after these, so only this outdates the earlier panels.
  for (const each of match.seats) if (begins || (each === seat && !actor && !newTurn)) each.edits++;
  followProgress(match, progress);
  coach(match);
  // Even an edit that changes nothing would tell the other side that something happened.
  if (isPublic) match.announce(actor);
  else {
    match.owe({ kind: 'panel', seat: seat.seat }, ANSWER_GRACE_MS);
    for (const [mate, sight] of matesBefore)
      if (sightOf(mate) !== sight) match.owe({ kind: 'panel', seat: mate.seat });
  }

  const report = newTurn ? game.ui.report(viewOf(match, 'public')) : null;
  if (report) match.tell(report);
  if (newTurn) observeTurn(match, stateBefore);
  else observeTeammate(match, stateBefore, seat);
  if (progress.result) {
    finish(match, progress.result, actor);
    return allow(null);
  }
  if (begins) for (const each of match.seats) match.owe({ kind: 'dm', seat: each.seat });
  const opening = begins && !match.isAgainstComputer ? 'start' : 'turn';
  summon(match, awaitedBefore, seat, begins || newTurn ? opening : null);
  if (outdatesOffer) lapseOffer(match);
  return allow(null);
}
