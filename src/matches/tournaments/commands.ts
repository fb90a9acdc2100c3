import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { EntrantRow, PairingRow } from '../../store/tables/tournaments.js';
import { update } from '../change.js';
import type { User } from '../commands.js';
import type { Context } from '../context.js';
import { leave, voidMatch } from '../endings.js';
import type { Match } from '../match.js';
import { loadSummaries } from '../summarise.js';
import { formatChannel, type TournamentChannel } from './create.js';
import { depart, join, start } from './entry.js';
import { summariseTournament, type TournamentSummary } from './summary.js';
import { type Points, Tournament } from './tournament.js';

/** `isManager` is for the caller to check: they may manage the tournament's server. */
export interface TournamentActor extends User {
  readonly guildId: string | null;
  readonly isManager: boolean;
}

const AWARDS = { first: [1, 0], second: [0, 1], draw: [0.5, 0.5], neither: [0, 0] } as const;
export type Award = keyof typeof AWARDS;

export type TournamentCommand =
  | { readonly type: 'join' }
  /** Resigns the sender's match, if one is under way. */
  | { readonly type: 'leave' }
  // The rest are for the organiser or a manager.
  | { readonly type: 'start' }
  | { readonly type: 'remove'; readonly userId: string }
  /** Gives or corrects the result of the pairing with that number, even after the end. */
  | { readonly type: 'award'; readonly pairing: number; readonly award: Award }
  /** Matches that have started stay where they are. */
  | { readonly type: 'move'; readonly to: TournamentChannel }
  | { readonly type: 'cancel' };

export const NO_SUCH_TOURNAMENT = refuse('There is no such tournament here.');

export function mayRun({ organiserId }: { organiserId: string | null }, actor: TournamentActor): boolean {
  return actor.isManager || actor.id === organiserId;
}

function pairingsOf(tournament: Tournament, { number }: EntrantRow): PairingRow[] {
  return tournament.undecided.filter(({ first, second }) => first === number || second === number);
}

/** Passes over a match that has not started or cannot be read. */
function updateMatch({ context }: Tournament, { playedIn }: PairingRow, work: (match: Match) => void): void {
  for (const { id } of loadSummaries(context, playedIn === null ? [] : [playedIn])) update(context, id, work);
}

/**
 * Calls off a match that no longer counts. One that the actor is playing goes on, since
 * an organiser could otherwise avoid a rated loss.
 */
function callOff(tournament: Tournament, pairing: PairingRow, actor: User): void {
  updateMatch(tournament, pairing, (match) => {
    const isOwn = match.seatOf(actor.id) !== null && match.row.stage === 'play' && match.row.turn > 0;
    if (match.isUnderWay && !isOwn) voidMatch(match, 'tournament');
  });
}

function leaveTournament(tournament: Tournament, { id }: User): Checked<null> {
  const entrant = tournament.entrantOf(id);
  if (!entrant || entrant.departure) return refuse('You are not in this tournament.');
  depart(tournament, entrant, 'left');
  for (const pairing of pairingsOf(tournament, entrant)) {
    updateMatch(tournament, pairing, (match) => {
      const seat = match.seatOf(id);
      if (seat) leave(match, seat);
    });
  }
  return allow(null);
}

function remove(tournament: Tournament, actor: User, userId: string): Checked<null> {
  if (userId === actor.id) return leaveTournament(tournament, actor);
  const entrant = tournament.entrantOf(userId);
  if (!entrant || entrant.departure === 'removed') return refuse('That person is not in this tournament.');
  depart(tournament, entrant, 'removed');
  for (const pairing of pairingsOf(tournament, entrant).filter(({ playedIn }) => playedIn !== null)) {
    tournament.decide(pairing, 'walkover', pairing.first === entrant.number ? AWARDS.second : AWARDS.first);
    callOff(tournament, pairing, actor);
  }
  return allow(null);
}

function award(tournament: Tournament, actor: User, number: number, points: Points): Checked<null> {
  const pairing = tournament.tables.pairing(tournament.id, number);
  if (!pairing || pairing.second === null) return refuse('This tournament has no such match.');
  if (pairing.decidedBy !== null && pairing.firstPoints === points[0] && pairing.secondPoints === points[1])
    return refuse('That match already has that result.');
  tournament.decide(pairing, 'award', points);
  callOff(tournament, pairing, actor);
  return allow(null);
}

function cancel(tournament: Tournament, actor: User): Checked<null> {
  tournament.end('cancelled');
  for (const pairing of tournament.undecided) callOff(tournament, pairing, actor);
  return allow(null);
}

function run(tournament: Tournament, actor: TournamentActor, command: TournamentCommand): Checked<null> {
  const { row } = tournament;
  if (row.stage === 'cancelled') return refuse('This tournament was cancelled.');
  if (row.stage === 'over' && command.type !== 'award') return refuse('This tournament is over.');
  if (!tournament.terms && (command.type === 'join' || command.type === 'start'))
    return refuse("I cannot read this tournament's terms, so it cannot be played.");
  if (command.type === 'join') return join(tournament, actor);
  if (command.type === 'leave') return leaveTournament(tournament, actor);
  if (!mayRun(row, actor)) return refuse("Only the tournament's organiser or a manager can do that.");
  switch (command.type) {
    case 'start':
      return start(tournament);
    case 'remove':
      return remove(tournament, actor, command.userId);
    case 'award':
      return award(tournament, actor, command.pairing, AWARDS[command.award]);
    case 'move':
      tournament.update(formatChannel(command.to));
      tournament.emit({ type: 'moved' });
      return allow(null);
    case 'cancel':
      return cancel(tournament, actor);
  }
}

/** A refused command changes nothing. */
export function executeInTournament(
  context: Context,
  id: number,
  actor: TournamentActor,
  command: TournamentCommand,
): Checked<TournamentSummary> {
  return context.store.transaction(() => {
    const tournament = Tournament.load(context, id);
    if (!tournament || tournament.row.guildId !== actor.guildId) return NO_SUCH_TOURNAMENT;
    const done = run(tournament, actor, command);
    return done.ok ? allow(summariseTournament(tournament)) : done;
  });
}
