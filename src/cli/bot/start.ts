import type { Started } from '../../discord/bot.js';
import { MANIFEST } from '../manifest.js';
import type { Settings } from '../settings/index.js';
import { EXIT, UsageError } from '../usage-error.js';
import { startLog } from './log.js';
import { serve, withStorage } from './serve.js';

export async function start(settings: Settings): Promise<void> {
  const { token, databasePath, monitor } = settings;
  if (!token) {
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env or the environment, or try the bot without Discord: assault-bot sandbox',
      EXIT.needsMending,
    );
  }
  const onReady = ({ name, inviteUrl }: Started): void =>
    console.log(
      `Logged in as ${name}. Matches are kept in ${databasePath}.\nInvite the bot to a server:\n\n  ${inviteUrl}\n`,
    );
  const log = startLog(settings.logLevel);
  log.info({ version: MANIFEST.version, node: process.version, database: databasePath, monitor }, 'Starting');
  try {
    await withStorage(settings, log, (storage) => serve({ ...settings, ...storage, token, log, onReady }));
  } catch (error) {
    if (error instanceof UsageError)
      log.fatal({ exitCode: error.exitCode, reason: error.message }, 'The bot cannot go on');
    throw error;
  }
  log.info('Stopped');
}
