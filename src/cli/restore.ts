import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createServices } from '../discord/services.js';
import { GAMES } from '../games/index.js';
import { countOf } from '../lib/text.js';
import type { HostChanges } from '../store/backup/carry-forward.js';
import { type RestoreReport, restore as restoreDatabase } from '../store/backup/restore.js';
import type { Store } from '../store/index.js';
import { formatContents } from './backup.js';
import type { Settings } from './settings/index.js';
import { toUsageError } from './store-failure.js';
import { EXIT, UsageError } from './usage-error.js';

function openHost(store: Store): HostChanges {
  // A checkpoint cannot be made inside the restore's transaction, and closing the database makes one.
  const { profiles, upkeep, tournaments } = createServices({ ...store, scrub: () => {} }, GAMES).host;
  return {
    forget: (userId) => profiles.forget(userId),
    setVacation: (userId, vacation) => profiles.setVacation(userId, vacation),
    restoreClocks: (matchId, later) => upkeep.restoreClocks(matchId, later),
    resumeTournament: (id) => tournaments.noteRestored(id),
  };
}

function describeCarried({ erased, ended, withoutResult, isJournalComplete }: RestoreReport): string[] {
  return [
    `Carried forward from after the backup: ${countOf(erased, 'erasure')} and ${countOf(ended, 'ending')}.`,
    ...(withoutResult > 0
      ? [`Matches that stay closed but whose results could not be had: ${withoutResult}.`]
      : []),
    ...(isJournalComplete
      ? []
      : [
          'No .endings file reaches back to this backup, so some may be missing. If the bot has run since, ask anyone who erased their data to do so again.',
        ]),
  ];
}

export function restore({ databasePath, backupDirectory }: Settings, typed: string, now = Date.now()): void {
  const source = ['.', backupDirectory, dirname(databasePath)]
    .map((folder) => resolve(folder, typed))
    .find(existsSync);
  if (!source) throw new UsageError(`There is no ${typed}, here or in ${backupDirectory}.`);
  try {
    const restored = restoreDatabase(source, { databasePath, backupDirectory, openHost }, now);
    console.log(`Restored ${databasePath} from ${source} (${formatContents(restored)}).`);
    for (const line of describeCarried(restored)) console.log(line);
    if (restored.replaced)
      console.log(`What was there is kept as ${restored.replaced}. Delete it once all is well.`);
    else console.log('There was no database there before. Is that where the bot looks for it?');
    if (restored.replaced && existsSync(`${restored.replaced}-wal`))
      console.log(`${restored.replaced}-wal is part of it. Move or delete the two together.`);
    console.log(
      'Start the bot, and tell its players that unfinished matches are back where the backup had them.',
    );
  } catch (error) {
    throw toUsageError(error, EXIT.failed);
  }
}
