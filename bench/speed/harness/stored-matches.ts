import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Sandbox } from '../../../src/sandbox/index.js';
import { databaseIn } from '../../soak/bot-process.js';
import type { MatchPlace } from '../seed.js';
import type { BenchBot } from './bench-bot.js';

/** Fills the bot's database with open Assault matches, and gives their ids. Each build seeds its own format. */
export async function seedFor({ build, folder }: BenchBot, places: readonly MatchPlace[]): Promise<number[]> {
  const file = pathToFileURL(join(build, 'dist/bench/speed/seed.js'));
  const { seedMatches }: typeof import('../seed.js') = await import(file.href);
  return seedMatches(databaseIn(folder), places);
}

/** Matches between people who are not in the sandbox, but for the first few, which `userId` plays. */
export function placeInOneServer(sandbox: Sandbox, count: number, userId: string, own: number): MatchPlace[] {
  const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, '0')}`;
  return Array.from({ length: count }, (_, index) => ({
    south: index < own ? userId : id(3, index),
    north: id(4, index),
    guildId: sandbox.guildId,
    channelId: sandbox.channels.general,
    boardId: id(6, index),
  }));
}
