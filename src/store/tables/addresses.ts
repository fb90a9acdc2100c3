import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

/** Why the public board cannot be kept up. */
export type Trouble = 'permissions' | 'locked' | 'gone' | 'removed';

export interface Venue {
  readonly matchId: number;
  readonly guildId: string | null;
  readonly channelId: string;
  readonly boardId: string | null;
  readonly boardNumber: number;
  readonly boardMovedAt: number;
  readonly threadId: string | null;
  readonly wantsThread: Flag;
  readonly isPrivateThread: Flag;
  readonly trouble: Trouble | null;
}

export interface Contact {
  readonly matchId: number;
  readonly seat: string;
  readonly token: string | null;
  /** The message that the token edits, unless that is its first answer. */
  readonly followUpId: string | null;
  readonly activeAt: number;
  readonly seenVersion: number;
  readonly panelId: string | null;
  readonly dmId: string | null;
  readonly wantsDm: Flag;
  readonly pingChannelId: string | null;
  readonly pingId: string | null;
  readonly hasResult: Flag;
  /** The time of day that the ping gives. */
  readonly pingDeadline: number | null;
}

const NO_CONTACT: Omit<Contact, 'matchId' | 'seat'> = {
  token: null,
  followUpId: null,
  activeAt: 0,
  seenVersion: 0,
  panelId: null,
  dmId: null,
  wantsDm: 0,
  pingChannelId: null,
  pingId: null,
  hasResult: 0,
  pingDeadline: null,
};

/** Where each match's messages are. Nothing here is hidden state. */
export class Addresses {
  constructor(private readonly sql: Sql) {}

  addVenue(
    venue: Pick<
      Venue,
      'matchId' | 'guildId' | 'channelId' | 'wantsThread' | 'isPrivateThread' | 'boardNumber'
    >,
  ): void {
    this.sql.insert<Venue>('venues', venue);
  }

  venue(matchId: number): Venue {
    const venue = this.sql.get<Venue>('SELECT * FROM venues WHERE matchId = ?', matchId);
    if (!venue) throw new Error(`Match ${matchId} has lost its addresses`);
    return venue;
  }

  updateVenue(matchId: number, changes: Partial<Venue>): void {
    this.sql.update<Venue>('venues', { matchId }, changes);
  }

  matchOfThread(threadId: string): number | null {
    return this.sql.column<number>('SELECT matchId FROM venues WHERE threadId = ?', threadId)[0] ?? null;
  }

  troubledIn(guildId: string): number[] {
    return this.sql.column('SELECT matchId FROM venues WHERE guildId = ? AND trouble IS NOT NULL', guildId);
  }

  /** A seat can be given up while a message for it is on its way, and then has no addresses. */
  contact(matchId: number, seat: string): Contact {
    const query = 'SELECT * FROM contacts WHERE matchId = ? AND seat = ?';
    return this.sql.get<Contact>(query, matchId, seat) ?? { matchId, seat, ...NO_CONTACT };
  }

  updateContact(matchId: number, seat: string, changes: Partial<Contact>): void {
    this.sql.update<Contact>('contacts', { matchId, seat }, changes);
  }

  dropTokensBefore(time: number): void {
    this.sql.run('UPDATE contacts SET token = NULL WHERE token IS NOT NULL AND activeAt < ?', time);
    this.sql.run('UPDATE requests SET token = NULL WHERE token IS NOT NULL AND at < ?', time);
  }

  openMatches(): number[] {
    return this.sql.column('SELECT id FROM matches WHERE endedAt IS NULL');
  }

  /** Forgets every DM channel, panel and ping. */
  forgetPrivateMessages(): void {
    this.sql.run('UPDATE people SET dmChannelId = NULL');
    this.sql.run(
      `UPDATE contacts SET token = NULL, followUpId = NULL, panelId = NULL, dmId = NULL,
         pingChannelId = NULL, pingId = NULL`,
    );
  }
}
