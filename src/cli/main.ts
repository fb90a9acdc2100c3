#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../package-root.js';
import { registerEngine } from './engine.js';
import { wholeNumber } from './options.js';
import type { SandboxOptions } from './sandbox.js';
import { registerSelfplay } from './selfplay/command.js';
import { readSettings } from './settings.js';
import { UsageError } from './usage-error.js';
import type { ViewOptions } from './view.js';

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
  process.exit(0);
}

// Each command loads its own code, so that looking at a record does not wait for discord.js.
const startBot = async (): Promise<void> =>
  (await import('./start.js')).start(readSettings(process.env, process.cwd()));
const openSandbox = async (options: SandboxOptions): Promise<void> =>
  (await import('./sandbox.js')).sandbox(options);

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as Record<
  'version' | 'description',
  string
>;
const program = new Command('assault-bot').description(description).version(version).showHelpAfterError();

program
  .command('start')
  .description('run the bot on Discord, with DISCORD_TOKEN from the environment or .env')
  .action(() => thenExit(startBot()));

withSandboxOptions(program.command('sandbox'))
  .description('play in a browser against a local stand-in for Discord')
  .action((options: SandboxOptions) => thenExit(openSandbox(options)));

withSandboxOptions(program.command('launch'))
  .description('start if DISCORD_TOKEN is set, and otherwise open the sandbox (what npm start does)')
  .action((options: SandboxOptions) =>
    thenExit(readSettings(process.env, process.cwd()).token ? startBot() : openSandbox(options)),
  );

program
  .command('view')
  .description('show a recorded match as one viewer saw it')
  .argument('<record>', "a match's .json record")
  .requiredOption('--as <viewer>', 'a side such as south or north, public, or all')
  .option('--at <moves>', 'after this many moves (default: the end)', wholeNumber(1_000_000))
  .option('--json', 'print the view as JSON')
  .option('--png <file>', 'write the picture to a file')
  .option('--gif <file>', 'write an animation of the match, up to that move, to a file')
  .action(async (record: string, options: ViewOptions) => (await import('./view.js')).view(record, options));

registerEngine(program);
registerSelfplay(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exit(1);
}
