import type { Level } from '../kit/computer.js';
import { capitalised } from '../lib/text.js';
import type { SeatRow } from '../store/tables/matches.js';
import { followProgress } from './clocks/clocks.js';
import type { User } from './commands.js';
import { fingerprintOf, learnerSeatOf } from './lessons/identity.js';
import { type Match, sideOf } from './match.js';
import { coach, startCoaching } from './play/coaching.js';
import { clearMissedEvents } from './play/missed-events.js';

export type Occupant = Pick<SeatRow, 'userId' | 'name' | 'level'>;

export function personOf({ id, name }: User): Occupant {
  return { userId: id, name, level: null };
}

export function computerOf(level: Level): Occupant {
  return { userId: null, name: `${capitalised(level)} computer`, level };
}

function nameSeat(match: Match, { level }: Occupant, role: string, place: number): string {
  if (match.lesson && level === null) return learnerSeatOf(match.game);
  // A team's seats come and go, and no name is used twice, so that an old control can never fit a new seat.
  return match.lobbyLevel ? `${place}-${match.row.version}` : role;
}

export function takeSeat(match: Match, occupant: Occupant, role: string): SeatRow {
  const place = Math.max(-1, ...match.seats.map((each) => each.place)) + 1;
  const row: SeatRow = {
    ...occupant,
    matchId: match.row.id,
    seat: nameSeat(match, occupant, role, place),
    place,
    role,
    tips: null,
    isOpen: 1,
    uiState: null,
    missedEvents: null,
    lookedAt: 0,
    inputs: null,
    edits: 0,
    opening: null,
    waiting: 0,
    bankMs: 0,
    runningSince: null,
    remindBelowMs: null,
    silentTurns: 0,
    attendance: 'free',
    absentMs: 0,
    absentSince: null,
    isAway: 0,
    agreedOffer: 0,
    drawBarredUntil: 0,
    pauseBarredUntil: 0,
  };
  match.addSeat(row);
  return row;
}

function freeSide({ game, seats }: Match): string {
  const side = game.rules.seats.find((each) => !seats.some((seat) => sideOf(seat) === each));
  if (!side) throw new Error('Every seat is taken');
  return side;
}

export function seatPerson(match: Match, user: User, side = freeSide(match)): void {
  takeSeat(match, personOf(user), side);
}

export function seatComputer(match: Match, level: Level): void {
  takeSeat(match, computerOf(level), freeSide(match));
}

/** Nobody has missed the turns before the position that a match plays on from. */
function seatInSavedPosition(match: Match): void {
  const saved = match.context.store.log.savedPosition(match.row.id);
  const uiStates: Record<string, unknown> = JSON.parse(saved?.uiStates ?? '{}');
  for (const seat of match.people) {
    seat.uiState = JSON.stringify(uiStates[seat.role] ?? null);
    clearMissedEvents(match, seat);
  }
}

/** Turns a challenge whose seats are all taken into a match. */
export function beginMatch(match: Match): void {
  match.row.invitedId = null;
  match.row.invitedName = null;
  match.row.version++;
  match.state.begin(match.lesson ? fingerprintOf(match.game, match.lesson) : match.context.newSeed());
  followProgress(match, match.game.rules.progress(match.state.current));
  for (const seat of match.people) startCoaching(match, seat);
  if (match.row.sourceId !== null) seatInSavedPosition(match);
  coach(match);
  match.emit({ type: 'began' });
}
