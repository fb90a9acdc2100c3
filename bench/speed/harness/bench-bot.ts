import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../../src/lib/package-root.js';
import { type Sandbox, startSandbox } from '../../../src/sandbox/index.js';
import { BotProcess } from '../../soak/bot-process.js';
import type { Question, Usage } from './probe.js';

export const THIS_BUILD = packagePath();

/** The bot is idle once its event loop has used less than this in each of two looks running. */
const IDLE_CPU_MS = 1;
const LOOK_EVERY_MS = 3;
const MOST_LOOKS = 100;

export interface BenchBotOptions {
  /** The folder of a built copy of the bot. */
  readonly build?: string;
  /** A script to run in place of the bot. */
  readonly main?: string;
  /** How many servers to claim besides the sandbox's one. */
  readonly otherServers?: number;
  readonly settings?: Readonly<Record<string, string>>;
}

export function cliOf(build: string): string {
  return join(build, 'dist/src/cli/main.js');
}

/** A sandbox with its rate limits off, and a bot in a process of its own that reports what it uses. */
export class BenchBot {
  readonly folder = mkdtempSync(join(tmpdir(), 'assault-bench-'));
  readonly build: string;
  #process: BotProcess | null = null;
  #questions: Promise<unknown> = Promise.resolve();

  /** Gives `work` a bot that is not yet started, and leaves nothing behind. */
  static async use<T>(options: BenchBotOptions, work: (bot: BenchBot) => Promise<T>): Promise<T> {
    const clock = { aheadMs: 0 };
    const sandbox = await startSandbox({ now: () => Date.now() + clock.aheadMs, rateLimits: false });
    const bot = new BenchBot(sandbox, clock, options);
    const removeFolder = (): void => rmSync(bot.folder, { recursive: true, force: true });
    process.once('exit', removeFolder);
    try {
      return await work(bot);
    } finally {
      await bot.#process?.signal('SIGKILL');
      await sandbox.close();
      process.off('exit', removeFolder);
      removeFolder();
    }
  }

  private constructor(
    readonly sandbox: Sandbox,
    /** The sandbox's clock. The bot's follows it at each question. */
    readonly clock: { aheadMs: number },
    private readonly options: BenchBotOptions,
  ) {
    this.build = options.build ?? THIS_BUILD;
  }

  get process(): BotProcess {
    if (!this.#process) throw new Error('The bot has not been started');
    return this.#process;
  }

  async start(): Promise<void> {
    const { token, apiUrl } = this.sandbox;
    const { main = cliOf(this.build), otherServers = 0, settings } = this.options;
    const probe = new URL(`probe.js?otherServers=${otherServers}`, import.meta.url).href;
    // The day's backup would fall in the middle of the measuring.
    const moreSettings = { BACKUP_KEEP: '0', ...settings };
    this.#process = new BotProcess({ folder: this.folder, token, apiUrl, main, probe, moreSettings });
    if (!(await this.#process.ready)) throw new Error(`The bot did not start:\n${this.#process.output}`);
  }

  usage(question: Omit<Question, 'clockAheadMs'> = {}): Promise<Usage> {
    const answer = this.#questions.then(() =>
      this.process.ask<Question, Usage>({ ...question, clockAheadMs: this.clock.aheadMs }),
    );
    this.#questions = answer;
    return answer;
  }

  /** Moves both clocks on, so that a player can outrun the request limit and the guard against double taps. */
  async skip(ms: number): Promise<void> {
    this.clock.aheadMs += ms;
    await this.usage();
  }

  /** Waits until the bot has sent what earlier requests led to. */
  async usageWhenIdle(): Promise<Usage> {
    let usage = await this.usage();
    for (let [looks, idleLooks] = [0, 0]; idleLooks < 2 && looks < MOST_LOOKS; looks++) {
      const before = usage;
      await sleep(LOOK_EVERY_MS);
      usage = await this.usage();
      idleLooks = usage.loopCpuMs - before.loopCpuMs < IDLE_CPU_MS ? idleLooks + 1 : 0;
    }
    return usage;
  }
}
