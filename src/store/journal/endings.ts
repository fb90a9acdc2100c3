import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import type { Sql } from '../sql.js';
import { type Ending, markOf, outcomeSchema, ratedSchema } from './entries.js';

const actionsSchema = z.array(z.tuple([z.string(), z.string(), z.int()]));

/** Null if the match has since been deleted. */
export function describeEnding(sql: Sql, matchId: number, salt: string, at: number): Ending | null {
  const row = sql.get('SELECT * FROM matches WHERE id = ? AND endedAt IS NOT NULL', matchId);
  if (!row) return null;
  const match = outcomeSchema.parse(row);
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
      ratedSchema.parse({
        ...rest,
        mark: markOf(salt, userId),
        opponentMark: opponentId && markOf(salt, opponentId),
      }),
    );
  const actions = match.stage === 'over' ? deflateRawSync(log).toString('base64') : null;
  return { type: 'ending', at, salt, match, actions, ratings };
}

/** Each action's role, JSON and time. Null if the entry has none, or they are damaged. */
export function actionsOf({ actions }: Ending): z.infer<typeof actionsSchema> | null {
  try {
    return actionsSchema.parse(JSON.parse(inflateRawSync(Buffer.from(actions ?? '', 'base64')).toString()));
  } catch {
    return null;
  }
}
