import { type Figure, judged, median, noted } from './figure.js';
import type { Viewing } from './onlooker.js';
import type { Usage } from './probe.js';

const MB = 1_000_000;
/** Growth of 5% over half of the run would be a leak of under 1.5 KB a move. */
const LEVEL = 1.05;

/** `samples` are spread evenly over the run. */
export function memoryFigures(
  samples: readonly Usage[],
  moves: number,
  { computerMoves, stills, films }: Viewing & { computerMoves: number },
): Figure[] {
  const inQuarter = (quarter: number): number => {
    const [from, to] = [quarter - 1, quarter].map((edge) => Math.round((edge * samples.length) / 4));
    return median(samples.slice(from, to).map(({ residentBytes }) => residentBytes / MB));
  };
  const last = samples.at(-1);
  return [
    noted('Moves', moves),
    judged(noted("The computer's moves meanwhile", computerMoves), 'at least', 1),
    judged(noted('Steps of a replay meanwhile', stills), 'at least', 1),
    judged(noted('GIFs meanwhile', films), 'at least', 1),
    judged(noted('Workers running at the end', last?.workers ?? 0), 'at least', 2),
    ...[1, 2, 3, 4].map((quarter) =>
      noted(`Resident, median of quarter ${quarter}`, inQuarter(quarter), 'MB'),
    ),
    judged(noted('The last quarter against the second', inQuarter(4) / inQuarter(2), '×'), 'at most', LEVEL),
    judged(noted('Resident, peak', (last?.peakResidentBytes ?? Number.NaN) / MB, 'MB'), 'under', 300),
  ];
}
