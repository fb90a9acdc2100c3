import type { Sql } from '../sql.js';
import type { Flag, StoredTerms } from './matches.js';

export type TournamentFormat = 'round-robin' | 'swiss';
type TournamentStage = 'open' | 'running' | 'over' | 'cancelled';
/** `no-pairings` ends a Swiss early, when another round would make two players meet again. */
export type TournamentEnding = 'complete' | 'no-pairings' | 'cancelled' | 'expired' | 'server-gone';
export type Departure = 'left' | 'removed' | 'no-show';
export type Decision = 'play' | 'walkover' | 'award' | 'bye' | 'called-off';

export interface TournamentRow extends StoredTerms {
  readonly id: number;
  readonly origin: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly wantsThread: Flag;
  readonly isPrivateThread: Flag;
  readonly name: string;
  readonly organiserId: string | null;
  readonly organiserName: string | null;
  readonly format: TournamentFormat;
  readonly playsBothSides: Flag;
  readonly fillLevel: string | null;
  readonly rounds: number | null;
  readonly stage: TournamentStage;
  readonly reason: TournamentEnding | null;
  readonly round: number;
  readonly version: number;
  readonly dueAt: number | null;
  readonly createdAt: number;
  readonly endedAt: number | null;
}

export interface EntrantRow {
  readonly tournamentId: number;
  readonly number: number;
  readonly userId: string | null;
  readonly name: string | null;
  readonly level: string | null;
  readonly seed: number | null;
  readonly departure: Departure | null;
}

export interface PairingRow {
  readonly tournamentId: number;
  readonly number: number;
  readonly round: number;
  readonly isReturn: Flag;
  /** The number of the entrant who has the game's first side. */
  readonly first: number;
  /** Null for a bye. */
  readonly second: number | null;
  /** The id of its match, once that has started. */
  readonly playedIn: number | null;
  readonly decidedBy: Decision | null;
  readonly firstPoints: number;
  readonly secondPoints: number;
}

/** What a match's boards say of its tournament. */
export interface TournamentLabel {
  readonly id: number;
  readonly name: string;
  readonly round: number;
}

export class TournamentTables {
  constructor(private readonly sql: Sql) {}

  insert(row: Omit<TournamentRow, 'id'>): number {
    return this.sql.insert<TournamentRow>('tournaments', row);
  }

  get(id: number): TournamentRow | null {
    return this.sql.get('SELECT * FROM tournaments WHERE id = ?', id);
  }

  update(id: number, changes: Partial<TournamentRow>): void {
    this.sql.update<TournamentRow>('tournaments', { id }, changes);
  }

  /** Those that have not ended, oldest first. */
  openIn(guildId: string): TournamentRow[] {
    return this.sql.all(
      'SELECT * FROM tournaments WHERE guildId = ? AND endedAt IS NULL ORDER BY id',
      guildId,
    );
  }

  /** Latest ending first. */
  endedIn(guildId: string, limit: number): TournamentRow[] {
    const query =
      'SELECT * FROM tournaments WHERE guildId = ? AND endedAt IS NOT NULL ORDER BY endedAt DESC, id DESC LIMIT ?';
    return this.sql.all(query, guildId, limit);
  }

  /** Longest due first. Nothing falls due in a server that is out of reach. */
  dueBy(clockTime: number): Pick<TournamentRow, 'id' | 'channelId'>[] {
    return this.sql.all(
      `SELECT tournaments.id, channelId FROM tournaments JOIN guilds ON guilds.id = guildId
       WHERE dueAt <= ? AND stoppedAt IS NULL ORDER BY dueAt`,
      clockTime,
    );
  }

  /** Puts off the expiry of a server's tournaments that have not started. */
  postponeExpiry(guildId: string, ms: number): void {
    const query =
      "UPDATE tournaments SET dueAt = dueAt + ? WHERE guildId = ? AND endedAt IS NULL AND stage = 'open'";
    this.sql.run(query, ms, guildId);
  }

