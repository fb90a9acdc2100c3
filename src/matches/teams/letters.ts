import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Letter } from '../../store/tables/teams.js';
import { changeAs, NO_SUCH_MATCH, NOT_A_PLAYER, notYetAccepted } from '../change.js';
import type { Context } from '../context.js';
import { ANSWER_GRACE_MS, LETTERS_KEPT, LONGEST_LETTER } from '../limits.js';
import { Match, sideOf } from '../match.js';
import { doOnce } from '../play/repeats.js';

/** The newest, oldest first. They are for that seat's side alone. */
export function lettersFor({ context, row, lobbyLevel }: Match, seat: SeatRow, limit: number): Letter[] {
  return lobbyLevel ? context.store.teams.letters(row.id, sideOf(seat), limit) : [];
}

function send(match: Match, seat: SeatRow, userId: string, text: string): Checked<null> {
  const { row, context } = match;
  if (row.stage === 'challenge') return notYetAccepted(match);
  if (!match.isUnderWay) return refuse('That match is over.');
  const mates = match.matesOf(seat);
  if (mates.length === 0) return refuse('You are the only person on your side, so nobody would read it.');
  const letter = {
    matchId: row.id,
    side: sideOf(seat),
    userId,
    name: seat.name ?? '',
    text,
    at: context.now(),
  };
  const number = context.store.teams.addLetter(letter, LETTERS_KEPT);
  match.owe({ kind: 'panel', seat: seat.seat }, ANSWER_GRACE_MS);
  for (const mate of mates) {
    match.owe({ kind: 'panel', seat: mate.seat });
    match.owe({ kind: 'letter', key: `${mate.seat} ${number}`, seat: mate.seat, number });
  }
  return allow(null);
}

/** Messages between the people of one side. They change nothing public, and no record holds them. */
export class Letters {
  constructor(private readonly context: Context) {}

  send(matchId: number, userId: string, typed: string, requestId: string): Checked<null> {
    const text = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
    if (text === '') return refuse('That message is empty.');
    if (text.length > LONGEST_LETTER)
      return refuse(`That is too long: a message takes ${LONGEST_LETTER} characters.`);
    return changeAs(this.context, matchId, userId, (match, seat) =>
      doOnce(match, seat, requestId, `say ${text}`, () => send(match, seat, userId, text)),
    );
  }

  /** For that person's eyes only. */
  read(matchId: number, userId: string): Checked<Letter[]> {
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const seat = match.seatOf(userId);
    return seat ? allow(lettersFor(match, seat, LETTERS_KEPT)) : NOT_A_PLAYER;
  }
}
