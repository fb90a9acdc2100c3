import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/options.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { COUNTS } from './audit/findings.js';
import { formatReport } from './audit/report.js';
import { Soak } from './soak.js';

const MOST_LINES = 20;

const { minutes, ...options } = new Command('soak')
  .description('Play many matches at once through kills and faults, then audit every action.')
  .option('--matches <number>', 'matches, of all the games in turn', wholeNumber(10_000, 1), 500)
  .option('--tournaments <number>', 'tournaments, played alongside', wholeNumber(10), 6)
  .option('--kills <number>', 'times that the bot is killed', wholeNumber(900, 1), 200)
  .option('--outages <number>', 'outages that outlast a live clock', wholeNumber(30), 9)
  .option('--seed <number>', 'decides the matches and the faults', wholeNumber(2 ** 31), 1)
  .option('--minutes <number>', 'what is unfinished by then is stuck', wholeNumber(1440, 1), 45)
  .parse()
  .opts<Record<'matches' | 'tournaments' | 'kills' | 'outages' | 'seed' | 'minutes', number>>();

const startedAt = Date.now();
const say = (line: string): void =>
  console.error(`${Math.round((Date.now() - startedAt) / SECOND)} s: ${line}`);
const soak = await Soak.start({
  ...options,
  limitMs: minutes * MINUTE,
  onKill(done, share) {
    if (done % 10 === 0) say(`${done} kills, ${Math.round(100 * share)}% played`);
  },
});

// The bot is a process of its own, and would otherwise outlive an interrupted soak.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => soak.close().then(() => process.exit(1)));

let keepsFolder = false;
try {
  await soak.play();
  say('auditing');
  const findings = soak.audit();
  const errors = soak.runs.flatMap((run) => run.errors);
  const problems = [errors, ...COUNTS.map((count) => findings[count].map((line) => `${count}: ${line}`))];
  for (const line of problems.flatMap((lines) => lines.slice(0, MOST_LINES))) console.log(line);
  console.log(`\n${options.matches} matches, seed ${options.seed}\n`);
  console.log(formatReport(soak, findings, (Date.now() - startedAt) / MINUTE));
  keepsFolder = problems.flat().length > 0;
  if (keepsFolder) {
    writeFileSync(join(soak.folder, 'findings.txt'), problems.flat().join('\n'));
    writeFileSync(join(soak.folder, 'bot.log'), soak.runs.map(({ output }) => output).join(''));
    writeFileSync(
      join(soak.folder, 'story.jsonl'),
      soak.story.map((each) => JSON.stringify(each)).join('\n'),
    );
    console.log(`\nEvery finding, the database, the bot's log and all that happened are in ${soak.folder}`);
  }
  process.exitCode = COUNTS.some((count) => findings[count].length > 0) ? 1 : 0;
} finally {
  await soak.close({ keepsFolder });
}
