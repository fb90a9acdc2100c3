import { createHmac } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { flushToDisk, giveToOwnerOf } from '../files.js';

const common = { at: z.number(), salt: z.string() };
/** A number alone can come to mean another match, in a database that was begun afresh. */
const matchKeySchema = z.object({ id: z.int(), origin: z.string() });

const erasureSchema = z.object({ type: z.literal('erasure'), ...common, id: z.string(), mark: z.string() });

const vacationSchema = z.object({
  type: z.literal('vacation'),
  ...common,
  mark: z.string(),
  /** A time of day, since a restore sets clock time back. */
  endsAt: z.int(),
  vacationUntil: z.int(),
  vacationYear: z.int(),
  vacationUsedMs: z.int(),
});

/** How a person is told that it is their turn. */
const notifySchema = z.object({
  type: z.literal('notify'),
  ...common,
  mark: z.string(),
  notify: z.enum(['thread', 'dm', 'silent']),
});

/** A match's clocks, just after it was paused, resumed or extended. */
const clocksSchema = z.object({
  type: z.literal('clocks'),
  at: z.number(),
  match: matchKeySchema,
  version: z.int(),
  /** A time of day, or null if the match is not paused. */
  pauseEndsAt: z.number().nullable(),
  /** The most time that any of its people had. */
  leftMs: z.number(),
});

/** Someone saw a side's view, or the open board, of a team match. `mark` is as the `witnesses` table has it. */
const witnessSchema = z.object({
  type: z.literal('witness'),
  at: z.number(),
  match: matchKeySchema,
  mark: z.string(),
  viewer: z.string(),
});

export const ratingSchema = z.object({
  mark: z.string(),
  opponentMark: z.string().nullable(),
  guildId: z.string(),
  game: z.string(),
  score: z.number(),
  before: z.number(),
  after: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  rating: z.number(),
  pointsFromErased: z.number(),
  ratedAt: z.int(),
});

export const resultSchema = matchKeySchema.extend({
  stage: z.enum(['over', 'void']),
  version: z.int(),
  turn: z.int(),
  winner: z.string().nullable(),
  reason: z.string().nullable(),
  unrated: z.string().nullable(),
  endedAt: z.int(),
});

/** What it takes to rebuild a match that had not begun at the backup. */
export const setupSchema = z.object({
  match: z.object({
    game: z.string(),
    rulesVersion: z.int(),
    pace: z.string(),
    settings: z.string(),
    turnMs: z.int().nullable(),
    startMs: z.int().nullable().default(null),
    incrementMs: z.int().nullable().default(null),
    tournamentId: z.int().nullable().default(null),
    sourceId: z.int().nullable().default(null),
    sourceTurn: z.int().nullable().default(null),
    lobbyLevel: z.string().nullable(),
    isExhibition: z.int(),
    createdAt: z.int(),
  }),
  seed: z.string(),
  /** The logs of the position that it played on from, deflated. */
  copied: z.string().nullable().default(null),
  channel: z.object({
    guildId: z.string(),
    channelId: z.string(),
    threadId: z.string().nullable(),
    wantsThread: z.int(),
    isPrivateThread: z.int(),
  }),
  seats: z.array(
    z.object({
      seat: z.string(),
      place: z.int(),
      role: z.string(),
      level: z.string().nullable(),
      opening: z.string().nullable(),
      mark: z.string().nullable(),
    }),
  ),
});

const endingSchema = z.object({
  type: z.literal('ending'),
  ...common,
  match: resultSchema,
  /** Null unless the match has a result and was played in a server. */
  setup: setupSchema.nullable().default(null),
  /** The log of a match that has a result, deflated. */
  actions: z.string().nullable(),
  ratings: z.array(ratingSchema),
});

/** What one transaction changed in a tournament. Its name is left out, as that can be a person's. */
export const tournamentSchema = z.object({
  type: z.literal('tournament'),
  ...common,
  /** Its version before the transaction. */
  since: z.int(),
  tournament: matchKeySchema.extend({
    stage: z.string(),
    reason: z.string().nullable(),
    round: z.int(),
    rounds: z.int().nullable(),
    version: z.int(),
    endedAt: z.int().nullable(),
  }),
  /** The numbers of the entrants who were deleted. */
  dropped: z.array(z.int()),
  entrants: z.array(
    z.object({
      number: z.int(),
      mark: z.string().nullable(),
      level: z.string().nullable(),
      /** Only the computer's. */
      name: z.string().nullable(),
      seed: z.int().nullable(),
      departure: z.string().nullable(),
    }),
  ),
  pairings: z.array(
    z.object({
      number: z.int(),
      round: z.int(),
      isReturn: z.int(),
      first: z.int(),
      second: z.int().nullable(),
      playedIn: z.int().nullable(),
      decidedBy: z.string().nullable(),
      firstPoints: z.number(),
      secondPoints: z.number(),
    }),
  ),
});

const entrySchema = z.discriminatedUnion('type', [
  erasureSchema,
  endingSchema,
  vacationSchema,
  notifySchema,
  clocksSchema,
  witnessSchema,
  tournamentSchema,
]);

export type MatchKey = z.infer<typeof matchKeySchema>;
export type MatchSetup = z.infer<typeof setupSchema>;
export type Erasure = z.infer<typeof erasureSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type VacationEntry = z.infer<typeof vacationSchema>;
export type NotifyEntry = z.infer<typeof notifySchema>;
export type ClocksEntry = z.infer<typeof clocksSchema>;
export type WitnessEntry = z.infer<typeof witnessSchema>;
export type TournamentEntry = z.infer<typeof tournamentSchema>;
export type Entry = z.infer<typeof entrySchema>;

/** Gives an entry's `mark`, which tells whether the entry is about a given person, but not who it is about. */
export function hashUserId(salt: string, userId: string): string {
  return createHmac('sha256', salt).update(userId).digest('base64url');
}

export function journalPathOf(databasePath: string, folder = dirname(databasePath)): string {
  return join(folder, `${basename(databasePath)}.endings`);
}

/** Each entry begins with a line break, so that one that a crash cut short does not spoil the next. */
export function formatEntries(entries: readonly Entry[]): string {
  return entries.map((entry) => `\n${JSON.stringify(entry)}`).join('');
}

function parseEntry(line: string): Entry[] {
  try {
    return [entrySchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

/** Everything in any of these copies of a journal, oldest first. */
export function readEntries(paths: readonly string[]): Entry[] {
  const lines = paths.filter(existsSync).flatMap((path) => readFileSync(path, 'utf8').split('\n'));
  return [...new Set(lines)].flatMap(parseEntry).sort((one, other) => one.at - other.at);
}

export function writeEntries(path: string, entries: readonly Entry[]): void {
  const [text, unfinished] = [formatEntries(entries), `${path}.partial`];
  if ((existsSync(path) ? readFileSync(path, 'utf8') : '') === text) return;
  writeFileSync(unfinished, text, { mode: 0o600 });
  giveToOwnerOf(dirname(path), unfinished);
  flushToDisk(unfinished);
  renameSync(unfinished, path);
  flushToDisk(dirname(path));
}
