import { z } from 'zod';
import type { Tip } from '../../kit/game.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';

/** What a seat's `tips` holds when it is to be coached. Null means that it is not. */
const NO_TIPS_YET = '[]';

const schema = z.object({
  topic: z.string(),
  line: z.string(),
  turn: z.number(),
  isLasting: z.boolean().optional(),
  /** It is no longer shown. */
  isRead: z.boolean().optional(),
});
type GivenTip = z.infer<typeof schema>;
const listSchema = z.array(schema);

function parseTips({ tips }: SeatRow): GivenTip[] {
  try {
    return listSchema.parse(JSON.parse(tips ?? NO_TIPS_YET));
  } catch {
    return [];
  }
}

/** Coaches a person through their first match of a game, and their first against the easy computer. */
export function startCoaching(match: Match, seat: SeatRow): void {
  const { context, row, lesson } = match;
  if (lesson || seat.userId === null || seat.tips !== null) return;
  const level = match.opponentsOf(seat).some((other) => other.level === 'easy') ? 'easy' : null;
  if (!context.store.matches.hasPlayed(seat.userId, row, level)) seat.tips = NO_TIPS_YET;
}

/** A tip follows its subject, and goes when that does. */
function updateTip(given: GivenTip, fitting: readonly Tip[]): GivenTip {
  if (given.isRead || given.isLasting) return given;
  const line = fitting.find(({ topic }) => topic === given.topic)?.line;
  return line ? { ...given, line } : { ...given, isRead: true };
}

/** Notes each topic the first time that it comes up in a coached seat's own view. `mover` has read the tips so far. */
export function coach({ game, seats, state, row }: Match, mover: SeatRow | null = null): void {
  for (const seat of seats.filter(({ tips }) => tips !== null)) {
    const fitting = game.ui.coach(state.viewOf(seat.role));
    const given = parseTips(seat).map((tip) =>
      seat === mover ? { ...tip, isRead: true } : updateTip(tip, fitting),
    );
    const fresh = fitting.filter(({ topic }) => !given.some((tip) => tip.topic === topic));
    // The newest go first, since a screen may have room for only one.
    seat.tips = JSON.stringify([...fresh.map((tip) => ({ ...tip, turn: row.turn })), ...given]);
  }
}

/** A tip stays until the player has moved again, since the computer's reply comes too soon to read it. */
export function currentTips(match: Match, seat: SeatRow): string[] {
  if (match.row.stage !== 'play' || match.row.pausedUntil !== null) return [];
  const since = match.row.turn - (seat.waiting ? 1 : 0);
  return parseTips(seat).flatMap(({ line, turn, isRead }) => (turn >= since && !isRead ? [line] : []));
}
