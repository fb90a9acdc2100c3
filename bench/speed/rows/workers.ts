import { assault } from '../../../src/games/assault/index.js';
import { GAMES } from '../../../src/games/index.js';
import { korea } from '../../../src/games/korea/index.js';
import { SECOND } from '../../../src/lib/time.js';
import { type Figure, judged, largest, noted } from '../figure.js';
import { BenchBot } from '../harness/bench-bot.js';
import { Duel } from '../harness/duel.js';

const MB = 1_000_000;
const RIVAL_MATCHES = 90;
const CHALLENGES_AT_ONCE = 10;
const REPLIES = 3;
const LONGEST_REPLY_SECONDS = 2;
const PAST_SETUP = 3;
const INPUTS_A_MATCH = 6;
/** Twice the target for a request, since none of the code has run before. */
const LONGEST_FIRST_BLOCK_MS = 50;

/** One person sets the computer 90 moves of the full war, and another then plays it at Assault. */
export function measureFairness(build: string): Promise<Figure[]> {
  return BenchBot.use({ build }, async (bot) => {
    await bot.start();
    const { alice, bob } = bot.sandbox.users;
    const duel = new Duel(bot, assault, [alice]);
    await duel.begin({ level: 'hard' });
    await duel.play(PAST_SETUP);
    await duel.findAwaited();

    const begin = (): Promise<void> =>
      new Duel(bot, korea, [bob], (_, request) => request()).begin({ level: 'hard', side: 'red' });
    for (let begun = 0; begun < RIVAL_MATCHES; begun += CHALLENGES_AT_ONCE)
      await Promise.all(Array.from({ length: CHALLENGES_AT_ONCE }, begin));
    // Moving the clock on would shorten the computer's search.
    duel.send = (_, request) => request();
    const waits: number[] = [];
    while (waits.length < REPLIES && waits.every((wait) => wait <= LONGEST_REPLY_SECONDS)) {
      await duel.play(1);
      const began = performance.now();
      await duel.findAwaited();
      waits.push((performance.now() - began) / SECOND);
    }
    return [
      judged(
        noted(`The computer's reply, longest of ${REPLIES}`, largest(waits), 's'),
        'at most',
        LONGEST_REPLY_SECONDS,
      ),
    ];
  });
}

/** A bot that has just started plays each game once, and then shows its replay and GIF. */
export function measureFirstUse(build: string): Promise<Figure[]> {
  return BenchBot.use({ build }, async (bot) => {
    await bot.start();
    const { residentBytes } = await bot.usageWhenIdle();
    const blocks: Figure[] = [];
    for (const game of GAMES) {
      const user = bot.sandbox.addUser({ name: game.id });
      const duel = new Duel(bot, game, [user]);
      await bot.usage({ watch: 'blocks' });
      await duel.begin({ level: 'normal' });
      await duel.look(user);
      const { longestBlockMs } = await bot.usage({ watch: 'nothing' });
      blocks.push(
        judged(
          noted(`${game.title}'s first pictures, longest hold on the loop`, longestBlockMs, 'ms'),
          'at most',
          LONGEST_FIRST_BLOCK_MS,
        ),
      );
      await duel.play(INPUTS_A_MATCH);
      await duel.resign();
      await duel.command(user, 'replay');
      await duel.fetchGif();
    }
    const { peakResidentBytes } = await bot.usage();
    return [
      ...blocks,
      noted('Resident memory after the start', residentBytes / MB, 'MB'),
      judged(noted('Resident memory, peak', peakResidentBytes / MB, 'MB'), 'at most', 300),
    ];
  });
}
