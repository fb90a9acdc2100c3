import { setTimeout as sleep } from 'node:timers/promises';
import { boardMessage } from '../../src/discord/messages/public.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { Arena } from './arena.js';
import { Crowd } from './crowd.js';
import { type Figure, judged, largest, median, noted, percentile } from './figure.js';
import { Ledger } from './ledger.js';
import type { Usage } from './probe.js';
import { startSideshow } from './sideshow.js';
import { movesShownBy, type Table } from './table.js';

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
function countStale(arena: Arena, tables: readonly Table[]): Promise<number> {
  return arena.withHost(
    ({ views }) =>
      tables.filter(({ matchId, board, movesMade }) => {
        const [current, picture] = [views.publicBoard(matchId), board.attachments[0]];
        if (!current || !picture || current.match.turn !== movesMade) return true;
        const [expected] = boardMessage(current).files ?? [];
        return movesShownBy(board) !== movesMade || !expected?.data.equals(arena.sandbox.file(picture));
      }).length,
  );
}

async function measure(arena: Arena, { rate, seconds }: LoadOptions): Promise<Figure[]> {
  const { sandbox } = arena;
  const [finished, ...tables] = arena.tables;
  if (!finished) throw new Error('The arena is empty');
  await arena.resign(finished);
  const crowd = new Crowd(tables);
  const ledger = new Ledger(tables, (userId) => crowd.pinged(userId));
  sandbox.onRequest((request) => ledger.note(request));
  await arena.startBot();
  await crowd.sitDown();
  const stopSideshow = startSideshow(arena, finished);
  await crowd.play(Math.ceil((rate * WARM_UP_SECONDS) / 2), WARM_UP_SECONDS * SECOND);

  const refreshesBefore = ledger.refreshes;
  const [began, ownBefore, forMs] = [performance.now(), process.cpuUsage(), seconds * SECOND];
  const usageBefore = await arena.usage();
  await crowd.play(rate * seconds, forMs);
  const [stoppedAt, own] = [performance.now(), process.cpuUsage(ownBefore)];
  const samples = [usageBefore, await arena.usage()];
  const refreshes = ledger.refreshes - refreshesBefore;
  const sideshow = stopSideshow();
  const isCaughtUp = (): boolean => tables.every(({ board, movesMade }) => movesShownBy(board) >= movesMade);
  while (!isCaughtUp() && performance.now() < stoppedAt + LONGEST_LAG_MS) await sleep(100);
  const endedAt = performance.now();
  // Killed, since a bot that is asked to stop delivers a little more first.
  await arena.bot.signal('SIGKILL');
  await sideshow;

  const taps = tables.flatMap((table) => table.taps).filter(({ sentAt }) => sentAt >= began);
  const waits = taps.map(({ waitMs }) => waitMs);
  const allMoves = tables.flatMap((table) => table.moves);
  const moves = allMoves.filter(({ at }) => at >= began);
  const fights = allMoves.filter(({ isFight }) => isFight).length;
  const lags = ledger.boardLags().map((ms) => ms / SECOND);
  const notices = ledger.notices(endedAt);
  const late = waits.filter((ms) => ms > LONGEST_ANSWER_MS).length;
  for (const line of [...crowd.failures, ...arena.bot.errors].slice(0, 10)) console.error(line);
  return [
    judged(noted('Moves taken a second', moves.length / seconds), 'at least', rate),
    noted('Matches that moved', tables.filter((table) => table.moves.length > 0).length),
    noted('Taps and commands', taps.length),
    noted('Answer, median', median(waits), 'ms'),
    judged(noted('Answer, p99', percentile(waits, 0.99), 'ms'), 'under', 250),
    noted('Answer, longest', largest(waits), 'ms'),
    judged(noted('Answers past 3 s', late), 'exactly', 0),
    noted('Of those, never acknowledged or filled in', waits.filter((ms) => ms === Infinity).length),
    noted('Panels refreshed, or filled in after a deferral', refreshes),
    noted('Fights', fights),
    judged(noted('Fights without exactly one report', Math.abs(fights - ledger.reports)), 'exactly', 0),
    judged(noted('Turn notices', notices.length), 'at least', 1),
    noted('Wait of a notice, longest', largest(notices.map(({ waitMs }) => waitMs)), 'ms'),
    judged(
      noted('Notices that a board edit went before', notices.filter(({ passedBy }) => passedBy > 0).length),
      'exactly',
      0,
    ),
    noted('Board edits', ledger.boardEdits),
    noted('Board lag, median', median(lags), 's'),
    judged(noted('Board lag, longest', largest(lags), 's'), 'at most', LONGEST_LAG_MS / SECOND),
    judged(
      noted('From the end of the load to the last board', (endedAt - stoppedAt) / SECOND, 's'),
      'at most',
      LONGEST_LAG_MS / SECOND,
    ),
    judged(noted('Boards not current by then', await countStale(arena, tables)), 'exactly', 0),
    noted('Requests refused with a 429', ledger.rateLimited),
    judged(noted('Errors logged', arena.bot.errors.length), 'exactly', 0),
    ...cpuFigures(samples, own, moves.length, stoppedAt - began),
  ];
}

export function measureLoad(options: LoadOptions): Promise<Figure[]> {
  const isTyped = (): boolean => options.typed === true;
  return Arena.use({ tables: options.matches + 1, isTyped }, (arena) => measure(arena, options));
}
