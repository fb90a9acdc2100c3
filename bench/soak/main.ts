import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/options.js';
import { MINUTE, SECOND } from '../../src/games/clock.js';
import { COUNTS } from './audit.js';
import { Soak } from './soak.js';

const MOST_LINES = 20;

const { matches, kills, seed, scripts, minutes } = new Command('soak')
  .description('Play many matches at once through kills and faults, then audit every action.')
  .option('--matches <number>', 'matches played at once', wholeNumber(10_000, 1), 500)
  .option('--kills <number>', 'times that the bot is killed', wholeNumber(900, 1), 200)
  .option('--seed <number>', 'decides the scripts and the faults', wholeNumber(2 ** 31), 1)
  .option('--scripts <number>', 'different games that the matches share', wholeNumber(10_000, 1), 20)
  .option('--minutes <number>', 'what is unfinished by then is stuck', wholeNumber(1440, 1), 45)
  .parse()
  .opts<Record<'matches' | 'kills' | 'seed' | 'scripts' | 'minutes', number>>();

const startedAt = Date.now();
const seconds = (): number => Math.round((Date.now() - startedAt) / SECOND);
const soak = await Soak.start({
  matches,
  kills,
  seed,
  scripts,
  limitMs: minutes * MINUTE,
  onKill(done, share) {
    if (done % 10 === 0) console.error(`${seconds()} s: ${done} kills, ${Math.round(100 * share)}% played`);
  },
});

// The bot is a process of its own, and would otherwise outlive an interrupted soak.
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => soak.close().then(() => process.exit(1)));

try {
  await soak.play();
  const findings = soak.audit();
  const attempts = soak.pairs.flatMap((pair) => pair.attempts);
  const repeated = attempts.filter(({ acknowledged }) => acknowledged === 0).length;
  const errors = soak.runs.flatMap((run) => run.errors);
  console.log(`\n${matches} matches, seed ${seed}, ${seconds()} s`);
  console.log(`${soak.taps} taps and commands made ${attempts.length} actions`);
  console.log(`${repeated} of those lost their answer, and did not count again when repeated\n`);
  for (const [name, times] of [...soak.faults].sort()) console.log(`${String(times).padStart(6)}  ${name}`);
  console.log(`\nThe bot logged ${errors.length} errors.`);
  for (const lines of [errors, ...COUNTS.map((count) => findings[count].map((line) => `${count}: ${line}`))])
    for (const line of lines.slice(0, MOST_LINES)) console.log(line);
  console.log(COUNTS.map((count) => `${findings[count].length} ${count}`).join(', '));
  process.exitCode = COUNTS.some((count) => findings[count].length > 0) ? 1 : 0;
} finally {
  await soak.close();
}
