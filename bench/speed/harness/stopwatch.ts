import { SECOND } from '../../../src/lib/time.js';
import { type Figure, noted } from '../figure.js';
import type { BenchBot } from './bench-bot.js';
import type { Sender } from './duel.js';

export const MOST_REQUEST_MS = 25;
const SLOWEST_LISTED = 10;

/** Measures the event loop's CPU time from each request to its answer, and keeps the worst under each name. */
export class Stopwatch {
  readonly worstMs = new Map<string, number>();

  senderFor(bot: BenchBot, describe: (name: string) => string): Sender {
    return async (name, request) => {
      bot.clock.aheadMs += SECOND;
      await bot.usage({ watch: 'answers' });
      const before = await bot.usageWhenIdle();
      const outcome = await request();
      const { loopCpuMs, answerCpuMs } = await bot.usage();
      const ms = (outcome.acknowledged ? answerCpuMs : loopCpuMs) - before.loopCpuMs;
      this.worstMs.set(describe(name), Math.max(ms, this.worstMs.get(describe(name)) ?? 0));
      return outcome;
    };
  }

  listSlowest(count = SLOWEST_LISTED): Figure[] {
    return [...this.worstMs]
      .sort(([, one], [, other]) => other - one)
      .slice(0, count)
      .map(([name, ms]) => noted(`  ${name}`, ms, 'ms'));
  }
}
