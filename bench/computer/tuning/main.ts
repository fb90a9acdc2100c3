import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../../../src/cli/options.js';
import { TUNED_PREFERENCES, TUNED_TERMS, TUNED_WEIGHTS } from '../../../src/games/assault/computer/tuned.js';
import { type Chance, chanceFrom, drawIndex } from '../../../src/kit/chance.js';
import { COUNTER_PARAMS, type CounterParams, counter } from '../scripted/counter.js';
import { fortress } from '../scripted/fortress.js';
import { rush } from '../scripted/rush.js';
import { learner, scripted, type TrainingPlayer } from './players.js';
import { type Model, Trainer } from './trainer.js';

const MATCHES_A_STEP = 40;
const STEPS_A_REPORT = 25;
const [FIRST_RATE, LAST_RATE] = [1.5, 0.3];

/** The counter gets other parameters in each match, so that no one opponent's habits are learned. */
function randomiseParams(chance: Chance): CounterParams {
  const entries = Object.entries(COUNTER_PARAMS).map(([name, value]) => [
    name,
    value * 3 ** (2 * chance() - 1),
  ]);
  return Object.fromEntries(entries) as CounterParams;
}

function formatTable(rows: Readonly<Record<string, readonly number[]>>, digits: number): string {
  const lines = Object.entries(rows).map(([name, row]) => {
    const key = /^\d/.test(name) ? `'${name}'` : name;
    return `  ${key}: [${row.map((weight) => Number(weight.toFixed(digits))).join(', ')}],\n`;
  });
  return `{\n${lines.join('')}}`;
}

/** Gives the text of `src/games/assault/computer/tuned.ts`. */
function formatModel({ weights, terms, preferences }: Model): string {
  return `// Found by self-play, and written by bench/computer/tuning/main.ts. Each type says what its columns mean.
import type { SetupPreferences } from './setup.js';
import type { Weights } from './scoring/features.js';
import type { TermWeights } from './search/terms.js';

export const TUNED_WEIGHTS: Weights = ${formatTable(weights, 2)};

export const TUNED_TERMS: TermWeights = ${formatTable(terms, 3)};

export const TUNED_PREFERENCES: SetupPreferences = ${formatTable(preferences, 1)};
`;
}

function tune(file: string, { games, seed }: Record<'games' | 'seed', number>): void {
  const chance = chanceFrom(seed);
  const start: Model = { weights: TUNED_WEIGHTS, terms: TUNED_TERMS, preferences: TUNED_PREFERENCES };
  const trainer = new Trainer(start, chance);
  const past = [start];
  const opponents: { share: number; create: () => TrainingPlayer | null }[] = [
    { share: 55, create: () => null },
    { share: 10, create: () => learner(past[Math.floor(chance() * past.length)] ?? start, chance) },
    { share: 24, create: () => scripted(counter(randomiseParams(chance)), chance) },
    { share: 8, create: () => scripted(rush, chance) },
    { share: 3, create: () => scripted(fortress, chance) },
  ];
  const shares = opponents.map(({ share }) => share);
  for (let played = 1; played <= games; played++) {
    trainer.playMatch(opponents[drawIndex(shares, chance)]?.create() ?? null);
    if (played % MATCHES_A_STEP === 0)
      trainer.step(FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (played / games));
    if (played % (MATCHES_A_STEP * STEPS_A_REPORT) !== 0 && played < games) continue;
    past.push(trainer.model);
    writeFileSync(file, formatModel(trainer.model));
    console.error(`${played} of ${games} matches`);
  }
}

new Command('tune')
  .description("carry on tuning hard's weights by self-play")
  .argument('<file>', 'where to write them, such as src/games/assault/computer/tuned.ts')
  .option('--games <number>', 'how many matches to play', wholeNumber(10_000_000, MATCHES_A_STEP), 20_000)
  .option('--seed <number>', 'the seed', wholeNumber(2 ** 32 - 1), 1)
  .action(tune)
  .parse();
