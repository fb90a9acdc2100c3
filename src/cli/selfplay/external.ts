import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { type Checked, formatRefusal } from '../../lib/checked.js';
import { quote } from '../../lib/text.js';
import { UsageError } from '../usage-error.js';
import { type InputLine, readLines } from './lines.js';
import type { Forfeit, Player, PlayerAnswer, SeatedPlayer } from './player.js';

/** Turns an engine's line into an action of its game. */
type AnswerParser = (line: string, placing: boolean) => Checked<unknown>;

/** How long an engine gets to exit by itself, once its input or output has ended. */
const GRACE_MS = 300;

/** Splits at spaces outside quotes. No shell runs the command, so that the process ended is the engine. */
function splitCommand(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

async function withTimeout<T>(ms: number, work: Promise<T>): Promise<T | null> {
  const timer = new AbortController();
  try {
    return await Promise.race([work, delay(ms, null, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

class EngineProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncGenerator<InputLine, void>;
  private readonly exited: Promise<string>;
  private failedToStart: Error | null = null;

  constructor(private readonly command: string) {
    const [program, ...args] = splitCommand(command);
    if (!program) throw new UsageError('An engine needs a command, such as "node examples/engine.mjs".');
    this.child = spawn(program, args);
    this.exited = new Promise((resolve) => {
      this.child.on('exit', (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
      this.child.on('error', (error) => {
        this.failedToStart = error;
        resolve('did not start');
      });
    });
    // An engine that has died is noticed when its answer is due.
    this.child.stdin.on('error', () => {});
    this.child.stderr.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    this.lines = readLines(this.child.stdout);
  }

  send(request: object): void {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
  }

  async read(timeoutMs: number): Promise<Checked<string> | Forfeit> {
    const next = await withTimeout(
      timeoutMs,
      this.lines.next().catch(() => ({ value: undefined })),
    );
    if (!next) return { reason: 'silence', message: `It gave no answer within ${timeoutMs} ms.` };
    if (next.value) return next.value.text;
    const end = (await withTimeout(GRACE_MS, this.exited)) ?? 'closed its output';
    if (this.failedToStart) {
      throw new UsageError(
        `Cannot start the engine ${quote(this.command, 200)}: ${this.failedToStart.message}`,
      );
    }
    return { reason: 'crash', message: `It ${end} before it answered.` };
  }

  async stop(): Promise<void> {
    const { child } = this;
    child.stdin.end();
    if ((await withTimeout(GRACE_MS, this.exited)) === null) child.kill('SIGKILL');
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  }
}

/** A program that speaks the engine protocol. One process plays match after match, until it is closed. */
export class ExternalPlayer implements Player {
  private running: EngineProcess | null = null;

  constructor(
    readonly name: string,
    private readonly parse: AnswerParser,
    private readonly timeoutMs: number,
  ) {}

  takeSeat(seat: string): SeatedPlayer {
    this.running ??= new EngineProcess(this.name);
    const { running } = this;
    return {
      watch: (view) => running.send({ type: 'view', view }),
      act: async (_views, placing): Promise<PlayerAnswer> => {
        if (placing) running.send({ type: 'setup', side: seat });
        const line = await running.read(this.timeoutMs);
        if ('reason' in line) return { forfeit: line };
        const action = line.ok ? this.parse(line.value, placing) : line;
        return action.ok
          ? { action: action.value }
          : { forfeit: { reason: 'illegal', message: formatRefusal(action) } };
      },
    };
  }

  async close(): Promise<void> {
    const { running } = this;
    this.running = null;
    await running?.stop();
  }
}
