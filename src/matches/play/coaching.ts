import { z } from 'zod';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';

/** What a seat's `lessons` holds when it is to be coached. Null means that it is not. */
export const NO_LESSONS_YET = '[]';

const schema = z.array(z.object({ topic: z.string(), line: z.string(), turn: z.number() }));

function parseLessons({ lessons }: SeatRow): z.infer<typeof schema> {
  try {
    return schema.parse(JSON.parse(lessons ?? NO_LESSONS_YET));
  } catch {
    return [];
  }
}

/** Notes each topic the first time that it comes up in a coached seat's own view. */
export function coach({ game, seats, state, row }: Match): void {
  for (const seat of seats.filter(({ lessons }) => lessons !== null)) {
    const given = parseLessons(seat);
    const tips = game.ui.coach(state.viewOf(seat.role));
    const fresh = tips.filter(({ topic }) => !given.some((lesson) => lesson.topic === topic));
    if (fresh.length > 0)
      seat.lessons = JSON.stringify([...given, ...fresh.map((tip) => ({ ...tip, turn: row.turn }))]);
  }
}

/** A tip stays until the player has moved again, since the computer's reply comes too soon to read it. */
export function currentTips(match: Match, seat: SeatRow): string[] {
  if (match.row.stage !== 'play' || match.row.pausedUntil !== null) return [];
  const since = match.row.turn - (seat.waiting ? 1 : 0);
  return parseLessons(seat).flatMap(({ line, turn }) => (turn >= since ? [line] : []));
}
