// Brings a backup's tournaments up to date. Matches under way go back to the backup, but pairings and results do not.
import { groupBy } from 'es-toolkit/array/groupBy';
import type { Entry, TournamentEntry } from '../journal/entries.js';
import { createPersonFinder, hasTable, listEveryone } from '../journal/replay.js';
import { replayTournament } from '../journal/tournaments.js';
import type { Sql } from '../sql.js';
import type { TournamentRow } from '../tables/tournaments.js';
import type { OldDatabase, OldTournament } from './old-database.js';

/** A tournament that has not ended, or has changed since the backup. */
export interface LaterTournament {
  readonly id: number;
  /** Set if the old database has it at a later version than the backup. */
  readonly copy: OldTournament | null;
  /** Empty unless the journal knows more than either database. */
  readonly entries: readonly TournamentEntry[];
}

/** A crash can leave an entry that was never committed. The next then starts from the same version. */
function keepCommitted(entries: readonly TournamentEntry[]): TournamentEntry[] {
  return entries.filter(
    ({ tournament }, index) => tournament.version <= (entries[index + 1]?.since ?? Infinity),
  );
}

/** One that only the journal has is left out, since that holds neither its name nor its terms. */
export function findLaterTournaments(
  sql: Sql,
  journal: readonly Entry[],
  old: OldDatabase,
): LaterTournament[] {
  const saved = hasTable(sql, 'tournaments') ? sql.all<TournamentRow>('SELECT * FROM tournaments') : [];
  const savedById = new Map(saved.map((row) => [row.id, row]));
  const copies = new Map<number, OldTournament>();
  for (const { id, origin, version } of old.listTournaments()) {
    const own = savedById.get(id);
    const copy = (!own || (own.origin === origin && own.version < version)) && old.readTournament(id);
    if (copy) copies.set(id, copy);
  }
  const byOrigin = groupBy(
    journal.filter((entry) => entry.type === 'tournament'),
    ({ tournament }) => tournament.origin,
  );
  const unsaved = [...copies.values()].map(({ row }) => row).filter(({ id }) => !savedById.has(id));
  return [...saved, ...unsaved].flatMap(({ id, origin, version, endedAt }) => {
    const copy = copies.get(id) ?? null;
    const later = keepCommitted(byOrigin[origin] ?? []).filter(
      ({ tournament }) => tournament.version > version,
    );
    const isAhead = later.some(({ tournament }) => tournament.version > (copy?.row.version ?? 0));
    return copy || isAhead || endedAt === null ? { id, copy, entries: isAhead ? later : [] } : [];
  });
}

function copyTournament(sql: Sql, { row, entrants, pairings, messages }: OldTournament): void {
  sql.run('INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING', row.guildId);
  sql.run('DELETE FROM tournaments WHERE id = ?', row.id);
  sql.insert('tournaments', row);
  for (const entrant of entrants) sql.insert('entrants', entrant);
  for (const pairing of pairings) {
    sql.run('UPDATE pairings SET playedIn = NULL WHERE playedIn = ?', pairing.playedIn);
    sql.insert('pairings', pairing);
  }
  for (const message of messages) {
    sql.run('DELETE FROM serverMessages WHERE guildId = ? AND key = ?', message.guildId, message.key);
    sql.insert('serverMessages', message);
  }
}

/** Makes a tournament fit the people and matches that the restored database has. */
function mendTournament(sql: Sql, id: number): void {
  const isNameless = 'tournamentId = ? AND userId IS NULL AND level IS NULL';
  for (const query of [
    `DELETE FROM entrants WHERE ${isNameless} AND seed IS NULL`,
    `UPDATE entrants SET departure = 'left' WHERE ${isNameless} AND departure IS NULL
       AND (SELECT stage FROM tournaments WHERE id = tournamentId) = 'running'`,
    // A match that the restore has dropped is started again, unless it has a result.
    `UPDATE pairings SET playedIn = NULL WHERE tournamentId = ?
       AND NOT EXISTS (SELECT 1 FROM matches WHERE id = playedIn AND tournamentId = pairings.tournamentId)`,
    // Clock time has been set back, so the time of a running one's next step means nothing.
    "UPDATE tournaments SET dueAt = NULL WHERE id = ? AND stage != 'open'",
  ])
    sql.run(query, id);
}

/** Call once the matches that have ended are in place. */
export function carryTournaments(sql: Sql, tournaments: readonly LaterTournament[]): void {
  if (tournaments.length === 0) return;
  for (const { copy } of tournaments) if (copy) copyTournament(sql, copy);
  const findPerson = createPersonFinder(listEveryone(sql));
  for (const { id, entries } of tournaments) {
    for (const entry of entries) replayTournament(sql, entry, findPerson);
    mendTournament(sql, id);
  }
}
