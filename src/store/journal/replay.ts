import type { Sql } from '../sql.js';
import { actionsOf } from './endings.js';
import { type Ending, type Entry, markOf } from './entries.js';

const EVERYONE = `SELECT id FROM people UNION SELECT invitedId FROM matches
  UNION SELECT key FROM owed WHERE kind = 'farewell'
  ${['seats', 'ratings', 'volunteers', 'letters', 'drafts'].map((table) => `UNION SELECT userId FROM ${table}`).join(' ')}`;

export type FindPerson = (entry: Entry, mark: string | null) => string | null;

/** Knows only those who are in the database now. */
export function createPersonFinder(sql: Sql): FindPerson {
  const everyone = sql.column<string | null>(EVERYONE).filter((id) => id !== null);
  let known = { salt: '', byMark: new Map<string | null, string>() };
  return ({ salt }, mark) => {
    if (known.salt !== salt) known = { salt, byMark: new Map(everyone.map((id) => [markOf(salt, id), id])) };
    return known.byMark.get(mark) ?? null;
  };
}

export function isOpen(sql: Sql, { id, origin }: { id: number; origin: string }): boolean {
  return (
    sql.get('SELECT 1 FROM matches WHERE id = ? AND origin = ? AND endedAt IS NULL', id, origin) !== null
  );
}

/** Closes a match whose ending cannot be had. Nothing is posted, since Discord already shows how it ended. */
export function closeMatch(sql: Sql, id: number, endedAt: number): void {
  sql.run(
    `UPDATE matches SET stage = 'void', reason = 'restored', endedAt = ?, invitedId = NULL, invitedName = NULL,
       offerKind = NULL, pausedUntil = NULL, dueAt = NULL WHERE id = ?`,
    endedAt,
    id,
  );
  sql.run(
    `UPDATE seats SET isOpen = 0, waiting = 0, runningSince = NULL, remindBelowMs = NULL, uiState = NULL, diary = NULL,
       inputs = NULL WHERE matchId = ?`,
    id,
  );
  for (const table of ['owed', 'witnesses', 'volunteers', 'letters'])
    sql.run(`DELETE FROM ${table} WHERE matchId = ?`, id);
}

/** A match that the backup has only as a challenge has no seats or dice to replay its log with. */
export function replayEnding(sql: Sql, ending: Ending): void {
  const { id, origin: _, ...outcome } = ending.match;
  closeMatch(sql, id, outcome.endedAt);
  const actions = actionsOf(ending);
  const hasBegun = sql.get('SELECT 1 FROM secrets WHERE matchId = ?', id) !== null;
  if (outcome.stage === 'void') sql.update<Ending['match']>('matches', { id }, { reason: outcome.reason });
  if (!actions || !hasBegun) return;
  sql.update<Ending['match']>('matches', { id }, outcome);
  sql.run('UPDATE secrets SET snapshot = NULL WHERE matchId = ?', id);
  sql.run('DELETE FROM actions WHERE matchId = ?', id);
  for (const [index, [seat, action, at]] of actions.entries())
    sql.insert('actions', { matchId: id, number: index + 1, seat, action, at });
}

/** Only for those whom the database can still name. */
export function replayRatings(sql: Sql, ending: Ending, findPerson: FindPerson): void {
  const nameOf = (userId: string | null): string | undefined =>
    sql.column<string>('SELECT name FROM seats WHERE userId = ? ORDER BY matchId DESC LIMIT 1', userId)[0];
  const matchId = ending.match.id;
  for (const { mark, opponentMark, guildId, game, score, before, after, ...standing } of ending.ratings) {
    const [userId, opponent] = [findPerson(ending, mark), findPerson(ending, opponentMark)];
    const name = nameOf(userId);
    if (name === undefined) continue;
    const key = { guildId, game, userId };
    sql.run('INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING', guildId);
    if (sql.get('SELECT 1 FROM ratings WHERE guildId = ? AND game = ? AND userId = ?', guildId, game, userId))
      sql.update<typeof key & typeof standing>('ratings', key, standing);
    else sql.insert('ratings', { ...key, name, ...standing });
    if (!sql.get('SELECT 1 FROM matches WHERE id = ?', matchId)) continue;
    const opponentId = nameOf(opponent) === undefined ? null : opponent;
    sql.insert('ratingChanges', { ...key, matchId, opponentId, score, before, after, at: standing.ratedAt });
  }
}
