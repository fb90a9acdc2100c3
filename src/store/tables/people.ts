import { randomUUID } from 'node:crypto';
import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

export type NotifyMode = 'thread' | 'dm' | 'silent';

export interface Person {
  readonly id: string;
  readonly dmChannelId: string | null;
  readonly notify: NotifyMode;
  readonly timeZone: string | null;
  readonly quietFrom: number | null;
  readonly quietUntil: number | null;
  readonly confirmAttacks: Flag;
  readonly textBoard: Flag;
  readonly highContrast: Flag;
  readonly vacationUntil: number;
  readonly vacationYear: number;
  readonly vacationUsedMs: number;
}

const DEFAULTS: Omit<Person, 'id'> = {
  dmChannelId: null,
  notify: 'thread',
  timeZone: null,
  quietFrom: null,
  quietUntil: null,
  confirmAttacks: 0,
  textBoard: 0,
  highContrast: 0,
  vacationUntil: 0,
  vacationYear: 0,
  vacationUsedMs: 0,
};

export class People {
  onErasure = (_erasureId: string, _userId: string): void => {};

  constructor(private readonly sql: Sql) {}

  get(id: string): Person {
    return this.sql.get<Person>('SELECT * FROM people WHERE id = ?', id) ?? { id, ...DEFAULTS };
  }

  update(id: string, changes: Partial<Omit<Person, 'id'>>): void {
    this.sql.run('INSERT INTO people (id) VALUES (?) ON CONFLICT DO NOTHING', id);
    this.sql.update<Person>('people', { id }, changes);
  }

  /** Only for someone who still has a seat, so that a late delivery cannot bring a forgotten person back. */
  rememberDmChannel(id: string, dmChannelId: string | null): void {
    if (this.sql.get('SELECT 1 FROM seats WHERE userId = ?', id)) this.update(id, { dmChannelId });
  }

  /** Their seats stay, nameless, so that opponents keep their matches. One played in their DMs has no opponent to keep it. */
  erase(id: string): void {
    this.sql.run(
      'DELETE FROM matches WHERE id IN (SELECT matchId FROM seats JOIN venues USING (matchId) WHERE userId = ? AND guildId IS NULL)',
      id,
    );
    const seats = 'SELECT matchId, seat FROM seats WHERE userId = ?';
    this.sql.run(
      `UPDATE contacts SET token = NULL, followUpId = NULL, activeAt = 0, panelId = NULL, dmId = NULL,
         pingChannelId = NULL, pingId = NULL
       WHERE (matchId, seat) IN (${seats})`,
      id,
    );
    this.sql.run(`DELETE FROM owed WHERE (matchId, key) IN (${seats})`, id);
    this.sql.run(
      'UPDATE owed SET sending = NULL WHERE matchId IN (SELECT matchId FROM seats WHERE userId = ?)',
      id,
    );
    this.sql.run(
      'UPDATE seats SET userId = NULL, name = NULL, uiState = NULL, diary = NULL, inputs = NULL WHERE userId = ?',
      id,
    );
    this.sql.run("DELETE FROM owed WHERE kind = 'farewell' AND key = ?", id);
    for (const table of ['letters', 'volunteers', 'drafts'])
      this.sql.run(`DELETE FROM ${table} WHERE userId = ?`, id);
    this.sql.run('DELETE FROM people WHERE id = ?', id);
    const erasureId = randomUUID();
    this.sql.insert('erasures', { id: erasureId });
    this.onErasure(erasureId, id);
  }
}
