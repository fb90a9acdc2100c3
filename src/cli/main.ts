#!/usr/bin/env node
import { Command } from 'commander';
import { keepHeapSmall } from './bot/heap.js';
import type { SandboxOptions } from './bot/sandbox.js';
import { registerEngine } from './engine.js';
import { explainFailure, holdIfRestartIsUseless } from './failure.js';
import { MANIFEST } from './manifest.js';
import { channelId, wholeNumber } from './options.js';
import { registerSelfplay } from './selfplay/command.js';
import { readSettings, SETTING_NAMES, type Settings } from './settings/index.js';
import { EXIT } from './usage-error.js';
import type { ViewOptions } from './view.js';

const EXIT_CODES = `
Exit codes:
  ${EXIT.ok}   Done, or stopped by a signal
  ${EXIT.failed}   Failed: a wrong command line, an illegal record, an unusable file or a crash
  ${EXIT.tryLater}  Try again later: Discord is out of reach or wants more shards, the database or port is in use, or the disk is full
  ${EXIT.needsMending}  Something must be mended first: a setting, the token, the database or the installation`;

const SETTINGS = `
Settings, from the environment or from .env in this folder (see docs/hosting.md):
  ${SETTING_NAMES.join('\n  ')}`;

function withSandboxOptions(command: Command): Command {
  return command
    .option(
      '--port <number>',
      'the port on 127.0.0.1 (default: 8420, or any free one if that is taken)',
      wholeNumber(65535),
    )
    .option('--data <folder>', 'where the sandbox keeps its own matches and messages', 'data/sandbox');
}

/** Ends the process once `work` has, since a request that Discord never answers could keep it alive. */
async function thenExit(work: Promise<void>): Promise<void> {
  await work;
  process.exit(EXIT.ok);
}

const settings = (): Settings => readSettings(process.env, process.cwd());

// Each command loads its own code, so that looking at a record does not wait for discord.js,
// and so that `doctor` runs when a native module does not.
const startBot = async (given?: Settings): Promise<void> => {
  const checked = given ?? settings();
  keepHeapSmall();
  await (await import('./bot/start.js')).start(checked);
};
const openSandbox = async (options: SandboxOptions): Promise<void> => {
  keepHeapSmall();
  await (await import('./bot/sandbox.js')).sandbox(options);
};

const program = new Command('assault-bot')
  .description(MANIFEST.description)
  .version(MANIFEST.version)
  .showHelpAfterError()
  .addHelpText('afterAll', ({ error }) => (error ? '' : EXIT_CODES));

program
  .command('start')
  .description('run the bot on Discord, with DISCORD_TOKEN from the environment or .env')
  .option(
    '--hold',
    `in place of exiting with ${EXIT.needsMending}, stay idle until stopped, so that Docker does not restart it in a loop`,
  )
  .addHelpText('after', SETTINGS)
  .action(({ hold }: { hold?: boolean }) => thenExit(hold ? holdIfRestartIsUseless(startBot()) : startBot()));

withSandboxOptions(program.command('sandbox'))
  .description('play in a browser against a local stand-in for Discord')
  .action((options: SandboxOptions) => thenExit(openSandbox(options)));

withSandboxOptions(program.command('launch'))
  .description('start if DISCORD_TOKEN is set, and otherwise open the sandbox (what npm start does)')
  .action((options: SandboxOptions) => {
    const given = settings();
    return thenExit(given.token ? startBot(given) : openSandbox(options));
  });

program
  .command('doctor')
  .description('check the settings, native modules, fonts, database and token, and say how to mend each')
  .option(
    '--channel <id>',
    "post, edit and delete one of each kind of the bot's messages in this channel (an id or link), and report what Discord refuses",
    channelId,
  )
  .addHelpText(
    'after',
    '\nIt is safe beside a running bot. Without --channel it changes nothing. With it, it pings nobody and leaves the database unchecked.',
  )
  .action(async ({ channel }: { channel?: string }) => {
    process.exitCode = await (await import('./doctor/index.js')).doctor(channel);
  });

program
  .command('backup')
  .description('copy the database and check the copy; safe while the bot runs')
  .argument('[destination]', 'a new file, or a folder (default: BACKUP_DIR)')
  .action(async (destination?: string) => (await import('./backup.js')).backup(settings(), destination));

program
  .command('restore')
  .description('put a backup in place of the database, which is kept; the bot must be stopped')
  .argument('<backup>', 'a file, or the name of one in BACKUP_DIR')
  .action(async (file: string) => (await import('./restore.js')).restore(settings(), file));

program
  .command('view')
  .description('show a recorded match as one viewer saw it')
  .argument('<record>', "a match's .json record")
  .requiredOption('--as <viewer>', 'a side such as south or union, public, or all')
  .option(
    '--at <number>',
    'after this many moves of Assault, or turns of another game (default: the end)',
    wholeNumber(1_000_000),
  )
  .option('--json', 'print the view as JSON')
  .option('--png <file>', 'write the picture to a file')
  .option('--gif <file>', 'write an animation of the match, up to that move, to a file')
  .action(async (record: string, options: ViewOptions) => (await import('./view.js')).view(record, options));

registerEngine(program);
registerSelfplay(program);

try {
  await program.parseAsync();
} catch (error) {
  const { message, exitCode } = explainFailure(error);
  console.error(message);
  process.exit(exitCode);
}
