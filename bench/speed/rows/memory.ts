import { type Figure, judged, median, noted } from '../figure.js';
import { SeededServer } from '../harness/seeded-server.js';
import { startWorkerLoad } from '../harness/worker-load.js';

const MB = 1_000_000;
const LEVEL = 1.05;
const MOVES_AT_ONCE = 4;
const SAMPLES = 200;

async function measure(server: SeededServer, moves: number): Promise<Figure[]> {
  const [finished, ...waiting] = server.matches;
  if (!finished) throw new Error('There are no matches');
  await server.bot.start();
  await finished.resign();
  const stopWorkerLoad = startWorkerLoad(server, finished);

  const resident: number[] = [];
  let [begun, made] = [0, 0];
  const playOn = async (): Promise<void> => {
    while (begun++ < moves) {
      const match = waiting.shift();
      if (!match) return;
      await match.move();
      if (!match.isOver) waiting.push(match);
      if (++made % Math.ceil(moves / SAMPLES) === 0)
        resident.push((await server.bot.usage()).residentBytes / MB);
    }
  };
  await Promise.all(Array.from({ length: MOVES_AT_ONCE }, playOn));
  const { workers, peakResidentBytes } = await server.bot.usage();
  const { computerMoves, frames, gifs } = await stopWorkerLoad();

  const inQuarter = (quarter: number): number =>
    median(resident.slice(((quarter - 1) * resident.length) / 4, (quarter * resident.length) / 4));
  return [
    judged(noted('Moves', made), 'exactly', moves),
    judged(noted("The computer's moves meanwhile", computerMoves), 'at least', 1),
    judged(noted('Steps of a replay meanwhile', frames), 'at least', 1),
    judged(noted('GIFs meanwhile', gifs), 'at least', 1),
    judged(noted('Workers running at the end', workers), 'at least', 2),
    ...[1, 2, 3, 4].map((quarter) =>
      noted(`Resident, median of quarter ${quarter}`, inQuarter(quarter), 'MB'),
    ),
    judged(noted('The last quarter against the second', inQuarter(4) / inQuarter(2), '×'), 'at most', LEVEL),
    judged(noted('Resident, peak', peakResidentBytes / MB, 'MB'), 'under', 300),
  ];
}

/** Plays as fast as the bot answers, so that the figure does not depend on the machine's keeping up with a rate. */
export function measureMemory(build: string, matches: number, moves: number): Promise<Figure[]> {
  return SeededServer.use({ build, matches: matches + 1, isTyped: (match) => match % 2 === 0 }, (server) =>
    measure(server, moves),
  );
}
