import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { restore } from '../../src/cli/restore.js';
import { readSettings } from '../../src/cli/settings/index.js';
import { Backups, backUp } from '../../src/store/backup/backups.js';
import { journalPathOf } from '../../src/store/journal/entries.js';
import type { World } from '../support/world.js';

export const backupsOf = ({ databasePath }: World) =>
  new Backups(databasePath, join(dirname(databasePath), 'backups'));

export function backUpNow(world: World) {
  const path = backupsOf(world).chooseManualPath(Date.now());
  backUp(world.databasePath, path);
  return path;
}

export const OLD_DATABASES = {
  'is at hand': () => {},
  'is at hand, with no journal': ({ databasePath }: World) => {
    for (const folder of ['.', 'backups'])
      rmSync(journalPathOf(databasePath, join(dirname(databasePath), folder)), { force: true });
  },
  'cannot be read': ({ databasePath }: World) => writeFileSync(databasePath, 'rubbish'.repeat(1000)),
  'is lost with all but the backups': ({ databasePath }: World) => {
    for (const name of readdirSync(dirname(databasePath)).filter((each) => each !== 'backups'))
      rmSync(join(dirname(databasePath), name));
  },
};

/** Returns what the operator is told, and the restored file. */
export async function restoreAfter(world: World, oldDatabase: (world: World) => void, backup: string) {
  await world.stopBot();
  oldDatabase(world);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  restore(
    readSettings({ DATABASE_PATH: world.databasePath }, dirname(world.databasePath)),
    backup,
    world.now(),
  );
  const bytes = readFileSync(world.databasePath, 'latin1');
  await world.startBot();
  await world.wait(10_000);
  return { said: log.mock.calls.join('\n'), bytes };
}
