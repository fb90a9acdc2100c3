import type { Database } from 'better-sqlite3';
import { MINUTE } from '../../../src/lib/time.js';
import { isThinking } from '../sending.js';
import type { Table } from '../table.js';
import type { Findings } from './findings.js';

/** A restart can take most of this, and then an outage outlasts the token that could fill an answer in. */
const TIME_TO_FILL_MS = 6 * MINUTE;

/** Finds what the database should no longer hold, or never have held. */
export function auditLeftovers(database: Database, tables: readonly Table[], findings: Findings): void {
  for (const item of database.prepare('SELECT matchId, payload, failures FROM outbox').all())
    findings.stuck.push(`Still in the outbox: ${JSON.stringify(item)}`);
  const known = new Set(tables.map(({ matchId }) => matchId));
  const matches = database.prepare<[], { id: number }>(
    'SELECT id, game, stage, reason, turn FROM matches WHERE tournamentId IS NULL',
  );
  for (const match of matches.all().filter(({ id }) => !known.has(id)))
    findings.doubled.push(`A repeated challenge made one match more: ${JSON.stringify(match)}`);
}

/** Finds the answers that still say "thinking", though the bot had time to fill them in. */
export function findThinking(
  { name, players, channelId }: Table,
  outagesBegunAt: readonly number[],
): string[] {
  const isExcused = (at: number): boolean =>
    outagesBegunAt.some((begunAt) => at > begunAt - TIME_TO_FILL_MS && at < begunAt + MINUTE);
  return players.flatMap(({ user, role }) =>
    user
      .messages(channelId)
      .filter((message) => isThinking(message) && !isExcused(Date.parse(message.timestamp)))
      .map(({ timestamp }) => `${name}: ${role} has been shown "thinking" since ${Date.parse(timestamp)}`),
  );
}
