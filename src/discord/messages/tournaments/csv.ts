import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { chunk } from 'es-toolkit/array/chunk';
import type { TournamentSummary } from '../../../matches/tournaments/summary.js';
import type { Message, Upload } from '../../message.js';
import { boldName, indexStandings } from './words.js';

const UNNAMED = 'a former player';
/** The largest tournament has 3,000 rows, and other answers must not wait for them all. */
const ROWS_AT_A_TIME = 100;

/** The byte-order mark makes a spreadsheet read it as UTF-8, and a name that looks like a formula gets an apostrophe. */
async function csvFile(name: string, rows: Record<string, string | number | null>[]): Promise<Upload> {
  const options = { escape_formulas: true, quoted_match: /[\r\n\t;]/ };
  let text = '';
  for (const some of chunk(rows, ROWS_AT_A_TIME)) {
    await nextTurn();
    text += stringify(some, { ...options, header: !text, bom: !text, record_delimiter: 'windows' });
  }
  return { name, data: Buffer.from(text) };
}

/** Call once the first round is paired. */
export async function csvMessage(tournament: TournamentSummary): Promise<Message> {
  const { id, standings, pairings, terms } = tournament;
  const byNumber = indexStandings(tournament);
  const nameAt = (number: number): string => byNumber.get(number)?.entrant.name ?? UNNAMED;
  const [firstSide = null, secondSide = null] =
    terms?.game.rules.seats.map((side) => terms.game.seatName(side)) ?? [];
  const table = standings.map(({ place, entrant, points, buchholz, headToHead, sonnebornBerger }) => ({
    place,
    player: entrant.name ?? UNNAMED,
    points,
    buchholz,
    head_to_head: headToHead,
    sonneborn_berger: sonnebornBerger,
    seed: entrant.seed,
    departure: entrant.departure,
  }));
  const matches = pairings.map(
    ({ round, playedIn, first, second, decidedBy, firstPoints, secondPoints }) => ({
      round,
      match: playedIn,
      first_player: nameAt(first),
      first_side: second === null ? null : firstSide,
      first_points: decidedBy && firstPoints,
      second_player: second === null ? null : nameAt(second),
      second_side: second === null ? null : secondSide,
      second_points: decidedBy && second !== null ? secondPoints : null,
      decided_by: decidedBy,
    }),
  );
  return {
    content: `The standings of ${boldName(tournament)}, and all its matches${tournament.stage === 'running' ? ' so far' : ''}.`,
    files: [
      await csvFile(`tournament-${id}-standings.csv`, table),
      await csvFile(`tournament-${id}-matches.csv`, matches),
    ],
  };
}
