import { dirname } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { findLogLeaks } from '../../bench/soak/audit/leaks.js';
import { BotProcess, type Launch } from '../../bench/soak/bot-process.js';
import type { World } from './world.js';

/** Waits for something that comes in its own time, however loaded the machine. */
export function until<T>(condition: () => T | Promise<T>, interval = 20) {
  return vi.waitUntil(condition, { timeout: 40_000, interval });
}

/** The built bot on a world's sandbox and database. Whatever it prints is checked for tokens and armies. */
export function spawnBot(world: World, launch: Partial<Launch> = {}) {
  const { token, apiUrl } = world.sandbox;
  const clockAheadMs = Math.max(0, world.now() - Date.now());
  const bot = new BotProcess({ folder: dirname(world.databasePath), token, apiUrl, clockAheadMs, ...launch });
  onTestFinished(async () => {
    await bot.signal('SIGKILL');
    expect(findLogLeaks(bot.output, launch.token ?? token)).toEqual([]);
  });
  return bot;
}

/** Replaces the world's own bot with one in a real process. */
export async function handOver(world: World, launch: Partial<Launch> = {}) {
  await world.stopBot();
  const bot = spawnBot(world, launch);
  expect(await bot.ready, bot.output).toBe(true);
  return bot;
}
