// Who is in a tournament.

import { parseLevel } from '../../kit/computer.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { Departure, EntrantRow, TournamentRow } from '../../store/tables/tournaments.js';
import type { User } from '../commands.js';
import { NEWCOMER } from '../ratings/glicko.js';
import { computerOf, type Occupant, personOf } from '../seating.js';
import { FEWEST_ENTRANTS, MOST_ENTRANTS } from './limits.js';
import type { Tournament } from './tournament.js';

function addEntrant({ id, entrants, tables }: Tournament, occupant: Occupant): void {
  const number = (entrants.at(-1)?.number ?? 0) + 1;
  tables.addEntrant({ ...occupant, tournamentId: id, number, seed: null, departure: null });
}

/** After the start, only someone who has left or did not show up can come back. */
export function join(tournament: Tournament, user: User): Checked<null> {
  const { stage, format } = tournament.row;
  const entrant = tournament.entrantOf(user.id);
  if (entrant?.departure === null) return refuse('You are already in this tournament.');
  if (entrant?.departure === 'removed') return refuse('You were removed from this tournament.');
  if (entrant) tournament.tables.updateEntrant(entrant, { departure: null });
  else if (stage !== 'open') return refuse('This tournament has started, so it takes no new players.');
  else if (tournament.entrants.filter(({ departure }) => !departure).length >= MOST_ENTRANTS[format])
    return refuse(`This tournament is full: the limit is ${MOST_ENTRANTS[format]} players.`);
  else addEntrant(tournament, personOf(user));
  tournament.emit({ type: 'entrants-changed' });
  return allow(null);
}

/** Their matches that have not started become walkovers when their time comes. */
export function depart(tournament: Tournament, entrant: EntrantRow, departure: Departure): void {
  const { userId } = entrant;
  // A removed player's row stays until the start, so that they cannot join again.
  const isKept = tournament.row.stage !== 'open' || departure === 'removed';
  if (isKept) tournament.tables.updateEntrant(entrant, { departure });
  else tournament.tables.deleteEntrant(entrant);
  tournament.makeDue();
  tournament.emit(isKept && userId ? { type: 'departed', userId, departure } : { type: 'entrants-changed' });
}

/** By rating, and by lot among equals. The computer comes last. */
function seedEntrants({ context, row, entrants, tables }: Tournament): void {
  const ratingOf = ({ userId }: EntrantRow): number =>
    userId === null ? 0 : (context.store.ratings.get(row, userId) ?? NEWCOMER).rating;
  const drawn = entrants
    .map((entrant) => ({ entrant, rating: ratingOf(entrant), lot: context.random(2 ** 30) }))
    .sort((one, other) => other.rating - one.rating || one.lot - other.lot);
  for (const [index, { entrant }] of drawn.entries()) tables.updateEntrant(entrant, { seed: index + 1 });
}

/** How many rounds it has if it starts with so many players. The computer changes nothing, as it only stands for a bye. */
export function countRounds(
  { format, rounds }: Pick<TournamentRow, 'format' | 'rounds'>,
  players: number,
): number {
  const allMeetIn = players - 1 + (players % 2);
  return format === 'swiss' ? Math.min(rounds ?? Math.ceil(Math.log2(players)), allMeetIn) : allMeetIn;
}

export function start(tournament: Tournament): Checked<null> {
  const { row, tables, context } = tournament;
  if (row.stage !== 'open') return refuse('This tournament has already started.');
  const people = tournament.entrants.filter(({ departure }) => departure === null).length;
  if (people < FEWEST_ENTRANTS)
    return refuse(`A tournament needs at least ${FEWEST_ENTRANTS} players, and this one has ${people}.`);
  for (const entrant of tournament.entrants) if (entrant.departure) tables.deleteEntrant(entrant);
  const level = parseLevel(row.fillLevel);
  if (level && people % 2 === 1) addEntrant(tournament, computerOf(level));
  seedEntrants(tournament);

  const rounds = countRounds(row, tournament.entrants.length);
  tournament.update({ stage: 'running', rounds, dueAt: context.uptime.now() });
  tournament.emit({ type: 'started' });
  return allow(null);
}

/** Call once the person's matches have been resigned. Their results stay, with no name. */
export function erasePerson(tournament: Tournament, userId: string): void {
  const { row, tables } = tournament;
  const entrant = tournament.entrantOf(userId);
  if (row.organiserId === userId) tournament.update({ organiserId: null, organiserName: null });
  if (entrant && entrant.seed !== null) {
    const departure = entrant.departure ?? (row.stage === 'running' ? 'left' : null);
    tables.updateEntrant(entrant, { userId: null, name: null, departure });
  } else if (entrant) tables.deleteEntrant(entrant);
  tournament.makeDue();
  tournament.emit({ type: 'entrants-changed' });
}
