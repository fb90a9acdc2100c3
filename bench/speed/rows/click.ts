import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES } from '../../../src/games/assault/rules/board.js';
import type { AnsweredRequest } from '../../../src/sandbox/index.js';
import { type Figure, judged, median, noted, percentile } from '../figure.js';
import type { SeededMatch } from '../harness/seeded-match.js';
import { SeededServer } from '../harness/seeded-server.js';
import { baselinePictureMs } from '../pictures/baseline.js';

const MATCHES = 40;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 8;
/** Long enough for the bot to deliver what the move before has led to. */
const PAUSE_MS = 40;
/** Past the age at which the bot defers, and well short of Discord's three seconds. */
const STALL_MS = 1600;
const STALLS = 3;

/** Plays one move. Gives its last tap, and the requests that were for the mover's eyes, by tap. */
async function timeMove(
  match: SeededMatch,
  requests: AnsweredRequest[],
): Promise<{ ms: number; requests: number }> {
  const userId = match.users[match.toMove].id;
  const tapsBefore = match.taps.length;
  requests.length = 0;
  await match.move();
  await sleep(PAUSE_MS);
  const made = requests.filter(({ audience }) => audience === userId).length;
  return { ms: match.taps.at(-1)?.waitMs ?? Number.NaN, requests: made / (match.taps.length - tapsBefore) };
}

async function measure(server: SeededServer): Promise<Figure[]> {
  const requests: AnsweredRequest[] = [];
  server.bot.sandbox.onRequest((request) => requests.push(request));
  await server.bot.start();
  const { matches } = server;
  for (const match of matches) for (const side of SIDES) await match.open(side);

  const clicks: Awaited<ReturnType<typeof timeMove>>[] = [];
  const baselines: number[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const match of matches.filter(({ isOver }) => !isOver)) {
      const click = await timeMove(match, requests);
      if (round >= 0) clicks.push(click);
    }
    if (round >= 0 && round % 2 === 0) baselines.push(baselinePictureMs());
  }

  let deferred = 0;
  for (const match of matches.filter(({ isOver }) => !isOver).slice(0, STALLS)) {
    const tapsBefore = match.taps.length;
    await server.bot.usage({ stallMs: STALL_MS });
    await match.move();
    if (match.taps[tapsBefore]?.wasDeferred) deferred++;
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

export function measureClick(build: string): Promise<Figure[]> {
  return SeededServer.use({ build, matches: MATCHES }, measure);
}
