// How long people wait for their answers while the computer plays many matches at once.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/games/clock.js';
import { type Outcome, type Sandbox, startSandbox } from '../../src/sandbox/index.js';
import { BotProcess } from '../soak/bot-process.js';

const LOADS = [1, 50];
const ROUND_MS = 40 * SECOND;
const HUMAN_PAUSE_MS = SECOND;
const LOOK_EVERY_MS = 25;

interface Waits {
  readonly answers: number[];
  readonly replies: number[];
  unanswered: number;
}

/** Plays the hard computer until `endsAt`, starting a new match whenever one ends. */
async function play(sandbox: Sandbox, name: string, endsAt: number, waits: Waits): Promise<void> {
  const player = sandbox.addUser({ name });
  const channel = sandbox.addChannel({ name, type: 'text' });
  const timed = async (interaction: Promise<Outcome>): Promise<string> => {
    const began = performance.now();
    const { acknowledged, message } = await interaction;
    if (acknowledged) waits.answers.push(performance.now() - began);
    else waits.unanswered++;
    return message?.id ?? '';
  };
  const awaitPanel = async (id: string, wanted: RegExp): Promise<boolean> => {
    while (performance.now() < endsAt && !wanted.test(player.message(id)?.content ?? ''))
      await sleep(LOOK_EVERY_MS);
    return performance.now() < endsAt;
  };
  const tap = async (id: string, shown: RegExp, label: string): Promise<void> => {
    const panel = (await awaitPanel(id, shown)) && player.message(id);
    if (panel) await timed(player.click(panel, label));
  };

  while (performance.now() < endsAt) {
    await timed(player.command(channel, 'assault challenge', { level: 'hard' }));
    let panelId = await timed(player.command(channel, 'assault board'));
    await tap(panelId, /In a hurry/, 'Shuffle');
    await tap(panelId, /when you like it/, 'Ready');
    for (
      let movedAt: number | null = null;
      await awaitPanel(panelId, /Your move|wins|draw/);
      movedAt = performance.now()
    ) {
      if (movedAt !== null) waits.replies.push(performance.now() - movedAt);
      await sleep(HUMAN_PAUSE_MS);
      const [move] = await player.autocomplete(channel, 'assault move', { move: '' }, 'move');
      if (!move) break;
      panelId = await timed(player.command(channel, 'assault move', { move: move.value }));
    }
  }
}

async function measure(matches: number): Promise<Waits> {
  const folder = mkdtempSync(join(tmpdir(), 'assault-bot-'));
  const sandbox = await startSandbox();
  const bot = new BotProcess({ folder, token: sandbox.token, apiUrl: sandbox.apiUrl });
  try {
    if (!(await bot.ready)) throw new Error(bot.output);
    const waits: Waits = { answers: [], replies: [], unanswered: 0 };
    const endsAt = performance.now() + ROUND_MS;
    await Promise.all(
      Array.from({ length: matches }, (_, index) => play(sandbox, `player-${index}`, endsAt, waits)),
    );
    return waits;
  } finally {
    await bot.signal('SIGTERM');
    await sandbox.close();
    rmSync(folder, { recursive: true });
  }
}

function percentile(times: readonly number[], share: number): number {
  return Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores shared with the sandbox. Times in ms.`);
const rows: Record<string, number>[] = [];
for (const matches of LOADS) {
  const { answers, replies, unanswered } = await measure(matches);
  rows.push({
    matches,
    answers: answers.length,
    'answer median': percentile(answers, 0.5),
    'answer p99': percentile(answers, 0.99),
    'answer longest': percentile(answers, 1),
    'past 3 s': unanswered,
    'reply median': percentile(replies, 0.5),
    'reply p99': percentile(replies, 0.99),
  });
  if (unanswered > 0) process.exitCode = 1;
}
console.table(rows);
