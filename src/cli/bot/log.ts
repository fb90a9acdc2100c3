import { destination, type Logger, pino } from 'pino';
import { loggable } from '../../discord/errors.js';
import type { LogLevel } from '../settings/index.js';
import { EXIT } from '../usage-error.js';

/** Logs JSON lines to standard error, uncaught errors included. */
export function startLog(level: LogLevel): Logger {
  const logFile = destination({ dest: process.stderr.fd, sync: true });
  // A log on a full disk must not take the bot down with it.
  logFile.on('error', () => {});
  const log = pino({ base: null, level }, logFile);
  // Node would print the whole error, and Discord's errors hold tokens and private boards.
  process.on('unhandledRejection', (error) => log.error(loggable(error), 'An unexpected failure'));
  process.on('uncaughtException', (error) => {
    log.fatal(loggable(error), 'The bot crashed');
    process.exit(EXIT.failed);
  });
  return log;
}
