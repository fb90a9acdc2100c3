import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { migrate, pendingMigrations } from '../../src/store/migrate.js';

function databaseWithAMatch() {
  const database = new Database(':memory:');
  onTestFinished(() => void database.close());
  migrate(database, pendingMigrations(database));
  database.exec(`
    INSERT INTO matches (origin, game, rulesVersion, pace, stage, version, turn, offerNumber, createdAt)
      VALUES ('1', 'assault', 1, 'daily', 'play', 1, 1, 0, 0);
    INSERT INTO actions VALUES (1, 1, 'south', '{}', NULL, 0);`);
  const count = (table: string) => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  return { database, count };
}

describe('a migration', () => {
  it("can rebuild a table without losing the matches' logs", () => {
    const { database, count } = databaseWithAMatch();
    const sql = `CREATE TABLE rebuilt (id INTEGER PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM matches;
      DROP TABLE matches; ALTER TABLE rebuilt RENAME TO matches;`;
    migrate(database, [{ version: 99, sql }]);
    expect(count('actions')).toBe(1);
    expect(database.pragma('foreign_keys', { simple: true })).toBe(1);
  });

  it('that fails is undone, and says what to do', () => {
    const { database, count } = databaseWithAMatch();
    const sql = 'DELETE FROM actions; DELETE FROM nowhere';
    expect(() => migrate(database, [{ version: 99, sql }])).toThrow(/format 99 failed.*previous version/);
    expect(count('actions')).toBe(1);
  });

  it('is undone if it leaves a log without its match', () => {
    const { database, count } = databaseWithAMatch();
    expect(() => migrate(database, [{ version: 99, sql: 'DELETE FROM matches' }])).toThrow('would lose data');
    expect(count('matches')).toBe(1);
  });
});
