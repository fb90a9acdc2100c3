import { stringify } from 'csv-stringify/sync';
import type { TournamentSummary } from '../../../matches/tournaments/summary.js';
import type { Message, Upload } from '../../message.js';
import { boldName, indexStandings } from './words.js';

const UNNAMED = 'a former player';

/** The byte-order mark makes a spreadsheet read it as UTF-8, and a name that looks like a formula gets an apostrophe. */
function csvFile(name: string, rows: Record<string, string | number | null>[]): Upload {
  const options = { header: true, bom: true, escape_formulas: true, quoted_match: /[\r\n\t;]/ };
  return { name, data: Buffer.from(stringify(rows, { ...options, record_delimiter: 'windows' })) };
}

/** Call once the first round is paired. */
export function csvMessage(tournament: TournamentSummary): Message {
  const { id, standings, pairings, terms } = tournament;
  const byNumber = indexStandings(tournament);
  const nameAt = (number: number): string => byNumber.get(number)?.entrant.name ?? UNNAMED;
  const [firstSide = null, secondSide = null] = terms.game.rules.seats.map((side) =>
    terms.game.seatName(side),
  );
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
      csvFile(`tournament-${id}-standings.csv`, table),
      csvFile(`tournament-${id}-matches.csv`, matches),
    ],
  };
}
