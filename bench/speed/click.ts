import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES } from '../../src/games/assault/rules/board.js';
import type { AnsweredRequest } from '../../src/sandbox/index.js';
import { Arena } from './arena.js';
import { baselinePictureMs } from './baseline.js';
import { type Figure, judged, median, noted, percentile } from './figure.js';
import type { Table } from './table.js';

const TABLES = 40;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 8;
/** Long enough for the bot to deliver what the move before has led to. */
const PAUSE_MS = 40;
/** Past the age at which the bot defers, and well short of Discord's three seconds. */
const STALL_MS = 1600;
const STALLS = 3;

/** Plays one move. Gives its last tap, and the requests that were for the mover's eyes, by tap. */
async function timeMove(
  table: Table,
  requests: AnsweredRequest[],
): Promise<{ ms: number; requests: number }> {
  const userId = table.users[table.toMove].id;
  const tapsBefore = table.taps.length;
  requests.length = 0;
  await table.move();
  await sleep(PAUSE_MS);
  const made = requests.filter(({ audience }) => audience === userId).length;
  return { ms: table.taps.at(-1)?.waitMs ?? Number.NaN, requests: made / (table.taps.length - tapsBefore) };
}

async function measure(arena: Arena): Promise<Figure[]> {
  const requests: AnsweredRequest[] = [];
  arena.sandbox.onRequest((request) => requests.push(request));
  await arena.startBot();
  const { tables } = arena;
  for (const table of tables) for (const side of SIDES) await table.open(side);

  const clicks: Awaited<ReturnType<typeof timeMove>>[] = [];
  const baselines: number[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const table of tables.filter(({ isOver }) => !isOver)) {
      const click = await timeMove(table, requests);
      if (round >= 0) clicks.push(click);
    }
    if (round >= 0 && round % 2 === 0) baselines.push(baselinePictureMs());
  }

  let deferred = 0;
  for (const table of tables.filter(({ isOver }) => !isOver).slice(0, STALLS)) {
    const tapsBefore = table.taps.length;
    await arena.usage(STALL_MS);
    await table.move();
    if (table.taps[tapsBefore]?.wasDeferred) deferred++;
  }

  const times = clicks.map(({ ms }) => ms);
  return [
    noted('Moves clicked', clicks.length),
    noted('Click to picture, median', median(times), 'ms'),
    noted('Click to picture, p99', percentile(times, 0.99), 'ms'),
    noted("The baseline's picture alone", median(baselines), 'ms'),
    judged(noted('The median against the baseline', median(times) / median(baselines), '×'), 'under', 0.5),
    judged(
      noted('Clicks that took other than one request', clicks.filter((click) => click.requests !== 1).length),
      'exactly',
      0,
    ),
    judged(
      noted(`Clicks deferred and then filled in, of ${STALLS} on a stalled bot`, deferred),
      'exactly',
      STALLS,
    ),
  ];
}

export function measureClick(): Promise<Figure[]> {
  return Arena.use({ tables: TABLES }, measure);
}
