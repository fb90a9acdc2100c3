import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { wholeNumber } from '../../../src/cli/options.js';
import { TUNED_LEANINGS, TUNED_TERMS, TUNED_WEIGHTS } from '../../../src/games/assault/computer/tuned.js';
import { type Chance, chanceFrom, drawIndex } from '../../../src/kit/chance.js';
import { COUNTER_TEMPER, counter, type Temper } from '../sparring/counter.js';
import { fortress } from '../sparring/fortress.js';
import { rush } from '../sparring/rush.js';
import { type Entrant, learner, scripted } from './entrants.js';
import { sourceOf } from './source.js';
import { type Model, Trainer } from './trainer.js';

const MATCHES_A_STEP = 40;
const STEPS_A_REPORT = 25;
const [FIRST_RATE, LAST_RATE] = [1.5, 0.3];

/** A counter of another temper each time, so that no one opponent's habits are learned. */
function anyTemper(chance: Chance): Temper {
  const entries = Object.entries(COUNTER_TEMPER).map(([name, value]) => [
    name,
    value * 3 ** (2 * chance() - 1),
  ]);
  return Object.fromEntries(entries) as Temper;
}

function tune(file: string, { games, seed }: Record<'games' | 'seed', number>): void {
  const chance = chanceFrom(seed);
  const start: Model = { weights: TUNED_WEIGHTS, terms: TUNED_TERMS, leanings: TUNED_LEANINGS };
  const trainer = new Trainer(start, chance);
  const past = [start];
  const league: { share: number; enter: () => Entrant | null }[] = [
    { share: 55, enter: () => null },
    { share: 10, enter: () => learner(past[Math.floor(chance() * past.length)] ?? start, chance) },
    { share: 24, enter: () => scripted(counter(anyTemper(chance)), chance) },
    { share: 8, enter: () => scripted(rush, chance) },
    { share: 3, enter: () => scripted(fortress, chance) },
  ];
  const shares = league.map(({ share }) => share);
  for (let played = 1; played <= games; played++) {
    trainer.practise(league[drawIndex(shares, chance)]?.enter() ?? null);
    if (played % MATCHES_A_STEP === 0)
      trainer.step(FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (played / games));
    if (played % (MATCHES_A_STEP * STEPS_A_REPORT) !== 0 && played < games) continue;
    past.push(trainer.model);
    writeFileSync(file, sourceOf(trainer.model));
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
