import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../../src/games/index.js';
import type { Game } from '../../../src/kit/game.js';
import { SECOND } from '../../../src/lib/time.js';
import { Chance } from '../../soak/chance.js';
import { type Figure, judged, median, noted, percentile } from '../figure.js';
import { BenchBot } from '../harness/bench-bot.js';
import { Duel } from '../harness/duel.js';

const MATCHES_A_GAME = 10;
const WARM_UP_INPUTS = 3;
const INPUTS_A_SECOND = 20;
const SECONDS = 12;

async function beginDuel(bot: BenchBot, game: Game): Promise<Duel> {
  const duel = new Duel(bot, game, [
    bot.sandbox.addUser({ name: 'first' }),
    bot.sandbox.addUser({ name: 'second' }),
  ]);
  await duel.begin();
  await duel.play(WARM_UP_INPUTS);
  return duel;
}

/** Inputs fall due at random times in matches of all five games, whether or not earlier ones were answered. */
export function measureMixedLoad(build: string): Promise<Figure[]> {
  return BenchBot.use({ build }, async (bot) => {
    await bot.start();
    const idle: Duel[] = [];
    for (let round = 0; round < MATCHES_A_GAME; round++)
      for (const game of GAMES) idle.push(await beginDuel(bot, game));
    const waits: { game: Game; ms: number }[] = [];
    for (const duel of idle) {
      duel.send = async (_, request) => {
        const began = performance.now();
        const outcome = await request();
        waits.push({ game: duel.game, ms: outcome.acknowledged ? performance.now() - began : Infinity });
        return outcome;
      };
    }
    bot.sandbox.setRateLimits(true);

    const [before, began, chance] = [await bot.usageWhenIdle(), performance.now(), new Chance(6)];
    const dueTimes = Array.from(
      { length: INPUTS_A_SECOND * SECONDS },
      () => began + chance.below(SECONDS * SECOND),
    );
    const playing: Promise<number>[] = [];
    for (const dueAt of dueTimes.sort((one, other) => one - other)) {
      await sleep(Math.max(0, dueAt - performance.now()));
      const duel = idle.shift();
      if (duel) playing.push(duel.play(1).finally(() => duel.isOver || idle.push(duel)));
    }
    const inputs = (await Promise.all(playing)).filter(Boolean).length;
    const [cpuMs, forMs] = [(await bot.usage()).loopCpuMs - before.loopCpuMs, performance.now() - began];
    const times = waits.map(({ ms }) => ms);
    return [
      noted('Inputs a second', inputs / SECONDS),
      ...GAMES.map((game) =>
        noted(
          `Answer in ${game.title}, median`,
          median(waits.filter((wait) => wait.game === game).map(({ ms }) => ms)),
          'ms',
        ),
      ),
      judged(noted('Answer, p99', percentile(times, 0.99), 'ms'), 'under', 250),
      noted('Event-loop CPU an input', cpuMs / inputs, 'ms'),
      noted('Event-loop CPU, of one core', (100 * cpuMs) / forMs, '%'),
      judged(noted('Errors logged', bot.process.errors.length), 'exactly', 0),
    ];
  });
}
