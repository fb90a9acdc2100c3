import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { SECOND } from '../../../src/lib/time.js';
import type { Message } from '../../../src/sandbox/index.js';
import { type Figure, judged, noted, percentile } from '../figure.js';
import { BenchBot } from '../harness/bench-bot.js';
import { Crowd } from '../harness/crowd.js';
import { DeliveryLog } from '../harness/delivery-log.js';
import { SeededServer } from '../harness/seeded-server.js';
import { startWorkerLoad } from '../harness/worker-load.js';

const MATCHES = 400;
/** Moves a second while the cost of a picture is measured. A tapped move leads to about three pictures. */
const STEADY_RATE = 30;
const PICTURES_A_MOVE = 3;
const STEADY_SECONDS = 6;
const BARE_WARM_UP_CLICKS = 1500;
const STEP_SECONDS = 4;
/** At the warm-up's cost the first step would keep the loop this busy, and each is this much faster than the last. */
const FIRST_LOAD = 0.7;
const STEP_UP = 1.15;
const FAILURES_TO_STOP = 2;
const LONGEST_P99_MS = 250;

async function measurePictures(
  bot: BenchBot,
  load: () => Promise<unknown>,
): Promise<{ cpuMs: number; pictures: number }> {
  let pictures = 0;
  bot.sandbox.onRequest(({ body, status }) => {
    const sent = body as { attachments?: unknown[]; data?: { attachments?: unknown[] } } | undefined;
    if (status < 300) pictures += (sent?.data ?? sent)?.attachments?.length ?? 0;
  });
  const before = await bot.usage();
  await load();
  return { cpuMs: (await bot.usage()).loopCpuMs - before.loopCpuMs, pictures };
}

function measureBare(picture: Buffer, folder: string): Promise<number> {
  const settings = { PICTURE_PATH: join(folder, 'board.png') };
  writeFileSync(settings.PICTURE_PATH, picture);
  const main = fileURLToPath(new URL('../harness/bare-bot.js', import.meta.url));
  return BenchBot.use({ main, settings }, async (bot) => {
    await bot.start();
    const { alice } = bot.sandbox.users;
    const message = (await alice.command(bot.sandbox.channels.general, 'picture')).message as Message;
    const rate = STEADY_RATE * PICTURES_A_MOVE;
    for (let click = 0; click < BARE_WARM_UP_CLICKS; click++) await alice.click(message, 'Again');
    const { cpuMs, pictures } = await measurePictures(bot, () =>
      Promise.all(
        Array.from({ length: rate * STEADY_SECONDS }, (_, index) =>
          sleep((index * SECOND) / rate).then(() => alice.click(message, 'Again')),
        ),
      ),
    );
    return cpuMs / pictures;
  });
}

/** The fastest step at which every move was taken, and answered in time. */
async function findCapacity(server: SeededServer, crowd: Crowd, firstRate: number): Promise<number> {
  let best = 0;
  for (let [rate, failures] = [firstRate, 0]; failures < FAILURES_TO_STOP; rate = Math.ceil(rate * STEP_UP)) {
    const began = performance.now();
    await crowd.play(rate * STEP_SECONDS, STEP_SECONDS * SECOND);
    const waits = server.matches.flatMap(({ taps }) =>
      taps.filter(({ sentAt }) => sentAt >= began).map(({ waitMs }) => waitMs),
    );
    const moves = server.matches.flatMap(({ moves }) => moves.filter(({ at }) => at >= began)).length;
    const isMet = moves >= rate * STEP_SECONDS && percentile(waits, 0.99) < LONGEST_P99_MS;
    [best, failures] = isMet ? [rate, 0] : [best, failures + 1];
  }
  // No step was met, so the first was already too fast.
  return best === 0 && firstRate > STEADY_RATE / 2
    ? findCapacity(server, crowd, Math.floor(firstRate / 2))
    : best;
}

export function measureCapacity(build: string): Promise<Figure[]> {
  return SeededServer.use({ build, matches: MATCHES + 1 }, async (server) => {
    const { bot } = server;
    const [finished, ...matches] = server.matches;
    if (!finished) throw new Error('There are no matches');
    const crowd = new Crowd(matches);
    const deliveries = new DeliveryLog(matches, (userId) => crowd.pinged(userId));
    bot.sandbox.onRequest((request) => deliveries.note(request));
    await bot.start();
    await finished.resign();
    await crowd.openPanels();
    const moves = STEADY_RATE * STEADY_SECONDS;
    const playSteadily = (): Promise<void> => crowd.play(moves, STEADY_SECONDS * SECOND);
    const stopWorkerLoad = startWorkerLoad(server, finished);
    const warmUp = await measurePictures(bot, playSteadily);
    const capacity = await findCapacity(
      server,
      crowd,
      Math.ceil((FIRST_LOAD * SECOND * moves) / warmUp.cpuMs),
    );
    const workerLoad = stopWorkerLoad();
    // This comes last, when V8 has had time to compile all that a move runs.
    const { cpuMs, pictures } = await measurePictures(bot, playSteadily);
    await bot.process.signal('SIGKILL');
    const [picture] = matches[0]?.panel('south')?.attachments ?? [];
    if (!picture) throw new Error('No picture was sent');
    const bareMs = await measureBare(bot.sandbox.file(picture), bot.folder);
    await workerLoad;
    return [
      noted('Event-loop CPU a move', cpuMs / moves, 'ms'),
      noted('Pictures a move', pictures / moves),
      noted('Event-loop CPU a picture', cpuMs / pictures, 'ms'),
      noted('The same for bare discord.js', bareMs, 'ms'),
      judged(noted('A picture against bare discord.js', cpuMs / pictures / bareMs, '×'), 'at most', 1.5),
      { ...noted(`Tapped moves a second, with p99 under ${LONGEST_P99_MS} ms`, capacity), leastRatio: 1.5 },
      judged(noted('Errors logged', bot.process.errors.length), 'exactly', 0),
    ];
  });
}
