import { type Level, parseLevel } from '../../kit/computer.js';
import type { PairingRow, TournamentRow } from '../../store/tables/tournaments.js';
import type { Terms } from '../terms.js';
import { rankEntrants, type Standing, winnerOf } from './standings.js';
import type { Tournament } from './tournament.js';

/** All that there is to know of a tournament. None of it is hidden. */
export interface TournamentSummary
  extends Pick<
    TournamentRow,
    | 'id'
    | 'guildId'
    | 'channelId'
    | 'name'
    | 'organiserId'
    | 'organiserName'
    | 'format'
    | 'stage'
    | 'reason'
    | 'round'
    | 'rounds'
    | 'version'
    | 'createdAt'
    | 'endedAt'
  > {
  /** The request that made it. */
  readonly requestId: string;
  /** Null if they cannot be read. It then starts no matches, but can be shown and cancelled. */
  readonly terms: Terms | null;
  readonly playsBothSides: boolean;
  readonly fillLevel: Level | null;
  /** The time of day at which it is cancelled, unless it has been started. */
  readonly expiresAt: number | null;
  /** Best first. Before the start, that is the order of joining. */
  readonly standings: readonly Standing[];
  readonly pairings: readonly PairingRow[];
  /** Null until it is over. */
  readonly winner: Standing | null;
}

export function summariseTournament(tournament: Tournament): TournamentSummary {
  const { row, tables, context } = tournament;
  const pairings = tables.pairings(row.id);
  const standings = rankEntrants(tournament.entrants, pairings);
  return {
    ...row,
    requestId: row.origin,
    terms: tournament.terms,
    playsBothSides: row.playsBothSides === 1,
    fillLevel: parseLevel(row.fillLevel),
    expiresAt: row.stage === 'open' && row.dueAt !== null ? context.uptime.toTimeOfDay(row.dueAt) : null,
    standings,
    pairings,
    winner: row.stage === 'over' ? winnerOf(standings) : null,
  };
}
