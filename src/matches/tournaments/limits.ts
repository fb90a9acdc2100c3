import { DAY, SECOND } from '../../lib/time.js';
import type { TournamentFormat } from '../../store/tables/tournaments.js';

export const FEWEST_ENTRANTS = 2;
/** A larger round robin's crosstable cannot be read on a phone. */
export const MOST_ENTRANTS: Record<TournamentFormat, number> = { 'round-robin': 16, swiss: 256 };
export const MOST_SWISS_ROUNDS = 12;
export const LONGEST_TOURNAMENT_NAME = 60;
export const MOST_TOURNAMENTS_IN_A_SERVER = 10;
export const MOST_TOURNAMENTS_AN_ORGANISER = 3;
/** A tournament that nobody starts is cancelled after this long. */
export const ENTRY_LIFE_MS = 30 * DAY;
/** A running tournament is looked at this often even if nothing happens, in case one of its matches cannot end. */
export const CHECK_EVERY_MS = DAY;
/**
 * A match's start is about eight requests: its board, its thread, and a DM and a ping for each player. A channel takes
 * about five boards and five threads in five seconds. Each match's clock starts when the match does.
 */
export const START_BATCH = { matches: 4, everyMs: 5 * SECOND };
/** Between the batches of different tournaments, which together then take a third of the 50 requests a second that the bot may send. */
export const BATCH_GAP_MS = 2 * SECOND;
