import { existsSync } from 'node:fs';
import { type APIApplication, Routes } from 'discord.js';
import { COMMANDS } from '../../../commands/index.js';
import { compareCommands, fetchCommands } from '../../discord/gateway/registration.js';
import { listOf } from '../../lib/text.js';
import { isInUse } from '../../store/lock.js';
import type { Settings } from '../settings/index.js';
import { askDiscord } from './discord.js';
import { type Finding, note, ok, temporary } from './finding.js';

export function checkCommands(settings: Settings): Promise<Finding[]> {
  return askDiscord(settings, async (rest) => {
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const differences = compareCommands(await fetchCommands(rest, id), COMMANDS);
    const text = Object.entries({
      'Not registered': differences.missing,
      'Out of date': differences.outdated,
      'Registered, but unknown to this bot': differences.unknown,
    })
      .filter(([, names]) => names.length > 0)
      .map(([what, names]) => `${what}: ${listOf(names)}.`)
      .join(' ');
    if (!text) return [ok(`All ${COMMANDS.length} are registered with Discord, and up to date.`)];

    const hasRun = existsSync(settings.databasePath);
    if (hasRun && isInUse(settings.databasePath)) {
      const remedy =
        'Restart the bot. If that does not mend it, look in its log for "could not be registered", and check that nothing else uses this token.';
      return [temporary(text, remedy)];
    }
    // Before a first start or after an upgrade, a difference is to be expected.
    const finding = hasRun && differences.missing.length > 0 ? temporary : note;
    return [finding(text, 'Start the bot, which registers its commands.')];
  });
}
