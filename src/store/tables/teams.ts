import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

export interface Volunteer {
  readonly id: number;
  readonly matchId: number;
  readonly userId: string;
  readonly name: string;
  readonly role: string;
  readonly turn: number;
  readonly isOpen: Flag;
}

export interface TeamMessage {
  readonly matchId: number;
  readonly side: string;
  readonly number: number;
  readonly userId: string;
  readonly name: string;
  readonly text: string;
  readonly at: number;
}

/** What only a team match has, and only until it ends. */
export class TeamRecords {
  constructor(private readonly sql: Sql) {}

  addWitness(matchId: number, mark: string, viewer: string): void {
    this.sql.run('INSERT INTO witnesses VALUES (?, ?, ?) ON CONFLICT DO NOTHING', matchId, mark, viewer);
  }

  viewersSeenBy(matchId: number, mark: string): string[] {
    return this.sql.column('SELECT viewer FROM witnesses WHERE matchId = ? AND mark = ?', matchId, mark);
  }

  /** Takes the place of the same person's earlier offer. Returns the new one's id. */
  addVolunteer(row: Omit<Volunteer, 'id'>): number {
    this.sql.run('DELETE FROM volunteers WHERE matchId = ? AND userId = ?', row.matchId, row.userId);
    return this.sql.insert<Volunteer>('volunteers', row);
  }

  /** The team matches under way in a server that have a seat held by the computer, or by someone this silent. */
  shortHandedIn(guildId: string, silentTurns: number): number[] {
    return this.sql.column(
      `SELECT id FROM matches INDEXED BY matches_open CROSS JOIN matchChannels ON matchId = id
       WHERE endedAt IS NULL AND stage IN ('setup', 'play') AND lobbyLevel NOT NULL AND guildId = ? AND EXISTS
         (SELECT 1 FROM seats WHERE seats.matchId = id AND (level NOT NULL OR silentTurns >= ?))`,
      guildId,
      silentTurns,
    );
  }

  volunteers(matchId: number): Volunteer[] {
    return this.sql.all('SELECT * FROM volunteers WHERE matchId = ?', matchId);
  }

  closeVolunteer(id: number): void {
    this.sql.update<Volunteer>('volunteers', { id }, { isOpen: 0 });
  }

  /** Keeps only the side's newest `kept`. Returns the new one's number. */
  addMessage(row: Omit<TeamMessage, 'number'>, kept: number): number {
    const { matchId, side } = row;
    const number = (this.messages(matchId, side, 1)[0]?.number ?? 0) + 1;
    this.sql.insert<TeamMessage>('teamMessages', { ...row, number });
    this.sql.run(
      'DELETE FROM teamMessages WHERE matchId = ? AND side = ? AND number <= ?',
      matchId,
      side,
      number - kept,
    );
    return number;
  }

  /** The latest messages, oldest first. */
  messages(matchId: number, side: string, limit: number): TeamMessage[] {
    const query = 'SELECT * FROM teamMessages WHERE matchId = ? AND side = ? ORDER BY number DESC LIMIT ?';
    return this.sql.all<TeamMessage>(query, matchId, side, limit).reverse();
  }

  dropMessages(matchId: number, side: string): void {
    this.sql.run('DELETE FROM teamMessages WHERE matchId = ? AND side = ?', matchId, side);
  }

  clear(matchId: number): void {
    for (const table of ['witnesses', 'volunteers', 'teamMessages'])
      this.sql.run(`DELETE FROM ${table} WHERE matchId = ?`, matchId);
  }
}
