import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { quote } from '../../../lib/text.js';
import { NO_SUCH_MATCH, NOT_A_PLAYER } from '../../../matches/change.js';
import { isUnderWay, type MatchInfo, playerIn } from '../../../matches/info.js';
import type { Message } from '../../message.js';
import { buttonRow, myBoardButton } from '../../messages/components.js';
import { guideMessage, moreMessage, resignMessage } from '../../messages/private.js';
import { endMessage } from '../../messages/public.js';
import { lines } from '../../messages/text.js';
import type { Action } from '../custom-ids.js';
import { checkNewBoard } from '../permissions.js';
import { type Request, refusalText } from '../request.js';

const LONGEST_ECHO = 400;

export const UNKNOWN_CONTROL = refuse('I do not know that control. Open your board again for fresh ones.');

/** A refusal must not cost the player their panel, so on one it shows above the current board. */
export function showOutcome(
  request: Request,
  matchId: number,
  outcome: Checked<unknown>,
  note: string | null = null,
): Promise<void> {
  if (outcome.ok) return request.showBoard(matchId, note);
  if (outcome === NOT_A_PLAYER || outcome === NO_SUCH_MATCH) return request.refuse(outcome);
  if (!request.answersInPlace) return request.refuse(outcome, [buttonRow(myBoardButton(matchId))]);
  return request.showBoard(matchId, lines(refusalText(outcome), note));
}

/** A closed form leaves no trace in Discord, so what was typed is shown back. */
export function echoOf({ interaction }: Request, values: readonly string[]): string | null {
  return interaction.isModalSubmit() ? `-# You sent ${quote(values.join(' '), LONGEST_ECHO)}` : null;
}

export function overPanel(
  request: Request,
  matchId: number,
  compose: (info: MatchInfo, seat: string) => Message,
): Promise<void> {
  const info = request.host.views.info(matchId);
  const player = info && playerIn(info, request.user.id);
  if (!info || !player || !isUnderWay(info)) return request.showBoard(matchId);
  request.leavePanel(matchId, player.seat);
  return request.say(compose(info, player.seat));
}

export function more(request: Request, { matchId }: Action): Promise<void> {
  return overPanel(request, matchId, moreMessage);
}

export function askToResign(request: Request, { matchId }: Action): Promise<void> {
  const { host, user } = request;
  const info = host.views.info(matchId);
  if (info?.stage !== 'challenge') return overPanel(request, matchId, resignMessage);
  // Nothing is lost by cancelling a challenge, so it needs no confirming.
  const cancelled = host.turns.resign(matchId, user.id, 'challenge');
  const content = info.team ? 'You have left the lobby.' : 'Your challenge is cancelled.';
  return cancelled.ok ? request.say({ content }) : request.refuse(cancelled);
}

export function resign(request: Request, { matchId, args: [stage = ''] }: Action): Promise<void> {
  return showOutcome(request, matchId, request.host.turns.resign(matchId, request.user.id, stage));
}

export function record(request: Request, { matchId }: Action): Promise<void> {
  const disclosure = request.host.views.disclosure(matchId);
  if (!disclosure.ok) return request.refuse(disclosure);
  const message = endMessage(disclosure.value, request.display);
  return request.say(
    request.answersInPlace
      ? { ...message, rows: [...(message.rows ?? []), buttonRow(myBoardButton(matchId))] }
      : message,
  );
}

export function rules(request: Request, { matchId, args: [gameId] }: Action): Promise<void> {
  const game = request.host.games.find(({ id }) => id === gameId);
  return game ? request.say(guideMessage(game, request.display, matchId)) : request.refuse(UNKNOWN_CONTROL);
}

/** Brings the board to the foot of its channel. One that has lost its channel comes to this one instead. */
export async function lower(request: Request, { matchId }: Action): Promise<void> {
  const { host, interaction, user } = request;
  const info = host.views.info(matchId);
  const channel =
    info && playerIn(info, user.id) ? await checkNewBoard(host, interaction, info.venue) : allow(null);
  const moved = channel.ok ? host.venues.moveBoard(matchId, user.id, channel.value) : channel;
  const note = moved.ok ? 'The public board is moving to the foot of the channel.' : null;
  // A new panel under the board would only push it up again.
  if (note && !request.answersInPlace) return request.say({ content: note });
  return showOutcome(request, matchId, moved, note);
}
