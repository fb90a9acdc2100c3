import type { Checked } from '../../../lib/checked.js';
import type { MatchInfo } from '../../../matches/info.js';
import { FILLERS } from '../../../matches/teams/lobbies.js';
import { isCausedBy } from '../../errors.js';
import { boardMessage } from '../../messages/public.js';
import { oweRecheck, watchForLateEdit } from '../../outbox/rechecks.js';
import type { Action } from '../custom-ids.js';
import { checkCanPost } from '../permissions.js';
import { answerAside } from '../private-reply.js';
import { updatePublicly } from '../public-answers.js';
import type { Request } from '../request.js';
import { UNKNOWN_CONTROL } from './match.js';

/** The challenge's own message, if that is what was clicked. */
function challengeClicked({ interaction, host }: Request, matchId: number): string | null {
  if (!interaction.isMessageComponent()) return null;
  const venue = host.views.info(matchId)?.venue;
  return venue?.channelId === interaction.channelId ? interaction.message.id : null;
}

async function answerChallenge(
  request: Request,
  matchId: number,
  answer: (messageId: string) => Checked<MatchInfo>,
): Promise<void> {
  const { host, interaction } = request;
  const messageId = challengeClicked(request, matchId);
  if (messageId === null) return request.say({ content: 'That challenge no longer exists.' });
  const answered = answer(messageId);
  if (!answered.ok) return request.refuse(answered);

  const board = host.views.publicBoard(matchId);
  if (!board) return;
  let isWhole: boolean;
  try {
    isWhole = await watchForLateEdit(
      interaction.client.rest.options.timeout,
      () => updatePublicly(interaction, boardMessage(board)),
      () => oweRecheck(host, matchId, { kind: 'board' }),
    );
  } catch (error) {
    if (!isCausedBy(error, 'archived', 'messageGone')) throw error;
    // Delivery can reopen the thread or post afresh, which an answer cannot.
    host.outbox.owe(matchId, { kind: 'board' }, host.now());
    return answerAside(interaction, 'Done. The public message will catch up in a moment.');
  }
  const latest = host.views.info(matchId);
  if (isWhole && latest?.version === board.info.version && latest.venue.boardId === messageId)
    host.outbox.waive(matchId, { kind: 'board' });
  else host.outbox.owe(matchId, { kind: 'board' }, host.now());
}

export async function accept(request: Request, { matchId }: Action): Promise<void> {
  const canPost = await checkCanPost(request.interaction);
  return answerChallenge(request, matchId, (messageId) =>
    canPost.ok ? request.host.challenges.accept(matchId, request.user, messageId) : canPost,
  );
}

export function dismiss(request: Request, { matchId }: Action): Promise<void> {
  return answerChallenge(request, matchId, (messageId) =>
    request.host.challenges.dismiss(matchId, request.user.id, messageId),
  );
}

export function takePost(
  request: Request,
  { matchId, args: [version] }: Action,
  [role = '']: readonly string[],
): Promise<void> {
  return answerChallenge(request, matchId, (messageId) =>
    request.host.lobbies.take(
      matchId,
      request.user,
      { role, version: version ? Number(version) : null },
      messageId,
    ),
  );
}

export function leaveLobby(request: Request, { matchId }: Action): Promise<void> {
  return answerChallenge(request, matchId, (messageId) =>
    request.host.lobbies.leave(matchId, request.user.id, messageId),
  );
}

export async function startLobby(request: Request, { matchId, args }: Action): Promise<void> {
  const filler = FILLERS.find((known) => known === args[0]);
  if (!filler) return request.refuse(UNKNOWN_CONTROL);
  const canPost = await checkCanPost(request.interaction);
  return answerChallenge(request, matchId, (messageId) =>
    canPost.ok ? request.host.lobbies.start(matchId, request.user.id, filler, messageId) : canPost,
  );
}
