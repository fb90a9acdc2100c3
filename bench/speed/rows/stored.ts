import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseIn } from '../../soak/bot-process.js';
import { Chance } from '../../soak/chance.js';
import { type Figure, judged, median, noted } from '../figure.js';
import { SeededServer, type SeededServerOptions } from '../harness/seeded-server.js';
import { otherServer } from '../harness/servers.js';
import type { MatchPlace } from '../seed.js';

const MATCHES = 300;
const STARTS = 9;
const WARM_UP_MOVES = 50;
const MOVES = 600;
/** Leaves time for what a move leads to, so that one bot's deliveries do not slow the other's answer. */
const PAUSE_MS = 15;
const MATCHES_A_SERVER = 50;
const MATCHES_A_PERSON = 4;
const MOST_APART = 1.2;

function optionsFor(matches: number): SeededServerOptions {
  const chance = new Chance(4);
  const people = Math.ceil((2 * matches) / MATCHES_A_PERSON);
  const id = (kind: number, index: number): string => `${kind}${String(index).padStart(17, '0')}`;
  const otherServers = Math.ceil(matches / MATCHES_A_SERVER);
  const others = Array.from({ length: matches - MATCHES }, (_, index): MatchPlace => {
    const [server, south] = [chance.below(otherServers), chance.below(people)];
    return {
      south: id(4, south),
      north: id(4, (south + 1 + chance.below(people - 1)) % people),
      guildId: otherServer(server),
      channelId: id(5, server),
      boardId: id(6, index),
    };
  });
  return { matches: MATCHES, others, otherServers };
}

/** From launch to the first picture, so that nothing which is put off until after logging in is missed. */
async function timeStart(server: SeededServer, round: number): Promise<number> {
  const began = performance.now();
  await server.bot.start();
  await server.matches[round]?.open('south');
  return performance.now() - began;
}

async function timeMove(server: SeededServer, round: number): Promise<number> {
  const match = server.matches[round % MATCHES];
  if (!match || match.isOver) return Number.NaN;
  await match.move();
  await sleep(PAUSE_MS);
  return match.taps.at(-1)?.waitMs ?? Number.NaN;
}

/** Takes turns between the servers, and swaps who goes first, so that noise falls on both alike. */
async function byTurns(
  servers: readonly SeededServer[],
  rounds: number,
  time: (server: SeededServer, round: number) => Promise<number>,
): Promise<number[]> {
  const times = new Map(servers.map((server) => [server, [] as number[]]));
  for (let round = 0; round < rounds; round++)
    for (const server of round % 2 ? servers.toReversed() : servers)
      times.get(server)?.push(await time(server, round));
  return [...times.values()].map((each) => median(each.filter((ms) => !Number.isNaN(ms))));
}

async function compare(servers: readonly SeededServer[], sizes: readonly number[]): Promise<Figure[]> {
  const starts = await byTurns(servers, STARTS, async (server, round) => {
    const ms = await timeStart(server, round);
    await server.bot.process.signal('SIGTERM');
    return ms;
  });
  for (const server of servers) await server.bot.start();
  await byTurns(servers, WARM_UP_MOVES, timeMove);
  const before = await Promise.all(servers.map((server) => server.bot.usage()));
  const moves = await byTurns(servers, MOVES, (server, round) => timeMove(server, WARM_UP_MOVES + round));
  const after = await Promise.all(servers.map((server) => server.bot.usage()));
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
      servers.map(({ bot }) => statSync(databaseIn(bot.folder)).size / 1e6),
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
  return SeededServer.use(optionsFor(sizes[0]), (small) =>
    SeededServer.use(optionsFor(sizes[1]), (large) => compare([small, large], sizes)),
  );
}
