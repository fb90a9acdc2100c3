import { Arena } from './arena.js';
import { type Figure, judged, median, noted } from './figure.js';
import { startSideshow } from './sideshow.js';

const MB = 1_000_000;
const LEVEL = 1.05;
const MOVES_AT_ONCE = 4;
const SAMPLES = 200;

async function measure(arena: Arena, moves: number): Promise<Figure[]> {
  const [finished, ...waiting] = arena.tables;
  if (!finished) throw new Error('The arena is empty');
  await arena.resign(finished);
  await arena.startBot();
  const stopSideshow = startSideshow(arena, finished);

  const resident: number[] = [];
  let [begun, made] = [0, 0];
  const playOn = async (): Promise<void> => {
    while (begun++ < moves) {
      const table = waiting.shift();
      if (!table) return;
      await table.move();
      if (!table.isOver) waiting.push(table);
      if (++made % Math.ceil(moves / SAMPLES) === 0) resident.push((await arena.usage()).residentBytes / MB);
    }
  };
  await Promise.all(Array.from({ length: MOVES_AT_ONCE }, playOn));
  const { workers, peakResidentBytes } = await arena.usage();
  const { computerMoves, stills, films } = await stopSideshow();

  const inQuarter = (quarter: number): number =>
    median(resident.slice(((quarter - 1) * resident.length) / 4, (quarter * resident.length) / 4));
  return [
    judged(noted('Moves', made), 'exactly', moves),
    judged(noted("The computer's moves meanwhile", computerMoves), 'at least', 1),
    judged(noted('Steps of a replay meanwhile', stills), 'at least', 1),
    judged(noted('GIFs meanwhile', films), 'at least', 1),
    judged(noted('Workers running at the end', workers), 'at least', 2),
    ...[1, 2, 3, 4].map((quarter) =>
      noted(`Resident, median of quarter ${quarter}`, inQuarter(quarter), 'MB'),
    ),
    judged(noted('The last quarter against the second', inQuarter(4) / inQuarter(2), '×'), 'at most', LEVEL),
    judged(noted('Resident, peak', peakResidentBytes / MB, 'MB'), 'under', 300),
  ];
}

/** Plays as fast as the bot answers, so that the figure does not depend on the machine's keeping up with a rate. */
export function measureMemory(matches: number, moves: number): Promise<Figure[]> {
  return Arena.use({ tables: matches + 1, isTyped: (table) => table % 2 === 0 }, (arena) =>
    measure(arena, moves),
  );
}
