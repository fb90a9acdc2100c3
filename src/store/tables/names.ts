import type { Sql } from '../sql.js';

/** The copies of a person's display name. */
export class Names {
  constructor(private readonly sql: Sql) {}

  /** In one server, or with null in the matches played in DMs. Returns the open matches that showed another name. */
  renameIn(guildId: string | null, userId: string, name: string): number[] {
    const isThere =
      'EXISTS (SELECT 1 FROM matchChannels WHERE matchChannels.matchId = own.matchId AND guildId IS ?)';
    const where = `userId = ? AND name != ? AND ${isThere}`;
    const values = [userId, name, guildId];
    const open = this.sql.column<number>(
      `SELECT matchId FROM seats AS own WHERE isOpen = 1 AND ${where}`,
      ...values,
    );
    for (const table of ['seats', 'teamMessages', 'volunteers'])
      this.sql.run(`UPDATE ${table} AS own SET name = ? WHERE ${where}`, name, ...values);
    this.sql.run(
      'UPDATE ratings SET name = ? WHERE userId = ? AND name != ? AND guildId = ?',
      name,
      ...values,
    );
    const challenges = this.sql.column<number>(
      'SELECT id FROM matches JOIN matchChannels ON matchId = id WHERE invitedId = ? AND invitedName IS NOT ? AND guildId = ?',
      ...values,
    );
    for (const id of challenges) this.sql.run('UPDATE matches SET invitedName = ? WHERE id = ?', name, id);
    return [...open, ...challenges];
  }

  /** The servers in which the person plays under this name. */
  guildsUsing(userId: string, name: string): string[] {
    return this.sql.column(
      'SELECT DISTINCT guildId FROM seats JOIN matchChannels USING (matchId) WHERE userId = ? AND name = ? AND guildId IS NOT NULL',
      userId,
      name,
    );
  }

  /** Returns the name that it replaces. Nothing is kept of someone who has no seat. */
  replaceOwnName(userId: string, name: string): string | null {
    const [earlier = null] = this.sql.column<string | null>('SELECT name FROM people WHERE id = ?', userId);
    if (earlier === name) return null;
    this.sql.run(
      `INSERT INTO people (id, name) SELECT ?, ? WHERE EXISTS (SELECT 1 FROM seats WHERE userId = ?)
       ON CONFLICT DO UPDATE SET name = excluded.name`,
      userId,
      name,
      userId,
    );
    return earlier;
  }
}
