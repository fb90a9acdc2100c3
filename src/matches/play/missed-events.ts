import { z } from 'zod';
import { MINUTE } from '../../lib/time.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';

const MOST_ENTRIES = 30;
/** Someone who is back sooner than this, and only one turn behind, needs no recap. */
const AWAY_MS = 10 * MINUTE;

const schema = z.object({
  /** The latest turn that the player has looked at. */
  seen: z.number(),
  /** What they had missed when they looked. It stays on their board until they act. */
  missed: z.object({ after: z.number(), since: z.number() }).nullable(),
  entries: z.array(z.object({ turn: z.number(), line: z.string() })),
});
type MissedEvents = z.infer<typeof schema>;

/** What happened while a player was not looking, as their own views showed it. */
export interface Recap {
  /** The turn that they had last looked at. */
  readonly after: number;
  /** When they had last looked, or 0 if they never had. */
  readonly since: number;
  readonly entries: MissedEvents['entries'];
}

function nothingMissed(seen: number): MissedEvents {
  return { seen, missed: null, entries: [] };
}

function parseMissedEvents({ missedEvents }: SeatRow): MissedEvents {
  try {
    return missedEvents === null ? nothingMissed(0) : schema.parse(JSON.parse(missedEvents));
  } catch {
    return nothingMissed(0);
  }
}

function afterLooking(seat: SeatRow, turn: number, now: number): MissedEvents {
  const before = parseMissedEvents(seat);
  if (turn <= before.seen) return before;
  const wasAway = turn > before.seen + 1 || now - seat.lookedAt >= AWAY_MS;
  const missed = wasAway ? { after: before.seen, since: seat.lookedAt } : null;
  return {
    seen: turn,
    missed,
    entries: before.entries.filter((entry) => entry.turn > (missed?.after ?? turn)),
  };
}

export function lastSeenTurn(seat: SeatRow): number {
  return parseMissedEvents(seat).seen;
}

export function hasUnseenTurns({ row }: Match, seat: SeatRow): boolean {
  return row.turn > lastSeenTurn(seat);
}

export function recapOf({ row, context, isBothSides }: Match, seat: SeatRow): Recap | null {
  const { missed, entries } = afterLooking(seat, row.turn, context.now());
  // Someone who plays both sides has just played that turn.
  if (isBothSides && missed?.after === row.turn - 1) return null;
  return missed && { ...missed, entries };
}

/** Whether there is news that has been on no board that the player asked for. */
export function hasUnreadRecap(match: Match, seat: SeatRow): boolean {
  return hasUnseenTurns(match, seat) && (recapOf(match, seat)?.entries.length ?? 0) > 0;
}

export function unreadEntries(seat: SeatRow): Recap['entries'] {
  const { seen, entries } = parseMissedEvents(seat);
  return entries.filter(({ turn }) => turn > seen);
}

export function markTurnSeen(seat: SeatRow, turn: number, now: number): void {
  seat.missedEvents = JSON.stringify(afterLooking(seat, turn, now));
}

/** The player has acted on the present position, so there is nothing left to tell them. */
export function clearMissedEvents(match: Match, seat: SeatRow): void {
  const { turn } = match.row;
  // The next panel of someone who plays both sides is the other side's, which tells these.
  const lines = match.isBothSides ? latestLines(match, seat) : [];
  seat.missedEvents = JSON.stringify({
    ...nothingMissed(turn),
    entries: lines.map((line) => ({ turn, line })),
  });
}

/** What the last turn showed the seat. */
export function latestLines({ row }: Match, seat: SeatRow): string[] {
  return parseMissedEvents(seat).entries.flatMap(({ turn, line }) => (turn === row.turn ? line : []));
}

export function addMissedEvents({ row }: Match, seat: SeatRow, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const before = parseMissedEvents(seat);
  const entries = [...before.entries, ...lines.map((line) => ({ turn: row.turn, line }))];
  seat.missedEvents = JSON.stringify({ ...before, entries: entries.slice(-MOST_ENTRIES) });
}
