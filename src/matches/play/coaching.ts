import { z } from 'zod';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';

/** What a seat's `lessons` holds when it is to be coached. Null means that it is not. */
export const NO_LESSONS_YET = '[]';

const schema = z.array(
  z.object({ topic: z.string(), line: z.string(), turn: z.number(), isRead: z.boolean().optional() }),
);

function parseLessons({ lessons }: SeatRow): z.infer<typeof schema> {
  try {
    return schema.parse(JSON.parse(lessons ?? NO_LESSONS_YET));
  } catch {
    return [];
  }
}

/** Notes each topic the first time that it comes up in a coached seat's own view. `mover` has read the tips so far. */
export function coach({ game, seats, state, row }: Match, mover: SeatRow | null = null): void {
  for (const seat of seats.filter(({ lessons }) => lessons !== null)) {
    const given = parseLessons(seat).map((lesson) => (seat === mover ? { ...lesson, isRead: true } : lesson));
    const tips = game.ui.coach(state.viewOf(seat.role));
    const fresh = tips.filter(({ topic }) => !given.some((lesson) => lesson.topic === topic));
    if (fresh.length > 0 || seat === mover)
      // The newest go first, since a screen may have room for only one.
      seat.lessons = JSON.stringify([...fresh.map((tip) => ({ ...tip, turn: row.turn })), ...given]);
  }
}

/** A tip stays until the player has moved again, since the computer's reply comes too soon to read it. */
export function currentTips(match: Match, seat: SeatRow): string[] {
  if (match.row.stage !== 'play' || match.row.pausedUntil !== null) return [];
  const since = match.row.turn - (seat.waiting ? 1 : 0);
  return parseLessons(seat).flatMap(({ line, turn, isRead }) => (turn >= since && !isRead ? [line] : []));
}
