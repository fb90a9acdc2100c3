import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { TeamMessage } from '../../store/tables/teams.js';
import type { Requester } from '../commands.js';
import { LONGEST_TEAM_MESSAGE, TEAM_MESSAGES_KEPT } from '../limits.js';
import { type Match, sideOf } from '../match.js';
import { doOnce } from '../play/repeats.js';
import { notYetAccepted } from '../refusals.js';

/** The latest messages, oldest first. They are for that seat's side alone. */
export function teamMessagesFor(
  { context, row, lobbyLevel }: Match,
  seat: SeatRow,
  limit: number,
): TeamMessage[] {
  return lobbyLevel ? context.store.teams.messages(row.id, sideOf(seat), limit) : [];
}

function send(match: Match, seat: SeatRow, userId: string, text: string): Checked<null> {
  const { row, context } = match;
  if (row.stage === 'challenge') return notYetAccepted(match);
  if (!match.isUnderWay) return refuse('That match is over.');
  const mates = match.matesOf(seat);
  if (mates.length === 0) return refuse('You are the only person on your side, so nobody would read it.');
  const teamMessage = {
    matchId: row.id,
    side: sideOf(seat),
    userId,
    name: seat.name ?? '',
    text,
    at: context.now(),
  };
  const number = context.store.teams.addMessage(teamMessage, TEAM_MESSAGES_KEPT);
  match.emitTo([seat, ...mates], { type: 'team-message', from: seat.seat, number });
  return allow(null);
}

/** A message to one's side changes nothing public, and no record holds it. */
export function sendTeamMessage(
  match: Match,
  seat: SeatRow,
  { id, requestId }: Requester,
  typed: string,
): Checked<null> {
  const text = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (text === '') return refuse('That message is empty.');
  if (text.length > LONGEST_TEAM_MESSAGE)
    return refuse(`That is too long: a message takes ${LONGEST_TEAM_MESSAGE} characters.`);
  return doOnce(match, seat, requestId, `say ${text}`, () => send(match, seat, id, text));
}
