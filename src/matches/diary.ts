import { z } from 'zod';
import { MINUTE } from '../games/clock.js';
import type { HiddenState } from '../games/rules.js';
import type { SeatRow } from '../store/matches.js';
import { ANSWER_GRACE_MS } from './limits.js';
import type { Match } from './match.js';
import { deskOf, viewOf } from './seat-view.js';

const MOST_ENTRIES = 30;
/** Someone back sooner than this, and only one turn behind, needs no more than the panel says anyway. */
const AWAY_MS = 10 * MINUTE;

const schema = z.object({
  /** The latest turn that the player has looked at. */
  seen: z.number(),
  /** What they had missed when they did. It stays up while they think. */
  missed: z.object({ after: z.number(), since: z.number() }).nullable(),
  entries: z.array(z.object({ turn: z.number(), line: z.string() })),
});
type Diary = z.infer<typeof schema>;

/** What happened while a player was not looking, as their own views showed it. */
export interface Recap {
  /** The turn that they had last looked at, and when. */
  readonly after: number;
  readonly since: number;
  readonly entries: Diary['entries'];
}

function cleanDiary(seen: number): Diary {
  return { seen, missed: null, entries: [] };
}

function diaryOf({ diary }: SeatRow): Diary {
  try {
    return diary === null ? cleanDiary(0) : schema.parse(JSON.parse(diary));
  } catch {
    return cleanDiary(0);
  }
}

function afterLooking({ context, row }: Match, seat: SeatRow, turn: number): Diary {
  const diary = diaryOf(seat);
  if (turn <= diary.seen) return diary;
  const since = context.store.addresses.contact(row.id, seat.seat).activeAt;
  const wasAway = turn > diary.seen + 1 || context.now() - since >= AWAY_MS;
  const missed = wasAway ? { after: diary.seen, since } : null;
  return {
    seen: turn,
    missed,
    entries: diary.entries.filter((entry) => entry.turn > (missed?.after ?? turn)),
  };
}

export function hasUnseenTurns({ row }: Match, seat: SeatRow): boolean {
  return row.turn > diaryOf(seat).seen;
}

export function recapOf(match: Match, seat: SeatRow): Recap | null {
  const { missed, entries } = afterLooking(match, seat, match.row.turn);
  return missed && { ...missed, entries };
}

export function noteLook(match: Match, seat: SeatRow, turn: number): void {
  seat.diary = JSON.stringify(afterLooking(match, seat, turn));
}

/** Lets each person's seat take in the turn just played. `actor` played it by hand, so has missed nothing. */
export function observeTurn(match: Match, before: HiddenState, actor: SeatRow | null): void {
  const { game, row } = match;
  for (const seat of match.seats.filter(({ userId }) => userId !== null)) {
    const earlier = game.rules.view(before, seat.seat);
    const { desk, lines, alert } = game.face.observe(earlier, viewOf(match, seat.seat), deskOf(match, seat));
    seat.desk = JSON.stringify(desk);
    if (alert)
      match.owe({ kind: 'whisper', seat: seat.seat, text: alert, version: row.version }, ANSWER_GRACE_MS);
    if (seat === actor) seat.diary = JSON.stringify(cleanDiary(row.turn));
    else if (lines.length > 0) {
      const diary = diaryOf(seat);
      const entries = [...diary.entries, ...lines.map((line) => ({ turn: row.turn, line }))];
      seat.diary = JSON.stringify({ ...diary, entries: entries.slice(-MOST_ENTRIES) });
    }
  }
}
