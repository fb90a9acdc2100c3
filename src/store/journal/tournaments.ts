// The journal's entries for tournaments: noting, describing and replaying them.
import type { Database } from 'better-sqlite3';
import type { Sql } from '../sql.js';
import { TournamentTables } from '../tables/tournaments.js';
import { hashUserId, type TournamentEntry, tournamentSchema } from './entries.js';
import type { FindPerson } from './replay.js';

interface Changed {
  since?: number;
  readonly entrants: Set<number>;
  readonly pairings: Set<number>;
}

const WATCHED = [
  ['entrants', 'INSERT', 'new'],
  ['entrants', 'UPDATE', 'new'],
  ['entrants', 'DELETE', 'old'],
  ['pairings', 'INSERT', 'new'],
  ['pairings', 'UPDATE', 'new'],
];

/** The rows of tournaments that the present transaction has changed. */
export class TournamentChanges {
  readonly #changed = new Map<number, Changed>();

  constructor(database: Database) {
    database.function('noteVersion', (id: number, before: number) => {
      this.#of(id).since ??= before;
    });
    database.function('noteRow', (id: number, table: 'entrants' | 'pairings', number: number) => {
      this.#of(id)[table].add(number);
    });
    database.exec(`CREATE TEMP TRIGGER tournamentVersions AFTER UPDATE OF version ON tournaments
      BEGIN SELECT noteVersion(old.id, old.version); END`);
    for (const [table, change, row] of WATCHED)
      database.exec(`CREATE TEMP TRIGGER ${table}${change} AFTER ${change} ON ${table}
        BEGIN SELECT noteRow(${row}.tournamentId, '${table}', ${row}.number); END`);
  }

  #of(id: number): Changed {
    const changed = this.#changed.get(id) ?? { entrants: new Set(), pairings: new Set() };
    this.#changed.set(id, changed);
    return changed;
  }

  describe(sql: Sql, salt: string, at: number): TournamentEntry[] {
    const tables = new TournamentTables(sql);
    return [...this.#changed].flatMap(([id, changed]) => {
      const tournament = tables.get(id);
      if (!tournament) return [];
      const entrants = [...changed.entrants].flatMap((number) => tables.entrant(id, number) ?? []);
      // Parsing drops every column that the schema does not name.
      return tournamentSchema.parse({
        type: 'tournament',
        at,
        salt,
        since: changed.since ?? tournament.version,
        tournament,
        dropped: [...changed.entrants].filter((number) => !entrants.some((each) => each.number === number)),
        entrants: entrants.map((entrant) => ({
          ...entrant,
          name: entrant.level && entrant.name,
          mark: entrant.userId && hashUserId(salt, entrant.userId),
        })),
        pairings: [...changed.pairings].map((number) => tables.pairing(id, number)),
      });
    });
  }

  clear(): void {
    this.#changed.clear();
  }
}

/** Null for someone whom the database does not name. */
function findName(sql: Sql, tournamentId: number, userId: string | null): string | null {
  const [name = null] = sql.column<string>(
    `SELECT name FROM (SELECT name, tournamentId = ? AS rank FROM entrants WHERE userId = ?
       UNION ALL SELECT name, 0 FROM seats WHERE userId = ?
       UNION ALL SELECT organiserName, 0 FROM tournaments WHERE organiserId = ?) ORDER BY rank DESC LIMIT 1`,
    ...[tournamentId, userId, userId, userId],
  );
  return name;
}

/** The tournament must be in the database. An entrant whom that does not name is left with no id. */
export function replayTournament(sql: Sql, entry: TournamentEntry, findPerson: FindPerson): void {
  const { id: tournamentId, origin, ...changes } = entry.tournament;
  const replace = (table: string, row: { number: number }): void => {
    sql.run(`DELETE FROM ${table} WHERE tournamentId = ? AND number = ?`, tournamentId, row.number);
    sql.insert(table, { tournamentId, ...row });
  };
  sql.update<TournamentEntry['tournament']>('tournaments', { id: tournamentId, origin }, changes);
  for (const number of entry.dropped)
    sql.run('DELETE FROM entrants WHERE tournamentId = ? AND number = ?', tournamentId, number);
  for (const { mark, ...entrant } of entry.entrants) {
    const userId = findPerson(entry, mark);
    const name = findName(sql, tournamentId, userId);
    replace('entrants', { ...entrant, ...(name !== null && { userId, name }) });
  }
  for (const pairing of entry.pairings) {
    // The number may have been given again since, to another tournament's match.
    sql.run('UPDATE pairings SET playedIn = NULL WHERE playedIn = ?', pairing.playedIn);
    replace('pairings', pairing);
  }
}
