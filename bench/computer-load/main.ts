// How long people wait for their answers while the computer plays many matches at once.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECOND } from '../../src/lib/time.js';
import { startSandbox } from '../../src/sandbox/index.js';
import { BotProcess } from '../soak/bot-process.js';
import { percentile } from '../speed/figure.js';
import { playComputer, type Waits } from './player.js';

const LOADS = [1, 50];
const ROUND_MS = 40 * SECOND;

async function measure(matches: number): Promise<Waits> {
  const folder = mkdtempSync(join(tmpdir(), 'assault-bot-'));
  const sandbox = await startSandbox();
  const bot = new BotProcess({ folder, token: sandbox.token, apiUrl: sandbox.apiUrl });
  try {
    if (!(await bot.ready)) throw new Error(bot.output);
    const waits: Waits = { answers: [], replies: [], unanswered: 0 };
    const endsAt = performance.now() + ROUND_MS;
    const isOn = (): boolean => performance.now() < endsAt;
    await Promise.all(
      Array.from({ length: matches }, (_, index) =>
        playComputer(sandbox, { name: `player-${index}`, level: 'hard', pauseMs: SECOND, isOn }, waits),
      ),
    );
    return waits;
  } finally {
    await bot.signal('SIGTERM');
    await sandbox.close();
    rmSync(folder, { recursive: true });
  }
}

function roundedAt(times: readonly number[], share: number): number {
  return Math.round(percentile(times, share));
}

console.log(`Node ${process.version}, ${availableParallelism()} cores shared with the sandbox. Times in ms.`);
const rows: Record<string, number>[] = [];
for (const matches of LOADS) {
  const { answers, replies, unanswered } = await measure(matches);
  rows.push({
    matches,
    answers: answers.length,
    'answer median': roundedAt(answers, 0.5),
    'answer p99': roundedAt(answers, 0.99),
    'answer longest': roundedAt(answers, 1),
    'past 3 s': unanswered,
    'reply median': roundedAt(replies, 0.5),
    'reply p99': roundedAt(replies, 0.99),
  });
  if (unanswered > 0) process.exitCode = 1;
}
console.table(rows);
