import type { HiddenState } from '../../kit/rules.js';
import type { Debt } from '../../store/tables/debts.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { ANSWER_GRACE_MS } from '../limits.js';
import type { Match } from '../match.js';
import { writeInDiary } from './missed-events.js';
import { uiStateOf, viewOf } from './seat-view.js';

/** Lets each person's seat take in the turn just played, from its own two views. */
export function observeTurn(match: Match, before: HiddenState): void {
  const { game, row } = match;
  for (const seat of match.seats.filter(({ userId }) => userId !== null)) {
    const earlier = game.rules.view(before, seat.role);
    const { uiState, lines, isUrgent } = game.ui.observe(
      earlier,
      viewOf(match, seat.role),
      uiStateOf(match, seat),
    );
    seat.uiState = JSON.stringify(uiState);
    writeInDiary(match, seat, lines);
    if (isUrgent) match.owe({ kind: 'whisper', seat: seat.seat, version: row.version }, ANSWER_GRACE_MS);
  }
}

/** Passes on what is urgent in a seat's action to the teammates who are no longer awaited. */
export function observeTeammate(match: Match, before: HiddenState, mover: SeatRow): void {
  const { game, row } = match;
  for (const mate of match.matesOf(mover).filter(({ waiting }) => !waiting)) {
    const earlier = game.rules.view(before, mate.role);
    const { lines, isUrgent } = game.ui.observe(earlier, viewOf(match, mate.role), uiStateOf(match, mate));
    const whisper: Debt = {
      kind: 'whisper',
      key: `${mate.seat} ${mover.seat}`,
      seat: mate.seat,
      version: row.version,
      midTurn: { turn: row.turn + 1, lines },
    };
    if (isUrgent) match.owe(whisper);
  }
}
