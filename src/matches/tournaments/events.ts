import type { Departure } from '../../store/tables/tournaments.js';

/** All of it is public. */
export type TournamentChange =
  | { readonly type: 'created' | 'started' | 'ended' }
  /** Someone joined, came back, was renamed or erased, or left before the start. A restore says this too. */
  | { readonly type: 'entrants-changed' }
  | { readonly type: 'departed'; readonly userId: string; readonly departure: Departure }
  | { readonly type: 'paired'; readonly round: number }
  | { readonly type: 'matches-started' }
  /** A pairing has its result, or an award has changed it, perhaps after the tournament's end. */
  | { readonly type: 'decided'; readonly pairing: number };

export interface TournamentEvent {
  readonly type: 'tournament-changed';
  readonly tournamentId: number;
  readonly guildId: string;
  readonly change: TournamentChange;
}
