import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/options.js';
import { playSeries } from '../../src/cli/selfplay/match.js';
import { iterationsOption, seedOption, thinkMsOption } from '../../src/cli/selfplay/options.js';
import { computerPlayer, type Player } from '../../src/cli/selfplay/player.js';
import { progressBar } from '../../src/cli/selfplay/progress.js';
import { formatScore, summarise } from '../../src/cli/selfplay/summary.js';
import { computer } from '../../src/games/assault/computer/index.js';
import { rules } from '../../src/games/assault/rules/match.js';
import { LEVELS } from '../../src/kit/computer.js';
import { SCRIPTED_PLAYERS } from './scripted/players.js';

/** The least score that each pairing should reach. */
const TARGETS: Readonly<Record<string, number>> = {
  'normal:easy': 0.85,
  'hard:normal': 0.8,
  'hard:rush': 0.85,
  'hard:fortress': 0.85,
  'hard:counter': 0.85,
  'hard:stranger': 0.75,
};
const MOST_DRAWS = 0.1;

interface BenchOptions {
  readonly games: number;
  readonly seed: number;
  readonly thinkMs: number;
  readonly iterations?: number;
}

async function bench(pairings: string[], options: BenchOptions, command: Command): Promise<void> {
  const { games, thinkMs, iterations } = options;
  const budget = iterations === undefined ? { ms: thinkMs } : { iterations };
  const players = [...LEVELS.map((level) => computerPlayer(computer, level, budget)), ...SCRIPTED_PLAYERS];
  const named = (name = ''): Player =>
    players.find((player) => player.name === name) ??
    command.error(`"${name}" is not one of ${players.map((player) => player.name).join(', ')}.`);

  console.log('| Pairing | Score | Draws | Median moves | Target |\n| --- | --- | --- | --- | --- |');
  for (const pairing of pairings) {
    const names = pairing.split(':');
    const bar = progressBar(games);
    const outcomes = await playSeries({ rules }, [named(names[0]), named(names[1])], options, bar.show);
    bar.clear();
    const {
      players: [standing],
      draws,
      lengths,
    } = summarise(outcomes, rules.seats, names);
    if (!standing) continue;
    const target = TARGETS[pairing];
    const missed = target !== undefined && (standing.score < target || draws >= MOST_DRAWS * games);
    if (missed) process.exitCode = 1;
    const verdict = `${target?.toFixed(2) ?? 'none'}${missed ? ', missed' : ''}`;
    console.log(
      `| ${names.join(' v ')} | ${formatScore(standing)} | ${draws} | ${lengths.median} | ${verdict} |`,
    );
  }
}

await new Command('bench:computer')
  .description('play the levels against each other and against scripted styles')
  .argument('[pairings...]', 'such as hard:rush', Object.keys(TARGETS))
  .option('--games <number>', 'for each pairing', wholeNumber(1_000_000, 1), 200)
  .addOption(seedOption('the seed of every pairing').default(1))
  .addOption(thinkMsOption('the time for a move').default(20))
  .addOption(iterationsOption('playouts a move, in place of a time'))
  .action(bench)
  .parseAsync();
