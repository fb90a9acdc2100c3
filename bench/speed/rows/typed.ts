import { setTimeout as sleep } from 'node:timers/promises';
import { korea } from '../../../src/games/korea/index.js';
import type { Game } from '../../../src/kit/game.js';
import { LONGEST_ORDERS } from '../../../src/kit/typed/reader.js';
import { SECOND } from '../../../src/lib/time.js';
import { MOST_REQUESTS } from '../../../src/matches/limits.js';
import { Chance } from '../../soak/chance.js';
import { type Figure, judged, largest, noted } from '../figure.js';
import { BenchBot } from '../harness/bench-bot.js';
import { Duel } from '../harness/duel.js';
import { MOST_REQUEST_MS, Stopwatch } from '../harness/stopwatch.js';
import { SAMPLE_TEXTS, subcommandsNamed, suggest } from '../harness/tour.js';

/** Each is repeated to the longest that is read, as is the command's own sample. */
const AWKWARD_TEXTS = ['\ufdfa', 'if:;', '1?;', '~1~,', 'hodl ', '1 ', 'a;'];
const PAST_SETUP = 4;
const CITIES = ['Seoul', 'Taegu', 'Pusan', 'Taejon', 'Inchon', 'Wonsan', 'Pyongyang', 'Kunsan'];
const KOREA_ORDERS = 40;

async function beginDuel(bot: BenchBot, game: Game): Promise<Duel> {
  const duel = new Duel(bot, game, [
    bot.sandbox.addUser({ name: 'first' }),
    bot.sandbox.addUser({ name: 'second' }),
  ]);
  await duel.begin();
  return duel;
}

async function typeAwkwardly(duel: Duel): Promise<void> {
  for (const { name, options = [] } of subcommandsNamed(duel.game.id)) {
    const full = `${duel.game.id} ${name}`;
    const [option, sample] = Object.entries(SAMPLE_TEXTS[full] ?? {})[0] ?? [];
    const declared = options.find((each) => each.name === option);
    const { user } = (await duel.findAwaited()) ?? {};
    if (!option || !declared || !user) continue;
    const length = ('max_length' in declared && declared.max_length) || LONGEST_ORDERS;
    for (const piece of [...AWKWARD_TEXTS, `${sample}; `]) {
      const values = { match: String(duel.matchId), [option]: piece.repeat(length).slice(0, length) };
      const label = `/${name} of ${JSON.stringify(piece.replace('\ufdfa', 'U+FDFA'))} repeated`;
      await duel.command(user, name, values, label);
      if ('autocomplete' in declared && declared.autocomplete)
        await suggest(duel, user, full, values, option, `${label}: suggestions`);
    }
    duel.forgetPanels();
  }
}

/** Sends the longest and most awkward texts to each command that takes one, after doing so in another match. */
export function measureTyped(build: string, games: readonly Game[], listed: number): Promise<Figure[]> {
  return BenchBot.use({ build }, async (bot) => {
    await bot.start();
    const stopwatch = new Stopwatch();
    for (const game of games) {
      for (const isWarmUp of [true, false]) {
        const duel = await beginDuel(bot, game);
        await duel.play(PAST_SETUP);
        const timed = stopwatch.senderFor(bot, (name) => `${game.id} ${name}`);
        if (!isWarmUp) duel.send = timed;
        await typeAwkwardly(duel);
      }
    }
    const worst = largest([...stopwatch.worstMs.values()]);
    return [
      judged(noted('Event-loop CPU, the costliest', worst, 'ms'), 'at most', MOST_REQUEST_MS),
      ...stopwatch.listSlowest(listed),
    ];
  });
}

/** One person sends a long Korea turn again and again, as often as the limits let them. */
async function repeatTurn(
  bot: BenchBot,
  duel: Duel,
  name: string,
  ordersAt: (count: number) => string,
): Promise<Figure[]> {
  const { user } = (await duel.findAwaited()) ?? {};
  if (!user) throw new Error('Nobody is to move');
  await duel.command(user, 'order', { orders: ordersAt(0) });
  await bot.skip(MOST_REQUESTS.perMs);

  const [before, began] = [await bot.usageWhenIdle(), performance.now()];
  let answered = 0;
  while (answered < MOST_REQUESTS.count && performance.now() < began + MOST_REQUESTS.perMs) {
    await duel.command(user, 'order', { orders: ordersAt(++answered) });
    await sleep(
      Math.max(0, began + (answered * MOST_REQUESTS.perMs) / MOST_REQUESTS.count - performance.now()),
    );
  }
  const cpuMs = (await bot.usage()).loopCpuMs - before.loopCpuMs;
  await bot.skip(MOST_REQUESTS.perMs);
  return [
    noted(`${name}: requests answered in 10 s`, answered),
    noted(`${name}: event-loop CPU a request`, cpuMs / answered, 'ms'),
    judged(noted(`${name}: event-loop CPU in 10 s`, cpuMs / SECOND, 's'), 'under', 1),
  ];
}

export function measureRepeatedTurn(build: string): Promise<Figure[]> {
  return BenchBot.use({ build }, async (bot) => {
    await bot.start();
    const duel = await beginDuel(bot, korea);
    duel.send = (_, request) => request();
    const chance = new Chance(1);
    const ordersTo = (cityOf: (index: number) => string | undefined): string =>
      Array.from({ length: KOREA_ORDERS }, (_, index) => `${index + 1} to ${cityOf(index)}`).join('; ');
    return [
      ...(await repeatTurn(bot, duel, 'The same orders', () =>
        ordersTo((index) => CITIES[index % CITIES.length]),
      )),
      ...(await repeatTurn(bot, duel, 'New orders', () => ordersTo(() => chance.pick(CITIES)))),
    ];
  });
}
