// Applies journal entries to the copy of a backup.
import { z } from 'zod';
import { unpack } from '../../lib/packing.js';
import { unlessThrows } from '../files.js';
import type { Sql } from '../sql.js';
import { type Ending, hashUserId, type MatchKey, type MatchSetup } from './entries.js';

const actionsSchema = z.array(z.tuple([z.string(), z.string(), z.int()]));

/** The columns of a seat that must have a value, and mean nothing once its match has ended. */
const CLOSED_SEAT = {
  isOpen: 0,
  edits: 0,
  waiting: 0,
  bankMs: 0,
  silentTurns: 0,
  drawBarredUntil: 0,
  pauseBarredUntil: 0,
};

export type FindPerson = (entry: { readonly salt: string }, mark: string | null) => string | null;

/** Finds which of these people a mark stands for. */
export function createPersonFinder(userIds: readonly string[]): FindPerson {
  let known = { salt: '', byMark: new Map<string | null, string>() };
  return ({ salt }, mark) => {
    if (known.salt !== salt)
      known = { salt, byMark: new Map(userIds.map((id) => [hashUserId(salt, id), id])) };
    return known.byMark.get(mark) ?? null;
  };
}

/** Every id of a person that the database holds. */
export function listEveryone(sql: Sql): string[] {
  const tables = [
    'seats',
    'ratings',
    'volunteers',
    'teamMessages',
    'drafts',
    'entrants',
    'alerts',
    'sentAlerts',
  ];
  const query = `SELECT id FROM people UNION SELECT invitedId FROM matches UNION SELECT organiserId FROM tournaments
    UNION SELECT key FROM outbox WHERE kind = 'farewell'
    UNION SELECT challengerId FROM sentAlerts
    ${tables.map((table) => `UNION SELECT userId FROM ${table}`).join(' ')}`;
  return sql.column<string | null>(query).filter((id) => id !== null);
}

export function hasTable(sql: Sql, name: string): boolean {
  return sql.get('SELECT 1 FROM sqlite_schema WHERE name = ?', name) !== null;
}

export function isOpen(sql: Sql, { id, origin }: MatchKey): boolean {
  return (
    sql.get('SELECT 1 FROM matches WHERE id = ? AND origin = ? AND endedAt IS NULL', id, origin) !== null
  );
}

export function hasBegun(sql: Sql, { id, origin }: MatchKey): boolean {
  const query = 'SELECT 1 FROM matches JOIN secrets ON matchId = id WHERE id = ? AND origin = ?';
  return sql.get(query, id, origin) !== null;
}

/** Closes a match with no result. Nothing is posted, since Discord already shows how it ended. */
export function closeMatch(sql: Sql, id: number, endedAt: number): void {
  sql.run(
    `UPDATE matches SET stage = 'void', reason = 'restored', endedAt = ?, invitedId = NULL, invitedName = NULL,
       offerKind = NULL, pausedUntil = NULL, dueAt = NULL WHERE id = ?`,
    endedAt,
    id,
  );
  sql.run(
    `UPDATE seats SET isOpen = 0, waiting = 0, runningSince = NULL, remindBelowMs = NULL, uiState = NULL, missedEvents = NULL,
       inputs = NULL WHERE matchId = ?`,
    id,
  );
  for (const table of ['outbox', 'witnesses', 'volunteers', 'teamMessages'])
    sql.run(`DELETE FROM ${table} WHERE matchId = ?`, id);
}

/** Null for someone whom the database does not name: they have been erased, or first played after the backup. */
function findPlayer(sql: Sql, userId: string | null): { userId: string; name: string } | null {
  return (
    sql.get('SELECT userId, name FROM seats WHERE userId = ? ORDER BY matchId DESC LIMIT 1', userId) ??
    sql.get('SELECT userId, name FROM entrants WHERE userId = ? ORDER BY tournamentId DESC LIMIT 1', userId)
  );
}

function rebuildMatch(sql: Sql, ending: Ending, setup: MatchSetup, findPerson: FindPerson): void {
  const { id: matchId, origin } = ending.match;
  // A player's only seat may be in the challenge that this replaces.
  const seats = setup.seats.map(({ mark, ...seat }) => ({
    ...seat,
    ...findPlayer(sql, findPerson(ending, mark)),
  }));
  sql.run('DELETE FROM matches WHERE id = ? OR origin = ?', matchId, origin);
  sql.insert('matches', { ...setup.match, ...ending.match, offerNumber: 0 });
  sql.insert('secrets', { matchId, seed: Buffer.from(setup.seed, 'hex') });
  if (setup.copied) sql.insert('savedPositions', { matchId, logs: setup.copied });
  sql.insert('matchChannels', { matchId, ...setup.channel });
  sql.run('INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING', setup.channel.guildId);
  for (const seat of seats) {
    sql.insert('seats', { matchId, ...seat, ...CLOSED_SEAT });
    sql.insert('contacts', { matchId, seat: seat.seat, wantsDm: 0, hasResult: 1 });
  }
}

function replayRatings(sql: Sql, ending: Ending, findPerson: FindPerson): void {
  const matchId = ending.match.id;
  for (const { mark, opponentMark, guildId, game, score, before, after, ...standing } of ending.ratings) {
    const player = findPlayer(sql, findPerson(ending, mark));
    if (!player) continue;
    const { userId, name } = player;
    const key = { guildId, game, userId };
    sql.run('INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING', guildId);
    if (sql.get('SELECT 1 FROM ratings WHERE guildId = ? AND game = ? AND userId = ?', guildId, game, userId))
      sql.update<typeof key & typeof standing>('ratings', key, standing);
    else sql.insert('ratings', { ...key, name, ...standing });
    if (!sql.get('SELECT 1 FROM matches WHERE id = ? AND origin = ?', matchId, ending.match.origin)) continue;
    const opponentId = findPlayer(sql, findPerson(ending, opponentMark))?.userId ?? null;
    sql.insert('ratingChanges', { ...key, matchId, opponentId, score, before, after, at: standing.ratedAt });
  }
}

/** Gives a match its result, log and ratings. If the backup has it, it must have been closed. */
export function replayEnding(sql: Sql, ending: Ending, findPerson: FindPerson): void {
  const { id, origin, ...result } = ending.match;
  const actions = unlessThrows(() => actionsSchema.parse(JSON.parse(unpack(ending.actions ?? ''))));
  if (result.stage === 'void')
    sql.update<Ending['match']>('matches', { id, origin }, { reason: result.reason });
  if (actions && ending.setup && !hasBegun(sql, ending.match))
    rebuildMatch(sql, ending, ending.setup, findPerson);
  if (actions && hasBegun(sql, ending.match)) {
    sql.update<Ending['match']>('matches', { id }, result);
    sql.run('UPDATE secrets SET snapshot = NULL WHERE matchId = ?', id);
    sql.run('DELETE FROM actions WHERE matchId = ?', id);
    for (const [index, [seat, action, at]] of actions.entries())
      sql.insert('actions', { matchId: id, number: index + 1, seat, action, at });
  }
  replayRatings(sql, ending, findPerson);
}
