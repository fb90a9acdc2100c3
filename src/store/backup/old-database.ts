import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StoreError, sqliteCodeOf } from '../errors.js';
import { describeClocks, describeNotify, describeVacation, describeWitness } from '../journal/describe.js';
import {
  type ClocksEntry,
  type Erasure,
  hashUserId,
  type MatchKey,
  type NotifyEntry,
  type VacationEntry,
  type WitnessEntry,
} from '../journal/entries.js';
import { hasTable } from '../journal/replay.js';
import { isOurs, migrate, pendingMigrations } from '../migrate.js';
import { Sql } from '../sql.js';
import type { ServerMessage } from '../tables/discord/server-messages.js';
import type { EntrantRow, PairingRow, TournamentRow } from '../tables/tournaments.js';
import { copyDatabase } from './copy.js';

type Row = Record<string, string | number | Buffer | null>;

import type { Alert } from '../tables/discord/alerts.js';

export interface EndedMatch {
  readonly id: number;
  readonly origin: string;
  readonly endedAt: number;
}

export interface OldTournament {
  readonly row: TournamentRow;
  readonly entrants: readonly EntrantRow[];
  readonly pairings: readonly PairingRow[];
  /** Its server's, since one of them shows its standings. */
  readonly messages: readonly ServerMessage[];
}

/** Queries for the people of the backup whom the old database has without a name. Each pair reads the old one first. */
const ERASED_SEATS = [
  'SELECT origin, seat FROM seats JOIN matches ON id = matchId WHERE userId IS NULL AND level IS NULL',
  'SELECT userId FROM seats JOIN matches ON id = matchId WHERE origin = ? AND seat = ? AND userId NOT NULL',
] as const;
/** Until the start gives them a seed, an entrant's number can pass to someone else. */
const ERASED_ENTRANTS = [
  'SELECT origin, number FROM entrants JOIN tournaments ON id = tournamentId WHERE userId IS NULL',
  `SELECT userId FROM entrants JOIN tournaments ON id = tournamentId
   WHERE origin = ? AND number = ? AND userId NOT NULL AND seed NOT NULL`,
] as const;
const ERASED_ORGANISERS = [
  'SELECT origin FROM tournaments WHERE organiserId IS NULL',
  'SELECT organiserId FROM tournaments WHERE origin = ? AND organiserId NOT NULL',
] as const;

/** Differs between two databases if anyone has played, planned or missed a turn of the match in only one. */
const PLAY_SO_FAR = `SELECT json_array(version, (SELECT count(*) FROM actions WHERE matchId = id), sum(edits), sum(silentTurns)) AS play
  FROM matches JOIN seats ON matchId = id WHERE id = ? AND origin = ?`;

/** Gives null in place of a failure of SQLite, which is to be expected of any page of a database that is being replaced. */
function ifReadable<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (sqliteCodeOf(error) === null && !(error instanceof StoreError)) throw error;
    return null;
  }
}

/** The database that a restore replaces. It is only read, and gives whatever of it can be. */
export class OldDatabase {
  #database: Database.Database | null = null;
  /** Whether its rows fit the present format. */
  #isCurrent = false;
  /** For the entries that are made from its rows. */
  readonly #salt = randomUUID();

