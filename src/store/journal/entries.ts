import { createHmac } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { flush, giveToOwnerOf } from '../files.js';

const common = { at: z.number(), salt: z.string() };

const erasureSchema = z.object({ type: z.literal('erasure'), ...common, id: z.string(), mark: z.string() });

export const ratedSchema = z.object({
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

export const outcomeSchema = z.object({
  id: z.int(),
  origin: z.string(),
  stage: z.enum(['over', 'void']),
  version: z.int(),
  turn: z.int(),
  winner: z.string().nullable(),
  reason: z.string().nullable(),
  unrated: z.string().nullable(),
  endedAt: z.int(),
});

const endingSchema = z.object({
  type: z.literal('ending'),
  ...common,
  match: outcomeSchema,
  /** The log of a match that has a result, deflated. */
  actions: z.string().nullable(),
  ratings: z.array(ratedSchema),
});

const entrySchema = z.discriminatedUnion('type', [erasureSchema, endingSchema]);

export type Erasure = z.infer<typeof erasureSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Entry = Erasure | Ending;

/** Tells whether an entry is about a given person, but not who it is about. */
export function markOf(salt: string, userId: string): string {
  return createHmac('sha256', salt).update(userId).digest('base64url');
}

export function journalPathOf(databasePath: string, folder = dirname(databasePath)): string {
  return join(folder, `${basename(databasePath)}.endings`);
}

/** Each begins a line, so that one which a crash cut short spoils no other. */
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
  flush(unfinished);
  renameSync(unfinished, path);
  flush(dirname(path));
}
