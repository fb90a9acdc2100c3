import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { range } from 'es-toolkit/math/range';
import { createServices } from '../../../src/discord/services.js';
import { assault } from '../../../src/games/assault/index.js';
import { GAMES } from '../../../src/games/index.js';
import { navy } from '../../../src/games/navy/index.js';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { MOST_ENTRANTS, MOST_SWISS_ROUNDS, START_BATCH } from '../../../src/matches/tournaments/limits.js';
import { type Message, type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { IN_MEMORY, openStore } from '../../../src/store/index.js';
import { databaseIn } from '../../soak/bot-process.js';
import { Chance } from '../../soak/chance.js';
import { type Figure, judged, largest, median, noted, percentile } from '../figure.js';
import { BenchBot } from '../harness/bench-bot.js';
import { Duel } from '../harness/duel.js';
import { loopCpuMs } from '../harness/loop-cpu.js';
import { MOST_REQUEST_MS } from '../harness/stopwatch.js';

/** The other tournaments that start at the same moment: one in the large one's channel, and the rest elsewhere. */
const OTHERS = { count: 3, entrants: 16 };
const WARM_UP_INPUTS = 30;
const QUIET_MS = 10 * SECOND;
const INPUT_EVERY_MS = 200;
const PATIENCE_MS = 10 * MINUTE;
const TOO_MANY_REQUESTS = 429;

function cpuOf(work: () => unknown): number {
  const before = loopCpuMs();
  work();
  return loopCpuMs() - before;
}

/** The largest Swiss, played to its end on the host alone. */
export async function measurePairing(): Promise<Figure[]> {
  const store = openStore(IN_MEMORY);
  const [pairingMs, stepMs, endingMs]: [number[], number[], number[]] = [[], [], []];
  let [now, wokenAt, cpuAtStep] = [Date.now(), 0, 0];
  const { host } = createServices(store, GAMES, {
    now: () => now,
    listeners: [
      {
        onMatchEvents() {},
        onHostEvent(event) {
          if (event.type === 'tournament-changed' && event.change.type === 'paired')
            pairingMs.push(performance.now() - wokenAt);
        },
      },
    ],
  });
  const wake = (): void => {
    [wokenAt, cpuAtStep] = [performance.now(), loopCpuMs()];
    runner.wake();
  };
  const runner = host.tournaments.createRunner({
    onStep() {
      stepMs.push(loopCpuMs() - cpuAtStep);
      wake();
    },
    onFailure(error) {
      throw error;
    },
  });
  host.upkeep.online();
  const person = (id: string) => ({ id, name: id, requestId: id, guildId: 'server', isManager: true });
  const created = host.tournaments.create({
    ...{ name: 'Open', format: 'swiss', rounds: MOST_SWISS_ROUNDS, terms: { game: navy, pace: 'daily' } },
    ...{ organiser: person('organiser'), guildId: 'server', channelId: 'channel', wantsThread: true },
  });
  if (!created.ok) throw new Error(created.message);
  const [{ id }, chance] = [created.value, new Chance(7)];
  for (const each of range(MOST_ENTRANTS.swiss))
    host.tournaments.execute(id, person(`${each}`), { type: 'join' });
  host.tournaments.execute(id, person('organiser'), { type: 'start' });
  for (; host.tournaments.openIn('server').length > 0; now += START_BATCH.everyMs) {
    wake();
    await runner.drain();
    for (const matchId of store.matches.allOpen()) {
      const loser = person(chance.pick(store.matches.seats(matchId)).userId ?? '');
      endingMs.push(cpuOf(() => host.execute(matchId, loser, { type: 'resign', stage: 'play' })));
    }
  }
  const summaryMs = range(20).map(() => cpuOf(() => host.tournaments.summary(id)));
  await runner.stop();
  store.close();
  return [
    judged(noted('Rounds paired', pairingMs.length), 'exactly', MOST_SWISS_ROUNDS),
    noted('Pairing a round, median', median(pairingMs), 'ms'),
    judged(noted('Pairing a round, longest', largest(pairingMs), 'ms'), 'under', 1000),
    noted('Event-loop CPU to pair a round or start a batch, median', median(stepMs), 'ms'),
    judged(noted('The same, longest', largest(stepMs), 'ms'), 'under', 100),
    noted("Event-loop CPU for a match's ending, median", median(endingMs), 'ms'),
    judged(
      noted('Event-loop CPU for the final standings', median(summaryMs), 'ms'),
      'under',
      MOST_REQUEST_MS,
    ),
  ];
}

async function openTournament(
  bot: BenchBot,
  channelId: string,
  name: string,
  size: number,
): Promise<SandboxUser[]> {
  const players = range(size).map((each) => bot.sandbox.addUser({ name: `${name}-${each}` }));
  const options = { game: navy.id, format: 'swiss', name };
  const { message } = (await players[0]?.command(channelId, 'tournament create', options)) ?? {};
  for (const player of players) await player.click(message as Message, 'Join');
  return players;
}

/** Plays a match of two other people, at the pace of a quick player, and gives how long each answer took. */
async function timeAnswers(duel: Duel, isDone: () => boolean): Promise<number[]> {
  const waits: number[] = [];
  duel.send = async (_, request) => {
    await sleep(INPUT_EVERY_MS);
    const began = performance.now();
    const outcome = await request();
    waits.push(outcome.acknowledged ? performance.now() - began : Infinity);
    return outcome;
  };
  while (!isDone()) if ((await duel.play(1)) === 0) await duel.begin();
  return waits;
}

function readStarts(bot: BenchBot): { userId: string; createdAt: number }[] {
  const database = new Database(databaseIn(bot.folder), { readonly: true });
  const query =
    'SELECT userId, createdAt FROM matches JOIN seats ON matchId = id WHERE tournamentId NOT NULL';
  const starts = database.prepare<[], { userId: string; createdAt: number }>(query).all();
  database.close();
  return starts;
}

/** A large Swiss and a few small ones start their first round at once, through the sandbox with its rate limits on. */
export function measureRoundStart(entrants: number): Promise<Figure[]> {
  return BenchBot.use({}, async (bot) => {
    const { sandbox, clock } = bot;
    await bot.start();
    const hall = sandbox.addChannel({ name: 'hall' });
    const fields = [{ channelId: hall, players: await openTournament(bot, hall, 'large', entrants) }];
    for (const each of range(OTHERS.count)) {
      const channelId = each === 0 ? hall : sandbox.addChannel({ name: `room-${each}` });
      fields.push({
        channelId,
        players: await openTournament(bot, channelId, `small${each}`, OTHERS.entrants),
      });
    }
    const duel = new Duel(bot, assault, [sandbox.addUser({ name: 'one' }), sandbox.addUser({ name: 'two' })]);
    await duel.begin();
    await duel.play(WARM_UP_INPUTS);
    sandbox.setRateLimits(true);
    const timeQuietAnswers = (endsAt = performance.now() + QUIET_MS): Promise<number[]> =>
      timeAnswers(duel, () => performance.now() > endsAt);
    const before = await timeQuietAnswers();

    const [dmAt, pingAt] = [new Map<string, number>(), new Map<string, number>()];
    const sentAt: number[] = [];
    let refused = 0;
    sandbox.onRequest(({ method, path, status, audience, response }) => {
      const now = Date.now() + clock.aheadMs;
      if (/^\/(channels|users)/.test(path)) sentAt.push(now);
      if (status === TOO_MANY_REQUESTS) refused++;
      if (status !== 200 || method !== 'POST' || !path.endsWith('/messages')) return;
      if (audience !== 'public' && !dmAt.has(audience)) dmAt.set(audience, now);
      for (const { id } of (response as Message).mentions) if (!pingAt.has(id)) pingAt.set(id, now);
    });
    await bot.usage({ watch: 'blocks' });
    const began = performance.now();
    for (const { channelId, players } of fields) {
      const { message } = (await players[0]?.command(channelId, 'tournament start')) ?? {};
      if (!textOf(message)?.includes('has started')) throw new Error(`It did not start: ${textOf(message)}`);
    }
    const called = fields.flatMap(({ players }) => players).length - (entrants % 2);
    const during = await timeAnswers(
      duel,
      () =>
        [...pingAt.keys()].filter((id) => dmAt.has(id)).length >= called ||
        performance.now() - began > PATIENCE_MS,
    );
    const [seconds, { longestBlockMs }] = [
      (performance.now() - began) / SECOND,
      await bot.usage({ watch: 'nothing' }),
    ];
    const quiet = [...before, ...(await timeQuietAnswers())];

    const starts = readStarts(bot);
    const lagsTo = (times: Map<string, number>): number[] =>
      starts.map(({ userId, createdAt }) => ((times.get(userId) ?? Infinity) - createdAt) / SECOND);
    const busiest = largest(
      sentAt.map((from) => sentAt.filter((at) => at >= from && at < from + SECOND).length),
    );
    return [
      judged(noted('Players whose match started', starts.length), 'exactly', called),
      noted('Until the last was pinged', seconds, 's'),
      judged(noted('429s', refused), 'exactly', 0),
      judged(noted('Requests in the busiest second', busiest), 'at most', 50),
      judged(
        noted("From a match's start to its player's DM, longest", largest(lagsTo(dmAt)), 's'),
        'under',
        5,
      ),
      judged(noted('The same to their ping', largest(lagsTo(pingAt)), 's'), 'under', 15),
      noted("Another match's answers, median, before and after", median(quiet), 'ms'),
      judged(noted('The same meanwhile, against that', median(during) / median(quiet), '×'), 'at most', 1.5),
      judged(noted('The same meanwhile, p99', percentile(during, 0.99), 'ms'), 'under', 250),
      noted('Longest hold on the event loop', longestBlockMs, 'ms'),
      judged(noted('Errors logged', bot.process.errors.length), 'exactly', 0),
    ];
  });
}
