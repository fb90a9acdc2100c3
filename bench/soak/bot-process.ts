import { type ChildProcess, type Serializable, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/lib/package-root.js';

export interface Launch {
  /** The working folder, which holds the database. */
  readonly folder: string;
  readonly token: string;
  readonly apiUrl: string;
  /** Puts the process's clock ahead, so that a restart can come minutes later without the wait. */
  readonly clockAheadMs?: number;
  /** A command, with its arguments, that runs node in turn. */
  readonly wrapper?: readonly string[];
  /** The URL of a module to load ahead of the bot in place of that clock, which `ask` then talks to. */
  readonly probe?: string;
  /** The script to run, for another build than this one. */
  readonly main?: string;
  readonly moreSettings?: Readonly<Record<string, string>>;
}

export function databaseIn(folder: string): string {
  return join(folder, 'matches.db');
}

/** The built `assault-bot start`, in a process of its own. */
export class BotProcess {
  /** All that it has printed, its log included. */
  output = '';
  /** True once it has logged in, or false if it ends first. */
  readonly ready: Promise<boolean>;
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcess;

  constructor({
    folder,
    token,
    apiUrl,
    clockAheadMs = 0,
    wrapper = [],
    probe,
    main = packagePath('dist/src/cli/main.js'),
    moreSettings,
  }: Launch) {
    const clock = `${pathToFileURL(packagePath('dist/bench/soak/clock.js'))}?aheadMs=${clockAheadMs}`;
    const node = [process.execPath, '--import', probe ?? clock, main, 'start'];
    const [command = '', ...args] = [...wrapper, ...node];
    const settings = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: databaseIn(folder) };
    const child = spawn(command, args, {
      cwd: folder,
      env: { ...process.env, ...settings, ...moreSettings },
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    });
    this.#child = child;
    this.exited = new Promise((resolve) => child.on('close', resolve));
    this.ready = new Promise((resolve) => {
      child.on('close', () => resolve(false));
      for (const stream of [child.stdout, child.stderr]) {
        stream?.setEncoding('utf8').on('data', (text: string) => {
          this.output += text;
          if (this.output.includes('Logged in as')) resolve(true);
        });
      }
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** The lines that it logged as errors. */
  get errors(): string[] {
    return this.output.split('\n').filter((line) => /^\{"level":[56]0/.test(line));
  }

  /** One question at a time. */
  async ask<Question extends Serializable, Answer>(question: Question): Promise<Answer> {
    this.#child.send(question, () => {});
    const heard = await Promise.race([once(this.#child, 'message'), this.exited]);
    if (!Array.isArray(heard)) throw new Error(`The bot ended:\n${this.output}`);
    return heard[0];
  }

  /** Moves the clock of a running bot that has no `probe`. */
  async setClockAhead(ms: number): Promise<void> {
    await this.ask(ms);
  }

  signal(signal: NodeJS.Signals): Promise<number | null> {
    this.#child.kill(signal);
    return this.exited;
  }
}
