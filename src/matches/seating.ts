import type { Level } from '../games/computer.js';
import type { SeatRow } from '../store/matches.js';
import { followProgress } from './clocks.js';
import { NO_LESSONS_YET } from './coaching.js';
import type { User } from './context.js';
import type { Match } from './match.js';

function takeSeat(match: Match, occupant: Pick<SeatRow, 'userId' | 'name' | 'level'>): void {
  const place = match.seats.length;
  const seat = match.game.rules.seats[place];
  if (!seat) throw new Error('Every seat is taken');
  const row: SeatRow = {
    ...occupant,
    matchId: match.row.id,
    seat,
    place,
    lessons: null,
    isOpen: 1,
    desk: null,
    diary: null,
    edits: 0,
    opening: null,
    waiting: 0,
    bankMs: 0,
    runningSince: null,
    remindBelowMs: null,
    silentTurns: 0,
    drawBarredUntil: 0,
    pauseBarredUntil: 0,
  };
  match.context.store.matches.insertSeat(row);
  match.seats.push(row);
}

export function seatPerson(match: Match, { id, name }: User): void {
  takeSeat(match, { userId: id, name, level: null });
}

/** Whoever meets the easy computer for the first time is coached. */
export function seatComputer(match: Match, level: Level): void {
  const { matches } = match.context.store;
  for (const seat of match.seats) {
    if (level === 'easy' && seat.userId && !matches.hasPlayedLevel(seat.userId, match.game.id, level)) {
      seat.lessons = NO_LESSONS_YET;
    }
  }
  takeSeat(match, {
    userId: null,
    name: `${level.replace(/^./, (first) => first.toUpperCase())} computer`,
    level,
  });
}

/** Turns a challenge whose seats are all taken into a match. */
export function beginMatch(match: Match): void {
  match.row.invitedId = null;
  match.row.version++;
  match.state.begin(match.context.newSeed());
  followProgress(match, match.game.rules.progress(match.state.current));
  for (const { seat } of match.seats) match.owe({ kind: 'dm', seat });
}
