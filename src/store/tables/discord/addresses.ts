import type { Sql } from '../../sql.js';
import type { Flag } from '../matches.js';

/** Where one seat's own messages are. */
export interface Contact {
  readonly matchId: number;
  readonly seat: string;
  /** Edits the player's latest panel, for 15 minutes after `activeAt`. */
  readonly token: string | null;
  /** The message that the token edits, unless that is its first answer. */
  readonly followUpId: string | null;
  readonly activeAt: number;
  /** The version of the match that was last shown in answer to the player's own request. */
  readonly seenVersion: number;
  readonly panelId: string | null;
  readonly dmId: string | null;
  /** The first DM has not been tried yet. */
  readonly wantsDm: Flag;
  readonly pingChannelId: string | null;
  readonly pingId: string | null;
  /** The result has been posted, or sent by DM. */
  readonly hasResult: Flag;
  /** The time of day that the ping gives. */
  readonly pingDeadline: number | null;
}

/** The DM is a player's panel until they open another, and again whenever they tap it. */
export function isDmThePanel({ dmId, panelId, activeAt }: Contact): boolean {
  return dmId !== null && (panelId === dmId || activeAt === 0);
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

const CLEAR_MESSAGES =
  'token = NULL, followUpId = NULL, panelId = NULL, dmId = NULL, pingChannelId = NULL, pingId = NULL';
const IN_OPEN_MATCHES =
  '(matchId, seat) IN (SELECT matchId, seat FROM seats WHERE userId = ? AND isOpen = 1)';

/** Where each player's messages are. Nothing here is hidden state. */
export class Addresses {
  constructor(private readonly sql: Sql) {}

  /** The Discord application that the messages belong to. */
  applicationId(): string | null {
    return this.sql.column<string>('SELECT applicationId FROM application WHERE id = 1')[0] ?? null;
  }

  setApplicationId(id: string): void {
    this.sql.run('INSERT OR REPLACE INTO application (id, applicationId) VALUES (1, ?)', id);
  }

  /** The contact is deleted along with its seat. */
  addContact(matchId: number, seat: string): void {
    this.sql.insert<Contact>('contacts', { matchId, seat });
  }

  /** A seat can be given up while a message for it is on its way, and then has no addresses. */
  contact(matchId: number, seat: string): Contact {
    const query = 'SELECT * FROM contacts WHERE matchId = ? AND seat = ?';
    return this.sql.get<Contact>(query, matchId, seat) ?? { matchId, seat, ...NO_CONTACT };
  }

  updateContact(matchId: number, seat: string, changes: Partial<Contact>): void {
    this.sql.update<Contact>('contacts', { matchId, seat }, changes);
  }

  /** Stops updating the panel of whoever has this seat, which may be kept under another seat of theirs. */
  dropPanel(matchId: number, seat: string): void {
    this.sql.run(
      `UPDATE contacts SET token = NULL, panelId = NULL WHERE matchId = ? AND seat IN
         (SELECT other.seat FROM seats AS own JOIN seats AS other USING (matchId)
          WHERE matchId = ? AND own.seat = ? AND +other.userId = own.userId)`,
      matchId,
      matchId,
      seat,
    );
  }

  /** The contact, in one of this person's open matches, whose panel is this message. */
  findPanel(userId: string, messageId: string): Contact | null {
    return this.sql.get(`SELECT * FROM contacts WHERE panelId = ? AND ${IN_OPEN_MATCHES}`, messageId, userId);
  }

  /** The message now shows something else, so no other open match of this person's may edit or delete it. */
  releaseMessage(userId: string, messageId: string, exceptMatch = 0): void {
    const others = `${IN_OPEN_MATCHES} AND matchId != ?`;
    for (const change of ['token = NULL, panelId = NULL WHERE panelId = ?', 'dmId = NULL WHERE dmId = ?'])
      this.sql.run(`UPDATE contacts SET ${change} AND ${others}`, messageId, userId, exceptMatch);
  }

  dropTokensBefore(time: number): void {
    this.sql.run('UPDATE contacts SET token = NULL WHERE token IS NOT NULL AND activeAt < ?', time);
  }

  /** Forgets every panel, DM and ping. */
  forgetPrivateMessages(): void {
    this.sql.run(`UPDATE contacts SET ${CLEAR_MESSAGES}`);
  }

  /** Call while the person's seats still name them. */
  erase(userId: string): void {
    this.sql.run(
      `UPDATE contacts SET ${CLEAR_MESSAGES}, activeAt = 0
       WHERE (matchId, seat) IN (SELECT matchId, seat FROM seats WHERE userId = ?)`,
      userId,
    );
  }
}
