import { z } from 'zod';
import { MINUTE } from '../../lib/time.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';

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

export function lastSeenTurn(seat: SeatRow): number {
  return diaryOf(seat).seen;
}

export function hasUnseenTurns({ row }: Match, seat: SeatRow): boolean {
  return row.turn > lastSeenTurn(seat);
}

export function recapOf(match: Match, seat: SeatRow): Recap | null {
  const { missed, entries } = afterLooking(match, seat, match.row.turn);
  return missed && { ...missed, entries };
}

/** Whether there is news that the player has not been shown at their own asking. */
export function hasUnreadRecap(match: Match, seat: SeatRow): boolean {
  return hasUnseenTurns(match, seat) && (recapOf(match, seat)?.entries.length ?? 0) > 0;
}

export function unreadEntries(seat: SeatRow): Diary['entries'] {
  const { seen, entries } = diaryOf(seat);
  return entries.filter(({ turn }) => turn > seen);
}

export function noteLook(match: Match, seat: SeatRow, turn: number): void {
  seat.diary = JSON.stringify(afterLooking(match, seat, turn));
}

/** The player has acted on the present position, so there is nothing left to tell them. */
export function closeDiary({ row }: Match, seat: SeatRow): void {
  seat.diary = JSON.stringify(cleanDiary(row.turn));
}

export function writeInDiary({ row }: Match, seat: SeatRow, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const diary = diaryOf(seat);
  const entries = [...diary.entries, ...lines.map((line) => ({ turn: row.turn, line }))];
  seat.diary = JSON.stringify({ ...diary, entries: entries.slice(-MOST_ENTRIES) });
}
