import { destination, pino } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { Bot } from '../discord/bot.js';
import { FatalError, loggable } from '../discord/errors.js';
import { GAMES } from '../games/index.js';
import { createPool } from '../matches/computer/pool.js';
import { createHost } from '../matches/index.js';
import { StoreError } from '../store/errors.js';
import { openStore, type Store } from '../store/index.js';
import { UsageError } from './usage-error.js';

const PARENT_CHECK_MS = 200;

export interface Service {
  readonly token: string;
  readonly store: Store;
  readonly thinkMs: number;
  readonly apiUrl: string | undefined;
  readonly onReady: (bot: { name: string; inviteUrl: string }) => void;
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // npm passes on a Ctrl-C that the terminal has already sent, so a second signal must not kill.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
    if (process.env.npm_lifecycle_event !== 'start') return;
    // A signal sent to npm ends only the shell between it and the bot, which would run on unseen.
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve(), PARENT_CHECK_MS).unref();
  });
}

/** Runs the bot until it is told to stop. */
export async function serve({ token, store, thinkMs, apiUrl, onReady }: Service): Promise<void> {
  const stopped = stopSignal();
  const logFile = destination({ dest: process.stderr.fd, sync: true });
  // A log on a full disk must not take the bot down with it.
  logFile.on('error', () => {});
  const log = pino({ base: null }, logFile);
  // Node would print the whole error, and Discord's errors hold tokens and private boards.
  process.on('unhandledRejection', (error) => log.error(loggable(error), 'An unexpected failure'));
  process.on('uncaughtException', (error) => {
    log.fatal(loggable(error), 'The bot crashed');
    process.exit(1);
  });

  const bot = new Bot({
    host: createHost(store, GAMES),
    commands: COMMANDS,
    pool: createPool(),
    thinkMs,
    token,
    apiUrl,
    log,
    say: console.log,
  });
  try {
    await Promise.race([
      stopped,
      bot
        .start()
        .then(onReady)
        .then(() => bot.closed),
    ]);
  } catch (error) {
    throw error instanceof FatalError ? new UsageError(error.message) : error;
  } finally {
    await bot.stop();
  }
}

export async function withStore(path: string, work: (store: Store) => Promise<void>): Promise<void> {
  let store: Store | undefined;
  try {
    store = openStore(path);
    await work(store);
  } catch (error) {
    throw error instanceof StoreError ? new UsageError(error.message) : error;
  } finally {
    store?.close();
  }
}