  /** Returns the tournaments that have not ended and showed another name. */
  rename(guildId: string | null, userId: string, name: string): number[] {
    return this.concerning(userId).filter((id) => {
      const row = this.get(id);
      if (row?.guildId !== guildId) return false;
      const changes = [
        'UPDATE entrants SET name = ? WHERE tournamentId = ? AND userId = ? AND name != ?',
        'UPDATE tournaments SET organiserName = ? WHERE id = ? AND organiserId = ? AND organiserName != ?',
      ].map((query) => this.sql.run(query, name, id, userId, name));
      return row.endedAt === null && changes.some((count) => count > 0);
    });
  }

  /** The tournaments that the person has entered or organises. */
  concerning(userId: string): number[] {
    const query =
      'SELECT tournamentId FROM entrants WHERE userId = ? UNION SELECT id FROM tournaments WHERE organiserId = ?';
    return this.sql.column(query, userId, userId);
  }

  /** Those that have not ended, and that the person plays in or organises. */
  openOf(userId: string): TournamentRow[] {
    const query = `SELECT * FROM tournaments WHERE endedAt IS NULL AND id IN
      (SELECT tournamentId FROM entrants WHERE userId = ? AND departure IS NULL
       UNION SELECT id FROM tournaments WHERE organiserId = ?) ORDER BY id`;
    return this.sql.all(query, userId, userId);
  }

  entrants(tournamentId: number): EntrantRow[] {
    return this.sql.all('SELECT * FROM entrants WHERE tournamentId = ? ORDER BY number', tournamentId);
  }

  entrant(tournamentId: number, number: number | null): EntrantRow | null {
    return this.sql.get('SELECT * FROM entrants WHERE tournamentId = ? AND number = ?', tournamentId, number);
  }

  entrantOf(tournamentId: number, userId: string): EntrantRow | null {
    return this.sql.get('SELECT * FROM entrants WHERE tournamentId = ? AND userId = ?', tournamentId, userId);
  }

  addEntrant(row: EntrantRow): void {
    this.sql.insert<EntrantRow>('entrants', row);
  }

  updateEntrant({ tournamentId, number }: EntrantRow, changes: Partial<EntrantRow>): void {
    this.sql.update<EntrantRow>('entrants', { tournamentId, number }, changes);
  }

  deleteEntrant({ tournamentId, number }: EntrantRow): void {
    this.sql.run('DELETE FROM entrants WHERE tournamentId = ? AND number = ?', tournamentId, number);
  }

  pairings(tournamentId: number): PairingRow[] {
    return this.sql.all('SELECT * FROM pairings WHERE tournamentId = ? ORDER BY number', tournamentId);
  }

  /** Only the present round can have any. */
  undecided(tournamentId: number): PairingRow[] {
    const query = 'SELECT * FROM pairings WHERE tournamentId = ? AND decidedBy IS NULL ORDER BY number';
    return this.sql.all(query, tournamentId);
  }

  pairing(tournamentId: number, number: number): PairingRow | null {
    return this.sql.get('SELECT * FROM pairings WHERE tournamentId = ? AND number = ?', tournamentId, number);
  }

  countPairings(tournamentId: number): number {
    return (
      this.sql.column<number>('SELECT count(*) FROM pairings WHERE tournamentId = ?', tournamentId)[0] ?? 0
    );
  }

  pairingOf(matchId: number): PairingRow | null {
    return this.sql.get('SELECT * FROM pairings WHERE playedIn = ?', matchId);
  }

  addPairing(row: PairingRow): void {
    this.sql.insert<PairingRow>('pairings', row);
  }

  updatePairing({ tournamentId, number }: PairingRow, changes: Partial<PairingRow>): void {
    this.sql.update<PairingRow>('pairings', { tournamentId, number }, changes);
  }

  /** Null if the match does not count for a tournament. */
  labelOf(matchId: number): TournamentLabel | null {
    const query =
      'SELECT id, name, pairings.round FROM pairings JOIN tournaments ON id = tournamentId WHERE playedIn = ?';
    return this.sql.get(query, matchId);
  }
}
