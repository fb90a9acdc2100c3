import type { Decision, Departure } from '../../store/tables/tournaments.js';

/** All of it is public. */
export type TournamentChange =
  | { readonly type: 'created' | 'started' | 'moved' | 'ended' }
  /** Someone joined, came back, was renamed or erased, or left before the start. A restore says this too. */
  | { readonly type: 'entrants-changed' }
  | { readonly type: 'departed'; readonly userId: string; readonly departure: Departure }
  | { readonly type: 'paired'; readonly round: number }
  | { readonly type: 'matches-started' }
  /** A pairing has its result, or an award has changed it, perhaps after the tournament's end. */
  | {
      readonly type: 'decided';
      readonly pairing: number;
      readonly decidedBy: Decision;
      readonly isAfterEnd: boolean;
    };

export interface TournamentEvent {
  readonly type: 'tournament-changed';
  readonly tournamentId: number;
  readonly guildId: string;
  /** The tournament's version after the change. */
  readonly version: number;
  readonly change: TournamentChange;
}
