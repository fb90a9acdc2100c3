import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseIn } from '../soak/bot-process.js';
import { Chance } from '../soak/chance.js';
import { Arena, type ArenaOptions } from './arena.js';
import { type Figure, judged, median, noted } from './figure.js';
import type { Placing } from './seed.js';
import { otherServer } from './servers.js';

const TABLES = 300;
const STARTS = 9;
const WARM_UP_MOVES = 50;
const MOVES = 600;
/** Leaves time for what a move leads to, so that one bot's deliveries do not slow the other's answer. */
const PAUSE_MS = 15;
const MATCHES_A_SERVER = 50;
const MATCHES_A_PERSON = 4;
const MOST_APART = 1.2;

function optionsFor(matches: number): ArenaOptions {
  const chance = new Chance(4);
  const people = Math.ceil((2 * matches) / MATCHES_A_PERSON);
  const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, '0')}`;
  const otherServers = Math.ceil(matches / MATCHES_A_SERVER);
  const others = Array.from({ length: matches - TABLES }, (_, index): Placing => {
    const [server, south] = [chance.below(otherServers), chance.below(people)];
    return {
      south: id(4, south),
      north: id(4, (south + 1 + chance.below(people - 1)) % people),
      guildId: otherServer(server),
      channelId: id(5, server),
      boardId: id(6, index),
    };
  });
  // The day's backup would fall in the middle of the measuring.
  return { tables: TABLES, others, otherServers, settings: { BACKUP_KEEP: '0' } };
}

/** From launch to the first picture, so that nothing which is put off until after logging in is missed. */
async function timeStart(arena: Arena, round: number): Promise<number> {
  const began = performance.now();
  await arena.startBot();
  await arena.tables[round]?.open('south');
  return performance.now() - began;
}

async function timeMove(arena: Arena, round: number): Promise<number> {
  const table = arena.tables[round % TABLES];
  if (!table || table.isOver) return Number.NaN;
  await table.move();
  await sleep(PAUSE_MS);
  return table.taps.at(-1)?.waitMs ?? Number.NaN;
}

/** Takes turns between the arenas, and swaps who goes first, so that noise falls on both alike. */
async function byTurns(
  arenas: readonly Arena[],
  rounds: number,
  time: (arena: Arena, round: number) => Promise<number>,
): Promise<number[]> {
  const times = new Map(arenas.map((arena) => [arena, [] as number[]]));
  for (let round = 0; round < rounds; round++)
    for (const arena of round % 2 ? arenas.toReversed() : arenas)
      times.get(arena)?.push(await time(arena, round));
  return [...times.values()].map((each) => median(each.filter((ms) => !Number.isNaN(ms))));
}

async function compare(arenas: readonly Arena[], sizes: readonly number[]): Promise<Figure[]> {
  const starts = await byTurns(arenas, STARTS, async (arena, round) => {
    const ms = await timeStart(arena, round);
    await arena.bot.signal('SIGTERM');
    return ms;
  });
  for (const arena of arenas) await arena.startBot();
  await byTurns(arenas, WARM_UP_MOVES, timeMove);
  const before = await Promise.all(arenas.map((arena) => arena.usage()));
  const moves = await byTurns(arenas, MOVES, (arena, round) => timeMove(arena, WARM_UP_MOVES + round));
  const after = await Promise.all(arenas.map((arena) => arena.usage()));
  const cpu = after.map(({ cpuMs }, index) => (cpuMs - (before[index]?.cpuMs ?? 0)) / MOVES);

  const each = (name: string, values: readonly number[], unit: string): Figure[] =>
    values.map((value, index) =>
      noted(`${name}, ${sizes[index]?.toLocaleString('en')} matches`, value, unit),
    );
  const pair = (name: string, values: readonly number[]): Figure[] => [
    ...each(name, values, 'ms'),
    judged(
      noted(`${name}, slower against faster`, Math.max(...values) / Math.min(...values), '×'),
      'at most',
      MOST_APART,
    ),
  ];
  return [
    ...each(
      'Database',
      arenas.map(({ folder }) => statSync(databaseIn(folder)).size / 1e6),
      'MB',
    ),
    ...pair('Start-up', starts),
    ...pair('Answer to a move', moves),
    ...pair('CPU time a move', cpu),
  ];
}

/** Compares `most` stored matches with a tenth as many. */
export function measureStored(most: number): Promise<Figure[]> {
  const sizes = [Math.round(most / 10), most] as const;
  return Arena.use(optionsFor(sizes[0]), (small) =>
    Arena.use(optionsFor(sizes[1]), (large) => compare([small, large], sizes)),
  );
}
