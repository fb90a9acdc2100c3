// Makes journal entries from the rows of a database. No entry holds a person's id or name.
import { pack } from '../../lib/packing.js';
import type { Sql } from '../sql.js';
import {
  type ClocksEntry,
  type Ending,
  hashUserId,
  type MatchSetup,
  type NotifyEntry,
  ratingSchema,
  resultSchema,
  setupSchema,
  type VacationEntry,
  type WitnessEntry,
} from './entries.js';

function describeSetup(sql: Sql, match: { id: number }, salt: string): MatchSetup | null {
  const channel = sql.get('SELECT * FROM matchChannels WHERE matchId = ? AND guildId NOT NULL', match.id);
  const [seed] = sql.column<string>('SELECT hex(seed) FROM secrets WHERE matchId = ?', match.id);
  if (!channel || seed === undefined) return null;
  const seats = sql
    .all<{ userId: string | null }>('SELECT * FROM seats WHERE matchId = ?', match.id)
    .map((seat) => ({ ...seat, mark: seat.userId && hashUserId(salt, seat.userId) }));
  const [copied] = sql.column<string>('SELECT logs FROM savedPositions WHERE matchId = ?', match.id);
  // Parsing drops every column that the schema does not name.
  return setupSchema.parse({ match, seed, copied, channel, seats });
}

/** Null if the match has since been deleted. */
export function describeEnding(sql: Sql, matchId: number, salt: string, at: number): Ending | null {
  const row = sql.get<{ id: number }>('SELECT * FROM matches WHERE id = ? AND endedAt IS NOT NULL', matchId);
  if (!row) return null;
  const match = resultSchema.parse(row);
  if (match.stage === 'void')
    return { type: 'ending', at, salt, match, setup: null, actions: null, ratings: [] };
  const [log = '[]'] = sql.column<string>(
    'SELECT json_group_array(json_array(seat, action, at) ORDER BY number) FROM actions WHERE matchId = ?',
    matchId,
  );
  const ratings = sql
    .all<{ userId: string; opponentId: string | null }>(
      'SELECT * FROM ratingChanges JOIN ratings USING (guildId, game, userId) WHERE matchId = ? ORDER BY id',
      matchId,
    )
    .map(({ userId, opponentId, ...rest }) =>
      ratingSchema.parse({
        ...rest,
        mark: hashUserId(salt, userId),
        opponentMark: opponentId && hashUserId(salt, opponentId),
      }),
    );
  return {
    type: 'ending',
    at,
    salt,
    match,
    setup: describeSetup(sql, row, salt),
    actions: pack(log),
    ratings,
  };
}

/** Null if the person has since been erased. */
export function describeVacation(sql: Sql, userId: string, salt: string, at: number): VacationEntry | null {
  const row = sql.get<Omit<VacationEntry, 'type' | 'at' | 'salt' | 'mark'>>(
    `SELECT vacationUntil + ifnull((SELECT downMs FROM uptime), 0) AS endsAt, vacationUntil, vacationYear, vacationUsedMs
     FROM people WHERE id = ?`,
    userId,
  );
  return row && { type: 'vacation', at, salt, mark: hashUserId(salt, userId), ...row };
}

/** Null if the person has since been erased. */
export function describeNotify(sql: Sql, userId: string, salt: string, at: number): NotifyEntry | null {
  const row = sql.get<Pick<NotifyEntry, 'notify'>>('SELECT notify FROM people WHERE id = ?', userId);
  return row && { type: 'notify', at, salt, mark: hashUserId(salt, userId), ...row };
}

/** Null if the match has since ended. */
export function describeClocks(sql: Sql, id: number, at: number): ClocksEntry | null {
  const row = sql.get<{ origin: string } & Omit<ClocksEntry, 'type' | 'at' | 'match'>>(
    `SELECT origin, version, pausedUntil + ifnull((SELECT downMs FROM uptime), 0) AS pauseEndsAt,
       (SELECT ifnull(max(bankMs), 0) FROM seats WHERE matchId = id AND level IS NULL) AS leftMs
     FROM matches WHERE id = ? AND endedAt IS NULL`,
    id,
  );
  if (!row) return null;
  const { origin, ...clocks } = row;
  return { type: 'clocks', at, match: { id, origin }, ...clocks };
}

/** Null if the row has since been deleted. */
export function describeWitness(sql: Sql, rowKey: WitnessKey, at: number): WitnessEntry | null {
  const [id, mark, viewer] = rowKey;
  const [origin] = sql.column<string>(
    'SELECT origin FROM witnesses JOIN matches ON id = matchId WHERE matchId = ? AND mark = ? AND viewer = ?',
    ...rowKey,
  );
  return origin === undefined ? null : { type: 'witness', at, match: { id, origin }, mark, viewer };
}

export type WitnessKey = [matchId: number, mark: string, viewer: string];