  /** One of an older format is upgraded in a copy at `scratchPath`, which the caller removes. */
  constructor(path: string, scratchPath: string) {
    if (!existsSync(path) || statSync(path).size === 0) return;
    ifReadable(() => {
      this.#database = new Database(path, { readonly: true });
      if (!isOurs(this.#database)) return;
      if (pendingMigrations(this.#database).length > 0) {
        copyDatabase(path, scratchPath);
        this.#database.close();
        this.#database = new Database(scratchPath);
        migrate(this.#database, pendingMigrations(this.#database));
      }
      this.#isCurrent = true;
    });
  }

  #all<T = Row>(query: string, ...values: unknown[]): T[] | null {
    return ifReadable(() => this.#database?.prepare<unknown[], T>(query).all(...values) ?? null);
  }

  lastNumberOf(table: string): number {
    return this.#all<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = ?', table)?.[0]?.seq ?? 0;
  }

  /** Whether it can be read and never had that match, as with one that the bot made after losing its own. */
  isBehind(matchId: number): boolean {
    const query = "SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?";
    return matchId > 0 && this.#all(query, matchId)?.length === 0;
  }

  /** Those of `ids` that have ended, in that order. Each is looked up by itself, so that one bad page hides no other. */
  endedAmong(ids: readonly number[]): EndedMatch[] {
    const query = 'SELECT id, origin, endedAt FROM matches WHERE id = ? AND endedAt IS NOT NULL';
    return ids.flatMap((id) => this.#all<EndedMatch>(query, id) ?? []).sort((a, b) => a.endedAt - b.endedAt);
  }

  idsAfter(id: number): number[] {
    return (this.#all<{ id: number }>('SELECT id FROM matches WHERE id > ?', id) ?? []).map((row) => row.id);
  }

  /** False if it cannot be read. */
  hasAlert({ guildId, game, userId }: Alert): boolean {
    const query = 'SELECT 1 FROM alerts WHERE guildId = ? AND game = ? AND userId = ?';
    return this.#all(query, guildId, game, userId)?.length === 1;
  }

  /** Whether it dates from before an erasure of the journal's. */
  stillNames({ id, salt }: Erasure): boolean {
    return salt !== this.#salt && this.#all('SELECT 1 FROM erasures WHERE id = ?', id)?.length === 0;
  }

  /** One for each person of the backup who is nameless here, which is all that shows an erasure with no journal. */
  describeErasures(backup: Sql): Erasure[] {
    const queries = [
      ERASED_SEATS,
      ...(hasTable(backup, 'entrants') ? [ERASED_ENTRANTS, ERASED_ORGANISERS] : []),
    ];
    const userIds = new Set(
      queries.flatMap(([nameless, named]) =>
        (this.#all(nameless) ?? []).flatMap((key) => backup.column<string>(named, ...Object.values(key))),
      ),
    );
    const salt = this.#salt;
    return [...userIds].map((id) => ({
      type: 'erasure',
      at: 0,
      salt,
      id: randomUUID(),
      mark: hashUserId(salt, id),
    }));
  }

  listTournaments(): Pick<TournamentRow, 'id' | 'origin' | 'version'>[] {
    return (this.#isCurrent && this.#all('SELECT id, origin, version FROM tournaments')) || [];
  }

  /** Null unless all of it can be read. */
  readTournament(id: number): OldTournament | null {
    const row = this.#all<TournamentRow>('SELECT * FROM tournaments WHERE id = ?', id)?.[0];
    const entrants = this.#all<EntrantRow>('SELECT * FROM entrants WHERE tournamentId = ?', id);
    const pairings = this.#all<PairingRow>('SELECT * FROM pairings WHERE tournamentId = ?', id);
    if (!row || !entrants || !pairings) return null;
    const messages = this.#all<ServerMessage>('SELECT * FROM serverMessages WHERE guildId = ?', row.guildId);
    return { row, entrants, pairings, messages: messages ?? [] };
  }

  describeVacations(): VacationEntry[] {
    return this.#describe<{ id: string }, VacationEntry>(
      'SELECT id FROM people WHERE vacationYear > 0',
      (sql, { id }) => describeVacation(sql, id, this.#salt, 0),
    );
  }

  describeNotifyModes(): NotifyEntry[] {
    return this.#describe<{ id: string }, NotifyEntry>('SELECT id FROM people', (sql, { id }) =>
      describeNotify(sql, id, this.#salt, 0),
    );
  }

  describeClocks(): ClocksEntry[] {
    return this.#describe<{ id: number }, ClocksEntry>(
      'SELECT id FROM matches WHERE endedAt IS NULL',
      (sql, { id }) => describeClocks(sql, id, 0),
    );
  }

  /** Whether it shows that nothing has happened in the match since the backup. */
  isUnchanged({ id, origin }: MatchKey, backup: Sql): boolean {
    const [saved] = backup.column<string>(PLAY_SO_FAR, id, origin);
    return this.#all<{ play: string }>(PLAY_SO_FAR, id, origin)?.[0]?.play === saved;
  }

  describeWitnesses(): WitnessEntry[] {
    return this.#describe<{ matchId: number; mark: string; viewer: string }, WitnessEntry>(
      'SELECT * FROM witnesses',
      (sql, { matchId, mark, viewer }) => describeWitness(sql, [matchId, mark, viewer], 0),
    );
  }

  #describe<Key, T>(query: string, describe: (sql: Sql, key: Key) => T | null): T[] {
    if (!this.#database) return [];
    const sql = new Sql(this.#database);
    return (this.#all<Key>(query) ?? []).flatMap((key) => ifReadable(() => describe(sql, key)) ?? []);
  }

  /** Puts a match and its players' ratings in place of what `sql` has of them. Does nothing unless all can be read. */
  copyMatch({ id, origin }: EndedMatch, sql: Sql): void {
    const tables = sql.column<string>(
      `SELECT list.name FROM sqlite_schema AS list, pragma_table_info(list.name) AS info
       WHERE list.type = 'table' AND info.name = 'matchId'`,
    );
    const match = this.#all('SELECT * FROM matches WHERE id = ?', id)?.[0];
    const parts = tables.map((table) => this.#all(`SELECT * FROM ${table} WHERE matchId = ?`, id));
    const ratings = this.#all(
      'SELECT ratings.* FROM ratingChanges JOIN ratings USING (guildId, game, userId) WHERE matchId = ?',
      id,
    );
    if (!this.#isCurrent || !match || !ratings || parts.includes(null)) return;
    sql.run('DELETE FROM matches WHERE id = ? OR origin = ?', id, origin);
    sql.insert('matches', match);
    // Numbers given out since the backup are given again.
    for (const [index, table] of tables.entries())
      for (const { id: _, ...row } of parts[index] ?? []) sql.insert(table, row);
    sql.run('INSERT OR IGNORE INTO guilds (id) SELECT guildId FROM matchChannels WHERE matchId = ?', id);
    for (const row of ratings) {
      const key = [row.guildId ?? null, row.game ?? null, row.userId ?? null];
      const where = 'WHERE guildId = ? AND game = ? AND userId = ?';
      sql.run(`DELETE FROM ratings ${where} AND ratedAt <= ?`, ...key, row.ratedAt ?? null);
      if (!sql.get(`SELECT 1 FROM ratings ${where}`, ...key)) sql.insert('ratings', row);
    }
  }

  close(): void {
    this.#database?.close();
  }
}
