import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { MOVES, matchAfter } from '../e2e/faults/scene.js';
import { playing } from '../support/table.js';
import { temporaryFolder } from '../support/world.js';
import { backUp, valueIn } from './backups.js';
import { placeOf, run } from './cli.js';

describe('backup', () => {
  it('is safe while moves are being made, and private', async () => {
    const { world } = await matchAfter(0);
    let isDone = false;
    const made = backUp(world, join(temporaryFolder(), 'new folder', 'copy.db')).finally(() => {
      isDone = true;
    });
    let moves = 0;
    for (; !isDone; moves++)
      await (
        await playing(world, {
          south: world.sandbox.addUser({ name: `S${moves}` }),
          north: world.sandbox.addUser({ name: `N${moves}` }),
        })
      ).play(MOVES[0]);
    const path = await made;
    expect(moves).toBeGreaterThan(0);
    expect(readdirSync(dirname(path))).toEqual(['copy.db']);
    expect(valueIn(path, 'SELECT count(*) FROM matches')).toBeGreaterThan(0);
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("overwrites nothing, takes no automatic backup's name, and makes no database", async () => {
    const { world } = await matchAfter(0);
    const refusals = [
      await run(placeOf(world), 'backup', world.databasePath),
      await run(placeOf(world), 'backup', 'backups/matches-daily-2030-01-01T000000Z.db'),
      await run({ cwd: dirname(world.databasePath) }, 'backup'),
    ];
    expect(refusals.map(({ status, stderr }) => `${status} ${stderr}`)).toEqual([
      expect.stringMatching(/^1 .*already exists/),
      expect.stringMatching(/^1 .*named like an automatic backup/),
      expect.stringMatching(/^78 There is no database at/),
    ]);
    expect(readdirSync(dirname(world.databasePath)).filter((name) => !name.startsWith('matches.db'))).toEqual(
      [],
    );
  });

  it('leaves no copy of a database that fails its checks', async () => {
    const { world } = await matchAfter(0);
    await world.stopBot();
    new Database(world.databasePath).exec('PRAGMA foreign_keys = OFF; DELETE FROM matches').close();
    const folder = temporaryFolder();
    expect(await run(placeOf(world), 'backup', folder)).toMatchObject({
      status: 78,
      stderr: expect.stringMatching(/is damaged/),
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});
