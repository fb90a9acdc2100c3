import { setTimeout as sleep } from 'node:timers/promises';
import { boardMessage } from '../../../src/discord/messages/public/board.js';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { type Figure, judged, largest, median, noted, percentile } from '../figure.js';
import { Crowd } from '../harness/crowd.js';
import { DeliveryLog } from '../harness/delivery-log.js';
import type { Usage } from '../harness/probe.js';
import { movesShownBy, type SeededMatch } from '../harness/seeded-match.js';
import { SeededServer } from '../harness/seeded-server.js';
import { startWorkerLoad } from '../harness/worker-load.js';

/** At half the rate, while the code is compiled and the sprites are drawn. Its answers are not timed. */
const WARM_UP_SECONDS = 20;
const LONGEST_LAG_MS = MINUTE;
const LONGEST_ANSWER_MS = 3 * SECOND;

export interface LoadOptions {
  readonly matches: number;
  /** Moves a second. */
  readonly rate: number;
  readonly seconds: number;
  readonly typed?: boolean;
}

function cpuFigures(samples: readonly Usage[], own: NodeJS.CpuUsage, moves: number, forMs: number): Figure[] {
  const spent = (what: 'cpuMs' | 'busyMs'): number =>
    (samples.at(-1)?.[what] ?? 0) - (samples[0]?.[what] ?? 0);
  return [
    noted("Bot's CPU time a move, all threads", spent('cpuMs') / moves, 'ms'),
    noted("Bot's CPU, of one core", (100 * spent('cpuMs')) / forMs, '%'),
    noted("Bot's event loop busy", (100 * spent('busyMs')) / forMs, '%'),
    noted("Sandbox's and players' CPU, of one core", (own.user + own.system) / 10 / forMs, '%'),
  ];
}

/** Boards whose picture is not, byte for byte, what the database now holds. */
function countStale(server: SeededServer, matches: readonly SeededMatch[]): Promise<number> {
  return server.withHost(
    ({ views }) =>
      matches.filter(({ matchId, board, movesMade }) => {
        const [current, picture] = [views.publicBoard(matchId), board.attachments[0]];
        if (!current || !picture || current.match.turn !== movesMade) return true;
        const [expected] = boardMessage(current).files ?? [];
        return movesShownBy(board) !== movesMade || !expected?.data.equals(server.bot.sandbox.file(picture));
      }).length,
  );
}

async function measure(server: SeededServer, { rate, seconds }: LoadOptions): Promise<Figure[]> {
  const { sandbox } = server.bot;
  const [finished, ...matches] = server.matches;
  if (!finished) throw new Error('There are no matches');
  const crowd = new Crowd(matches);
  const deliveries = new DeliveryLog(matches, (userId) => crowd.pinged(userId));
  sandbox.onRequest((request) => deliveries.note(request));
  await server.bot.start();
  await finished.resign();
  await crowd.openPanels();
  const stopWorkerLoad = startWorkerLoad(server, finished);
  await crowd.play(Math.ceil((rate * WARM_UP_SECONDS) / 2), WARM_UP_SECONDS * SECOND);

  const refreshesBefore = deliveries.refreshes;
  const [began, ownBefore, forMs] = [performance.now(), process.cpuUsage(), seconds * SECOND];
  const usageBefore = await server.bot.usage();
  await crowd.play(rate * seconds, forMs);
  const [stoppedAt, own] = [performance.now(), process.cpuUsage(ownBefore)];
  const samples = [usageBefore, await server.bot.usage()];
  const refreshes = deliveries.refreshes - refreshesBefore;
  const workerLoad = stopWorkerLoad();
  const isCaughtUp = (): boolean => matches.every(({ board, movesMade }) => movesShownBy(board) >= movesMade);
  while (!isCaughtUp() && performance.now() < stoppedAt + LONGEST_LAG_MS) await sleep(100);
  const endedAt = performance.now();
  // Killed, since a bot that is asked to stop delivers a little more first.
  await server.bot.process.signal('SIGKILL');
  await workerLoad;

  const taps = matches.flatMap((match) => match.taps).filter(({ sentAt }) => sentAt >= began);
  const waits = taps.map(({ waitMs }) => waitMs);
  const allMoves = matches.flatMap((match) => match.moves);
  const moves = allMoves.filter(({ at }) => at >= began);
  const fights = allMoves.filter(({ isFight }) => isFight).length;
  const lags = deliveries.boardLags().map((ms) => ms / SECOND);
  const notices = deliveries.notices(endedAt);
  const late = waits.filter((ms) => ms > LONGEST_ANSWER_MS).length;
  for (const line of [...crowd.failures, ...server.bot.process.errors].slice(0, 10)) console.error(line);
  return [
    judged(noted('Moves taken a second', moves.length / seconds), 'at least', rate),
    noted('Matches that moved', matches.filter((match) => match.moves.length > 0).length),
    noted('Taps and commands', taps.length),
    noted('Answer, median', median(waits), 'ms'),
    judged(noted('Answer, p99', percentile(waits, 0.99), 'ms'), 'under', 250),
    noted('Answer, longest', largest(waits), 'ms'),
    judged(noted('Answers past 3 s', late), 'exactly', 0),
    noted('Of those, never acknowledged or filled in', waits.filter((ms) => ms === Infinity).length),
    noted('Panels refreshed, or filled in after a deferral', refreshes),
    noted('Fights', fights),
    judged(noted('Fights without exactly one report', Math.abs(fights - deliveries.reports)), 'exactly', 0),
    judged(noted('Turn notices', notices.length), 'at least', 1),
    noted('Wait of a notice, longest', largest(notices.map(({ waitMs }) => waitMs)), 'ms'),
    judged(
      noted('Notices that a board edit went before', notices.filter(({ passedBy }) => passedBy > 0).length),
      'exactly',
      0,
    ),
    noted('Board edits', deliveries.boardEdits),
    noted('Board lag, median', median(lags), 's'),
    judged(noted('Board lag, longest', largest(lags), 's'), 'at most', LONGEST_LAG_MS / SECOND),
    judged(
      noted('From the end of the load to the last board', (endedAt - stoppedAt) / SECOND, 's'),
      'at most',
      LONGEST_LAG_MS / SECOND,
    ),
    judged(noted('Boards not current by then', await countStale(server, matches)), 'exactly', 0),
    noted('Requests refused with a 429', deliveries.rateLimited),
    judged(noted('Errors logged', server.bot.process.errors.length), 'exactly', 0),
    ...cpuFigures(samples, own, moves.length, stoppedAt - began),
  ];
}

export function measureLoad(build: string, options: LoadOptions): Promise<Figure[]> {
  const isTyped = (): boolean => options.typed === true;
  return SeededServer.use({ build, matches: options.matches + 1, isTyped }, (server) =>
    measure(server, options),
  );
}
