import type { REST } from 'discord.js';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LoginThrottler, loginDelay } from '../../src/discord/gateway/login-limit.js';
import { DAY, HOUR, MINUTE } from '../../src/lib/time.js';

// Waits take no real time, and are cut short by a signal as Node's own are.
vi.mock('node:timers/promises', () => ({
  setTimeout: (ms: number, _: unknown, { signal }: { signal: AbortSignal }) =>
    new Promise((resolve, reject) => {
      setTimeout(resolve, ms);
      signal.addEventListener('abort', () => reject(signal.reason));
    }),
}));
vi.mock('discord.js', async (original) => ({
  ...(await original<object>()),
  SimpleIdentifyThrottler: class {
    waitForIdentify = () => new Promise((resolve) => setTimeout(resolve, 5000));
  },
}));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const OUTAGE = { get: () => Promise.reject(new Error('503')) } as unknown as REST;

function throttlerWith(remaining: number) {
  const said: string[] = [];
  const logins = { total: 1000, remaining, reset_after: DAY, max_concurrency: 1 };
  return { said, throttler: new LoginThrottler(logins, OUTAGE, (line) => said.push(line)) };
}

it.each([
  { shards: 1, isAccepted: false },
  { shards: 1, isAccepted: true },
  { shards: 8, isAccepted: false },
  { shards: 8, isAccepted: true },
])('a day of lost sessions leaves logins over, by its own count: %o', async ({ shards, isAccepted }) => {
  const { throttler, said } = throttlerWith(1000);
  let logins = 0;
  const loop = async (shard: number) => {
    for (;;) {
      await throttler.waitForIdentify(shard, new AbortController().signal);
      logins++;
      if (isAccepted) throttler.noteSessionBegan(shard);
    }
  };
  for (let shard = 0; shard < shards; shard++) void loop(shard);
  await vi.advanceTimersByTimeAsync(DAY - 1);
  expect(logins).toBeGreaterThan(500);
  expect(logins).toBeLessThan(1000);
  expect(said.at(-1)).toContain('the bot is waiting');
});

it('a wait ends on time though Discord keeps closing the idle connection', async () => {
  const { throttler, said } = throttlerWith(30);
  throttler.noteSessionBegan(0);
  const began = Date.now();
  let isLoggedIn = false;
  while (!isLoggedIn && Date.now() - began < DAY) {
    const connection = new AbortController();
    const login = throttler.waitForIdentify(0, connection.signal).then(
      () => true,
      () => false,
    );
    await vi.advanceTimersByTimeAsync(MINUTE);
    connection.abort();
    await vi.advanceTimersByTimeAsync(5000);
    isLoggedIn = await login;
  }
  expect(Math.round((Date.now() - began) / HOUR)).toBe(1);
  expect(said).toHaveLength(1);
});

it("a crash loop cannot use up a day's logins, however fast it goes", () => {
  let remaining = 1000;
  for (let now = 0; remaining > 0; remaining--) {
    now += loginDelay({ total: 1000, max_concurrency: 1, remaining, reset_after: DAY - now });
    if (now >= DAY) break;
  }
  expect(remaining).toBeGreaterThan(0);
});
