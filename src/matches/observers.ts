import type { HiddenState } from '../games/rules.js';
import { writeInDiary } from './diary.js';
import { ANSWER_GRACE_MS } from './limits.js';
import type { Match } from './match.js';
import { deskOf, viewOf } from './seat-view.js';

/** Lets each person's seat take in the turn just played, from its own two views. */
export function observeTurn(match: Match, before: HiddenState): void {
  const { game, row } = match;
  for (const seat of match.seats.filter(({ userId }) => userId !== null)) {
    const earlier = game.rules.view(before, seat.role);
    const { desk, lines, isUrgent } = game.face.observe(
      earlier,
      viewOf(match, seat.role),
      deskOf(match, seat),
    );
    seat.desk = JSON.stringify(desk);
    writeInDiary(match, seat, lines);
    if (isUrgent) match.owe({ kind: 'whisper', seat: seat.seat, version: row.version }, ANSWER_GRACE_MS);
  }
}
